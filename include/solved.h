/* Solvers write over their input, and the tools need it beside the answer. */
#ifndef SOLVE_SOLVED_H
#define SOLVE_SOLVED_H

#include "problem.h"

/* Both fill in `solved`, which the caller frees with solved_free(), after a failure too. */

/* Takes over the input. Fails if it has no answer. */
bool solved_from(SolvedInput *solved, const Form *form, Integers input, Failure *failure);
/* Reads the input from `path`. `checksum` is as for text_open(). */
bool solved_load(SolvedInput *solved, Rules rules, const char *path, uint64_t *checksum,
                 Failure *failure);

/* Frees the items, and leaves the counts as they were. It is safe to call twice. */
void solved_free(SolvedInput *solved);

#endif
