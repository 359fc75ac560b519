/* One row of the dispatcher's table. */
#ifndef SOLVE_PROBLEM_H
#define SOLVE_PROBLEM_H

#include "failure.h"
#include "integers.h"

/* One way to answer a problem. */
typedef struct {
    const char *option; /* "" for the default. */
    const char *summary;
    char separator;
    bool (*answer)(Integers *values, Failure *failure); /* Writes the answers over the values. */
} Form;

typedef struct {
    const char *name;
    const char *summary;
    const char *statement;
    const char *caution; /* What even the general help must say, or NULL. */
    bool allow_negative;
    const Form *forms; /* The default comes first, and a NULL option ends the list. */
    const struct Tools *tools;
} Problem;

#endif
