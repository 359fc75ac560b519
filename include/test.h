/* --test: runs someone's program as a judge would, and reports the first mistake. */
#ifndef SOLVE_TEST_H
#define SOLVE_TEST_H

#include "outcome.h"

typedef struct {
    const char *command;
    Phrase solve_command; /* What the user typed to run `solve`, for the commands in a report. */

    /* The user's own limits. Where one is 0, the test fills in the judge's or the default. */
    double time_limit;        /* In seconds. */
    uint32_t memory_limit_mb; /* It stays 0 if there is no limit. */

    uint64_t seed;            /* Chooses the cases. */
    const Shape *shape;       /* NULL for all of them. */
    const char *const *files; /* The user's own cases, which replace ours. */
    size_t file_count;
} TestPlan;

/* For an argument that may be the second word of a COMMAND. */
#define ADVICE_ON_QUOTES "if COMMAND has several words, put it in quotes"

/* Prints the report. Fails if there can be no verdict. */
bool test(Rules rules, TestPlan plan, Verdict *verdict, Failure *failure);

#endif
