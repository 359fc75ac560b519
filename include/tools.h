/* What --explain, --generate and --check need to know about each problem. */
#ifndef SOLVE_TOOLS_H
#define SOLVE_TOOLS_H

#include "problem.h"
#include "random.h"

/* An input and the solver's answer to it. */
typedef struct {
    Integers input, answer;
} Case;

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

typedef struct Tools {
    /* The judge's limits for an input of `count` values. */
    Limits (*limits)(size_t count);
    /* Prints a line for each of the answers first..end-1, or nothing if memory runs out. */
    bool (*explain)(const Case *solved, size_t first, size_t end);
    const Shape *shapes; /* A NULL name ends the list. */
} Tools;

extern const Tools prev_tools, inverse_tools, mex_tools;

/* Reads `path` and answers it. The caller calls case_free(), after a failure too. */
bool case_load(Case *solved, const Problem *problem, const Form *form, const char *path,
               Failure *failure);
void case_free(Case *solved);
/* Answers a copy of `input`. The caller frees answer->items, after a failure too. */
bool answer_copy(const Form *form, Integers input, Integers *answer, Failure *failure);

/* The three modes print on stdout, and print nothing when they fail. */

bool explain(const Problem *problem, const Form *form, const char *path, Failure *failure);
/* Columns that it takes to print a value, and the widest of several. */
int width_of(int64_t value);
int widest_of(Integers values);

/* The seed picks the shape where `shape` is NULL. */
bool generate(const Problem *problem, const Shape *shape, size_t count, uint64_t seed,
              Failure *failure);

/* These are the exit statuses too, numbered as testlib's. */
typedef enum { ACCEPTED, WRONG_ANSWER, PRESENTATION_ERROR, CHECK_FAILED } Verdict;

typedef struct {
    const char *input, *output;
    const char *answer; /* May be NULL. */
    bool ignore_layout;
} Submission;

Verdict check(const Problem *problem, const Form *form, Submission submission, Failure *failure);

#endif
