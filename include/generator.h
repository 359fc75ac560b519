/* How a problem makes inputs, for --generate and --test. */
#ifndef SOLVE_GENERATOR_H
#define SOLVE_GENERATOR_H

#include <stdbool.h>

#include "integers.h"
#include "random.h"

/* A shape is one kind of input, such as "sorted values". It is either ordinary or harsh. A harsh
 * input is valid by the statement, but so unusual that a judge may have nothing like it. */
typedef struct {
    const char *name;
    const char *summary;
    void (*fill)(Random *random, int64_t *values, size_t count);
    const char *harsh_advice; /* NULL if it is ordinary, or else how to get past it. */
} Shape;

/* Shrinking makes a failing input smaller by cutting out `length` values from index `at` on. */
typedef struct {
    size_t at, length;
} Cut;

/* Where a place is after the cut. With 2 values cut out at index 3, the indexes 2 3 4 5 6 become
 * 2 3 3 3 4. */
static inline size_t index_after(Cut cut, size_t index) {
    if (index < cut.at) return index;
    if (index < cut.at + cut.length) return cut.at;
    return index - cut.length;
}

typedef struct {
    const Shape *shapes; /* A NULL name ends the list. */

    /* With no shape given, the seed picks among the first so many. Users rely on a seed giving the
     * same input in every release, so this number must never change. */
    size_t seeded_shapes;

    /* Whether --test should use this input of an ordinary shape. NULL if it may use any. */
    bool (*suits_test)(Integers input);

    /* Whether an input that came from a harsh shape is itself harsh. A small or shrunken one often
     * is not. NULL if there is no harsh shape. */
    bool (*is_harsh)(Integers input);

    /* The name of an ordinary shape that at the largest N is the worst case for time, or NULL. A
     * judge may have no such case, so a time limit on it is harsh, and gets the advice. */
    const char *slowest_shape;
    const char *advice_on_slowest;

    /* Makes an input valid again after the cut, or after a change of its values if the cut is
     * empty. NULL if neither can make it invalid. */
    void (*mend)(Integers input, Cut cut);
} Generator;

#endif
