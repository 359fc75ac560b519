/* Reads what someone's program printed, noting what a judge would object to. */
#ifndef SOLVE_OUTPUT_READER_H
#define SOLVE_OUTPUT_READER_H

#include "text.h"
#include "tools.h"

typedef struct {
    Integers values;     /* The integers that it starts with, surplus included. */
    bool endless;        /* The surplus was so large that reading stopped. */
    Phrase stray;        /* The line from the first token that is not an integer, or empty. */
    char separator;      /* '\n' if the first two values are on different lines, else ' '. */
    Phrase layout_fault; /* The first difference from the expected layout, or empty. */
    bool is_empty, has_final_newline;
} Output;

/* Expects `count` values. False when memory runs out. The caller frees output->values.items. */
bool output_read(Output *output, Rules rules, Text *text, size_t count);

#endif
