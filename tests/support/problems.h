/* The dispatcher's own list, so that no test can overlook a new problem. NULL ends it. */
#ifndef SOLVE_PROBLEMS_H
#define SOLVE_PROBLEMS_H

#include "problem.h"

extern const Problem *const *const all_problems;

#endif
