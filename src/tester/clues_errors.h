/* Picks out what matters in all that a program or a compiler wrote: the error, its place, and
 * enough of the rest to show in a report. */
#ifndef SOLVE_CLUES_ERRORS_H
#define SOLVE_CLUES_ERRORS_H

#include "languages.h"
#include "run_capture.h"

/* What stands before each further line of an excerpt. It is as wide as a report's labels. */
#define INDENT "             "

typedef struct {
    char text[8192]; /* Ready to print. */
} Excerpt;

/* The start of stdout on one line, with " / " for each line break. */
void excerpt_of_output(Capture output, Excerpt *excerpt);

/* What a program or a compiler wrote on stderr. */
typedef struct {
    size_t size;
    Excerpt excerpt;
    Phrase error;             /* The line that names an error, or empty. */
    bool points_to_source;    /* It names a place in the user's own code. */
    bool lacked_memory;       /* It says that it could get no more. */
    bool is_too_large;        /* A compiler says that the program is. */
    const Language *overflow; /* The language that says that its stack was full, or NULL. */
} Errors;

/* For a program, the error is the last one, which ended it. */
void examine_errors(Capture written, const Language *own, Errors *errors);
/* For a compiler it is the first, since the others often follow from that. */
void examine_build(Capture said, const char *source_name, Errors *errors);

/* The number in the next place such as a.c:12 in the text, or 0 if there is none. */
size_t next_line_number(const char *text, const char *source_name);

/* The line that holds the byte at `offset`, ready to print and without its indent. */
Phrase shown_line(Capture capture, size_t offset);

#endif
