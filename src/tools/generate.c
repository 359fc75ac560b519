/* --generate: a valid input. */
#include <stdlib.h>

#include "tools.h"
#include "writer.h"

Integers generate_input(const Generator *generator, const Shape *shape, size_t count,
                        uint64_t seed) {
    Random random = {seed};
    /* Picking even when a shape is given means that naming the seed's own shape changes nothing. */
    const size_t picked = random_index(&random, generator->seeded_shapes);
    if (!shape) shape = &generator->shapes[picked];

    const Integers input = integers_allocate(count);
    shape->fill(&random, input.items, count);
    return input;
}

void generate(const Problem *problem, const Shape *shape, size_t count, uint64_t seed) {
    const Integers input = generate_input(problem->generator, shape, count, seed);
    write_input(stdout, input);
    free(input.items);
}
