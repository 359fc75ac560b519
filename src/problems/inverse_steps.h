/* Explains the steps of inverse. The two functions are those of Steps in problem.h. */
#ifndef SOLVE_INVERSE_STEPS_H
#define SOLVE_INVERSE_STEPS_H

#include "problem.h"

void explain_insertions(const SolvedInput *solved, size_t first, size_t end);
Phrase explain_wrong_key(const SolvedInput *solved, size_t index, int64_t key);

#endif
