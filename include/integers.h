/* What passes from the reader to a solver and on to the writer. */
#ifndef SOLVE_INTEGERS_H
#define SOLVE_INTEGERS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t *items; /* From malloc, with room for one more: mex has N + 1 answers. */
    size_t count;
} Integers;

/* The caller frees the items of what these return. */
Integers integers_allocate(size_t count);
Integers integers_copy(Integers original);

#endif
