/* Reads what someone's program printed, noting what a judge would object to. */
#ifndef SOLVE_OUTPUT_READER_H
#define SOLVE_OUTPUT_READER_H

#include "failure.h"
#include "integers.h"

typedef struct {
    Integers values;        /* The integers that it starts with, up to the expected number. */
    size_t found;           /* How many it starts with, surplus included. */
    bool endless;           /* The surplus was so large that counting stopped. */
    Quoted stray;           /* The line from the first token that is not an integer, or empty. */
    char separator;         /* '\n' if the first two values are on different lines, else ' '. */
    char layout_fault[256]; /* The first difference from the expected layout, or empty. */
    bool has_final_newline;
} Output;

/* Expects `count` values with `separator` between them. Fails only if `path` cannot be read or
 * memory runs out. The caller frees output->values.items, after a failure too. */
bool output_read(Output *output, const char *path, size_t count, char separator, Failure *failure);

#endif
