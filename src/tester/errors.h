/* Picks out what matters in all that a program wrote: the error on its stderr, and enough of each
 * stream to show in a report. */
#ifndef SOLVE_ERRORS_H
#define SOLVE_ERRORS_H

#include "languages.h"
#include "scratch.h"

/* What stands before each further line of an excerpt. It is as wide as a report's labels. */
#define INDENT "             "

typedef struct {
    char text[8192]; /* Ready to print. */
} Excerpt;

/* The start of stdout on one line, with " / " for each line break. */
void excerpt_of_output(Capture output, Excerpt *excerpt);

/* What a program wrote on stderr. */
typedef struct {
    size_t size;
    Excerpt excerpt;
    Phrase error; /* The line that names an error, or empty. */
    bool has_own_frame;
    const Language *overflow; /* The language that says that its stack was full, or NULL. */
} Errors;

void examine_errors(Capture written, Errors *errors);

#endif
