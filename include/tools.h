/* The modes beyond answering. None of them knows a problem by name. */
#ifndef SOLVE_TOOLS_H
#define SOLVE_TOOLS_H

#include "problem.h"

typedef struct {
    const Problem *problem;
    const Form *form;
    bool ignore_layout;
} Rules;

bool explain(Rules rules, const char *path, Failure *failure);

/* Room for an input and the problem's work arrays. The items are NULL when memory runs out. */
Integers allocate_input(const Problem *problem, size_t count);
/* Such an input, filled in. The seed picks the shape where `shape` is NULL. */
Integers generate_input(const Problem *problem, const Shape *shape, size_t count, uint64_t seed);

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
