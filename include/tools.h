/* The modes beyond answering. None of them knows a problem by name. All print on stdout. */
#ifndef SOLVE_TOOLS_H
#define SOLVE_TOOLS_H

#include "problem.h"

bool explain(const Problem *problem, const Form *form, const char *path, Failure *failure);

/* The seed picks the shape where `shape` is NULL. The caller frees values->items in any case. */
bool generate_values(const Problem *problem, const Shape *shape, size_t count, uint64_t seed,
                     Integers *values, Failure *failure);
/* Prints those values as an input. */
bool generate(const Problem *problem, const Shape *shape, size_t count, uint64_t seed,
              Failure *failure);

/* Fails unless the file is exactly what the judge could give. */
bool validate(const Problem *problem, const char *path, Failure *failure);
/* If `path` is a folder, adds to the failure how to name the cases in it, and returns true. */
bool advise_on_folder(const char *path, Failure *failure);

typedef enum {
    ACCEPTED,
    WRONG_ANSWER,
    PRESENTATION_ERROR,
    RUNTIME_ERROR,
    TIME_LIMIT,
    OUTPUT_LIMIT,
} Verdict;

typedef struct {
    const Problem *problem;
    const Form *form;
    bool ignore_layout;
} Rules;

/* `files` are INPUT, OUTPUT and ANSWER, which may be NULL. Fails if no check was made. */
bool check(Rules rules, const char *const files[3], Verdict *verdict, Failure *failure);

typedef struct {
    const char *command;
    double time_limit;        /* In seconds. */
    uint64_t seed;            /* Chooses the cases. */
    const Shape *shape;       /* NULL for all of them. */
    const char *const *files; /* The user's own cases, which replace ours. NULL ends the list. */
} TestPlan;

#define ADVICE_ON_QUOTES "COMMAND is one argument, so put it in quotes"

/* Fails if no test was made. */
bool test(Rules rules, TestPlan plan, Verdict *verdict, Failure *failure);

#endif
