/* The modes of `solve` besides answering and --test, a file each in src/tools/. None of them knows
 * a problem by name. A path may be "-", for stdin. */
#ifndef SOLVE_TOOLS_H
#define SOLVE_TOOLS_H

#include "outcome.h"
#include "problem.h"

/* Prints a line for each step, then the answer. */
bool explain(Rules rules, const char *path, Failure *failure);

/* The seed picks the shape where `shape` is NULL. The caller frees the items. */
Integers generate_input(const Generator *generator, const Shape *shape, size_t count,
                        uint64_t seed);
/* Prints such an input. */
void generate(const Problem *problem, const Shape *shape, size_t count, uint64_t seed);

/* Fails unless the file is exactly what a judge could give. */
bool validate(const Problem *problem, const char *path, Failure *failure);

typedef struct {
    const char *input, *output;
    const char *answer; /* The right output by someone else's account, or NULL. */
} CheckedFiles;

/* Prints the verdict on a saved output. Fails if there can be none. */
bool check(Rules rules, CheckedFiles files, Verdict *verdict, Failure *failure);

#endif
