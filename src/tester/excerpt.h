/* Enough of what a program wrote to show in a report, however much it wrote. */
#ifndef SOLVE_EXCERPT_H
#define SOLVE_EXCERPT_H

#include "trace.h"

/* What stands before each further line of an excerpt. It is as wide as a report's labels. */
#define INDENT "             "

typedef struct {
    char text[8192]; /* Ready to print. */
} Excerpt;

/* The start of stdout on one line, with " / " for each line break. */
void excerpt_of_output(Capture output, Excerpt *excerpt);

/* The first and the last lines of stderr, and those that the trace points to. */
void excerpt_of_errors(Capture errors, const Trace *trace, Excerpt *excerpt);

/* The line that holds the byte at `offset`, from near that byte on and ready to print. */
Phrase line_around(Capture capture, size_t offset);

#endif
