/* --generate: one valid input. */
#include <stdlib.h>

#include "tools.h"
#include "writer.h"

bool generate_values(const Problem *problem, const Shape *shape, size_t count, uint64_t seed,
                     Integers *values, Failure *failure) {
    Random random = {seed};
    /* Picking even when a shape is given means that naming the seed's own shape changes nothing. */
    const Shape *const picked = &problem->shapes[random_index(&random, problem->seeded_shapes)];
    *values = (Integers){malloc((count + 1) * sizeof *values->items), count};
    return (values->items && (shape ? shape : picked)->fill(&random, values->items, count)) ||
           fail_for_memory(failure);
}

bool generate(const Problem *problem, const Shape *shape, size_t count, uint64_t seed,
              Failure *failure) {
    Integers values;
    const bool generated = generate_values(problem, shape, count, seed, &values, failure);
    if (generated) write_input(stdout, values);
    free(values.items);
    return generated;
}
