/* All that the dispatcher and the tools know about a problem. src/problems/ fills it in. */
#ifndef SOLVE_PROBLEM_H
#define SOLVE_PROBLEM_H

#include "failure.h"
#include "generator.h"
#include "judge.h"

typedef struct {
    Integers input, answer;
} SolvedInput;

/* A form is one way to answer a problem, such as `mex` or `mex --usaco`. */
typedef struct {
    const char *option; /* "" for the default. */
    const char *summary;
    char separator;

    /* Writes the answers over the values. Fails if the input has no answer. */
    bool (*answer)(Integers *values, Failure *failure);

    /* Prints the step that went wrong, if its line from --explain says more than this form needs.
     * Otherwise NULL. */
    void (*explain_step)(const SolvedInput *solved, size_t index);

    /* For a form that a judge insists on, what to tell someone whose output has another form, and
     * what to add if that is the default one. Otherwise NULL. */
    const char *demand;
    const char *note_on_default_form;
} Form;

/* What the statement promises of an input. `solve` itself takes far more. */
typedef struct {
    const char *source; /* Who sets these limits. */
    size_t max_count;
    int64_t least, greatest;
    bool stops_at_count; /* Whether no value is above N either. */
} Limits;

static inline int64_t greatest_value(Limits limits, size_t count) {
    return limits.stops_at_count ? (int64_t)count : limits.greatest;
}

/* A step is one value of the answer. These say how to talk about steps. */
typedef struct {
    const char *name;    /* Such as "position". */
    size_t first_number; /* Whether people count them from 0 or from 1. */

    /* Prints a line for each step whose index is in first..end-1. Stops at a failed write. */
    void (*explain)(const SolvedInput *solved, size_t first, size_t end);

    /* Says why `found` is wrong at this index, when all before it was right. May be NULL. */
    Phrase (*explain_mistake)(const SolvedInput *solved, size_t index, int64_t found);
} Steps;

typedef struct {
    /* For the help. */
    const char *name;
    const char *summary;
    const char *statement;
    const char *caution; /* What even the general help must say, or NULL. */

    /* For answering. */
    bool allow_negative;
    const Form *forms; /* The default comes first, and a NULL option ends the list. */
    Steps steps;

    /* For making inputs and testing other programs. */
    Limits limits;
    const Generator *generator;
    const Judge *judges;        /* A NULL name ends the list. */
    uint32_t stack_mb;          /* What a program gets when no judge is chosen. */
    const char *note_on_layout; /* Which judges mind a stray space. */
} Problem;

/* What the user has chosen to be judged by. */
typedef struct {
    const Problem *problem;
    const Form *form;
    const Judge *judge; /* NULL if none was chosen. */
    bool ignore_layout;
} Rules;

static inline bool wants_exact_bytes(Rules rules) {
    return rules.judge && rules.judge->compares_bytes && !rules.ignore_layout;
}

/* Once a judge is chosen, the others are of no interest to the user. */
static inline bool may_be_meant(Rules rules, const Judge *judge) {
    return !rules.judge || rules.judge == judge;
}

#endif
