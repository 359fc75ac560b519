/* Compares someone's output with the right answer, for --check and --test. */
#ifndef SOLVE_COMPARE_H
#define SOLVE_COMPARE_H

#include "outcome.h"
#include "text.h"

/* Compares the output at `path` with the answer. Fails only if it cannot be read. */
bool compare_output(Rules rules, const SolvedInput *solved, const char *path, Leniency leniency,
                    Outcome *outcome, Failure *failure);

#endif
