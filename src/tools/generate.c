/* --generate: one valid input. */
#include <stdlib.h>

#include "tools.h"
#include "writer.h"

static const Shape *pick_shape(Random *random, const Shape *shapes) {
    size_t count = 0;
    while (shapes[count].name) count++;
    return &shapes[random_index(random, count)];
}

bool generate(const Problem *problem, const Shape *shape, size_t count, uint64_t seed,
              Failure *failure) {
    Random random = {seed};
    /* Picking even when a shape is given means that naming the seed's own shape changes nothing. */
    const Shape *const picked = pick_shape(&random, problem->shapes);
    const Integers values = {malloc((count + 1) * sizeof *values.items), count};
    const bool filled =
        values.items && (shape ? shape : picked)->fill(&random, values.items, count);
    if (filled) {
        printf("%zu\n", count);
        write_integers(stdout, values, ' ');
    }
    free(values.items);
    return filled || fail_for_memory(failure);
}
