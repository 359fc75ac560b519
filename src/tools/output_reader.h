/* Reads what someone's program printed, noting what a judge would object to. */
#ifndef SOLVE_OUTPUT_READER_H
#define SOLVE_OUTPUT_READER_H

#include "problem.h"
#include "text.h"

typedef struct {
    Integers values;     /* The integers that it starts with, surplus included. */
    bool is_endless;     /* The surplus was so large that reading stopped. */
    Phrase stray_text;   /* The line from the first token that is not an integer, or empty. */
    Phrase layout_fault; /* The first difference from the expected layout, or empty. */
    char separator;      /* Between the first two values: '\n', ' ', or 0 if there are fewer. */
    bool has_no_bytes;
    bool has_final_newline;
} Output;

/* Expects `count` values. The caller frees values.items. */
Output read_output(Rules rules, Text *text, size_t count);

#endif
