/* One case of --test: its input, the run on it, and the verdict. */
#ifndef SOLVE_TRIAL_H
#define SOLVE_TRIAL_H

#include "excerpt.h"
#include "judge.h"

typedef struct {
    const Shape *shape; /* With the count and the seed, it gives the input. NULL for no trial. */
    size_t count;
    uint64_t seed;
    double seconds;
    bool not_started;
    Judgement judgement;
    Excerpt output, errors;
} Trial;

/* Fills in the rest of a trial whose shape, count and seed are set. */
bool trial_run(Trial *trial, Rules rules, TestPlan plan, Failure *failure);
/* Prints what went wrong, with the input and the outputs if they are small. */
bool trial_print(const Trial *trial, Rules rules, Failure *failure);
void trial_print_errors(const Trial *trial);
void trial_print_recipe(const Trial *trial, const Problem *problem);

#endif
