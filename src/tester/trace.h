/* Finds what matters in a program's stderr: the error, and where in the user's own file it arose.
 * Both may be buried between debugging lines and the frames of libraries. */
#ifndef SOLVE_TRACE_H
#define SOLVE_TRACE_H

#include "languages.h"
#include "scratch.h"

/* Stands for an offset where nothing was found. It is greater than any real one. */
#define NOWHERE SIZE_MAX

/* Each size_t is an offset into stderr, or NOWHERE. */
typedef struct {
    /* One error can lead to another. The last one is what ended the program. */
    size_t first_error, last_error;

    /* Frames in the user's own file. The nearest is the one that belongs to the last error. */
    size_t first_frame, nearest_frame;

    const Language *overflow; /* The language that says that its stack was full, or NULL. */
} Trace;

/* `errors` comes from capture_read_for_search(). */
Trace trace_find(Capture errors);

#endif
