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
    void (*fill)(Random *random, int64_t *values, size_t count);
    const char *harsh; /* NULL, or for a valid input that a judge may leave out, advice on it. */
} Shape;

/* The values that shrinking has taken out of an input. */
typedef struct {
    size_t at, length;
} Cut;

/* Where the place with this index is after the cut. */
static inline size_t index_after(Cut cut, size_t index) {
    if (index < cut.at) return index;
    return index < cut.at + cut.length ? cut.at : index - cut.length;
}

/* What the judge promises of an input, and gives a program. */
typedef struct {
    const char *judge;
    size_t max_count;
    int64_t least, greatest;
    bool stops_at_count; /* Whether no value is above N either. */
    uint32_t stack_mb;
} Limits;

static inline int64_t greatest_value(Limits limits, size_t count) {
    return limits.stops_at_count ? (int64_t)count : limits.greatest;
}

typedef struct {
    Integers input, answer;
} SolvedInput;

typedef struct {
    const char *name;
    const char *summary;
    const char *statement;
    const char *caution; /* What even the general help must say, or NULL. */
    bool allow_negative;
    const Form *forms; /* The default comes first, and a NULL option ends the list. */
    Limits limits;
    const char *note_on_layout; /* Which of its judges mind a presentation error. */
    const char *note_on_time;   /* What to add to a time limit, or NULL. */
    /* Prints a line for each of the answers first..end-1, or nothing if memory runs out. Stops
     * at the first failed write. */
    bool (*explain)(const SolvedInput *solved, size_t first, size_t end);
    const char *step_name; /* What those lines call an answer, */
    size_t first_step;     /* and the number that they give the first. */
    const Shape *shapes;   /* A NULL name ends the list. */
    size_t seeded_shapes;  /* A seed picks among the first so many, so this must never change. */
    /* Whether --test may use an input of an ordinary shape. NULL if it may use all. */
    bool (*is_ordinary)(Integers input);
    /* Makes a shrunken input valid again, or NULL if it always is. */
    void (*mend)(Integers input, Cut cut);
    size_t work_arrays; /* How many arrays of its size fill() and mend() need after an input. */
} Problem;

#endif
