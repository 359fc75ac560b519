/* Valid inputs, for --generate and --test. */
#include <stdlib.h>

#include "tools.h"

Integers allocate_input(const Problem *problem, size_t count) {
    return (Integers){calloc((1 + problem->work_arrays) * count + 1, sizeof(int64_t)), count};
}

Integers generate_input(const Problem *problem, const Shape *shape, size_t count, uint64_t seed) {
    Random random = {seed};
    /* Picking even when a shape is given means that naming the seed's own shape changes nothing. */
    const Shape *const picked = &problem->shapes[random_index(&random, problem->seeded_shapes)];
    const Integers input = allocate_input(problem, count);
    if (input.items) (shape ? shape : picked)->fill(&random, input.items, count);
    return input;
}
