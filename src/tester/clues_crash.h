/* Finds the error that ended a program in all that it wrote on stderr. */
#ifndef SOLVE_CLUES_CRASH_H
#define SOLVE_CLUES_CRASH_H

#include "clues_excerpt.h"
#include "languages.h"

typedef struct {
    size_t size;
    Excerpt excerpt;
    Phrase error;             /* The last line that names an error, or empty. */
    Phrase whole_error;       /* The same, with no cut in the middle. */
    bool points_to_source;    /* It names a place in the user's own code. */
    bool lacked_memory;       /* It says that it could get no more. */
    const Language *overflow; /* The language that says that its stack was full, or NULL. */
} Errors;

void examine_errors(Capture written, const Language *own, Errors *errors);

#endif
