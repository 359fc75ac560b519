/* The modes beyond answering. None of them knows a problem by name. */
#ifndef SOLVE_TOOLS_H
#define SOLVE_TOOLS_H

#include "problem.h"

/* Reads `path` and answers it. The caller calls solved_free(), after a failure too. */
bool solved_load(SolvedInput *solved, const Problem *problem, const Form *form, const char *path,
                 Failure *failure);
void solved_free(SolvedInput *solved);
/* Answers a copy of `input`. The caller frees answer->items, after a failure too. */
bool answer_copy(const Form *form, Integers input, Integers *answer, Failure *failure);

/* The three modes print on stdout, and print nothing when they fail. */

bool explain(const Problem *problem, const Form *form, const char *path, Failure *failure);

/* The seed picks the shape where `shape` is NULL. */
bool generate(const Problem *problem, const Shape *shape, size_t count, uint64_t seed,
              Failure *failure);

/* These are the exit statuses too, numbered as testlib's. */
typedef enum { ACCEPTED, WRONG_ANSWER, PRESENTATION_ERROR, CHECK_FAILED } Verdict;

typedef struct {
    const char *input, *output;
    const char *answer; /* May be NULL. */
    bool ignore_layout;
} CheckRequest;

Verdict check(const Problem *problem, const Form *form, CheckRequest request, Failure *failure);

#endif
