/* All that the dispatcher and the tools know about a problem. Each file in src/problems/ is one. */
#ifndef SOLVE_PROBLEM_H
#define SOLVE_PROBLEM_H

#include "failure.h"
#include "integers.h"
#include "random.h"

/* One way to answer a problem. */
typedef struct {
    const char *option; /* "" for the default. */
    const char *summary;
    char separator;
    bool (*answer)(Integers *values, Failure *failure); /* Writes the answers over the values. */
} Form;

/* One kind of generated input. */
typedef struct {
    const char *name;
    const char *summary;
    bool (*fill)(Random *random, int64_t *values, size_t count); /* False when memory runs out. */
} Shape;

typedef struct {
    const char *judge;
    size_t max_count;
    int64_t least, greatest;
} Limits;

typedef struct {
    Integers input, answer;
} SolvedInput;

typedef struct {
    const char *name;
    const char *summary;
    const char *statement;
    const char *caution; /* What even the general help must say, or NULL. */
    bool allow_negative;
    const Form *forms;              /* The default comes first, and a NULL option ends the list. */
    Limits (*limits)(size_t count); /* The judge's, for an input of `count` values. */
    /* Prints a line for each of the answers first..end-1, or nothing if memory runs out. Stops
     * at the first failed write. */
    bool (*explain)(const SolvedInput *solved, size_t first, size_t end);
    const char *step_name; /* What those lines call an answer, */
    size_t first_step;     /* and the number that they give the first. */
    const Shape *shapes;   /* A NULL name ends the list. */
    /* A seed picks among this many, from the start. To change it would change every seed's input.
     */
    size_t seeded_shapes;
} Problem;

#endif
