/* Solvers write over their input, and the tools need it beside the answer. */
#ifndef SOLVE_SOLVED_H
#define SOLVE_SOLVED_H

#include "tools.h"

/* The caller frees what these fill in, after a failure too. */

bool answer_copy(const Form *form, Integers input, Integers *answer, Failure *failure);
bool solved_load(SolvedInput *solved, Rules rules, const char *path, Failure *failure);

void solved_free(SolvedInput *solved);

#endif
