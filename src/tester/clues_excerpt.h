/* Cuts what a program or a compiler wrote down to what a report can show. */
#ifndef SOLVE_CLUES_EXCERPT_H
#define SOLVE_CLUES_EXCERPT_H

#include "phrase.h"
#include "run_capture.h"

/* What stands before each further line of an excerpt. It is as wide as a report's labels. */
#define INDENT "             "

typedef struct {
    char text[8192]; /* Ready to print. */
} Excerpt;

/* The places that an excerpt of stderr has to keep. Each is an offset, or NOWHERE. */
typedef struct {
    /* One error can lead to another. The last one is what ended the program. */
    size_t first_error, last_error;

    /* Frames in the user's own file. The nearest is the one that belongs to the last error. */
    size_t first_frame, nearest_frame;
} Landmarks;

/* The start of stdout on one line, with " / " for each line break. */
void excerpt_of_output(Capture output, Excerpt *excerpt);

/* The first and the last lines of stderr, and those that have a landmark. */
void excerpt_of_errors(Capture errors, const Landmarks *landmarks, Excerpt *excerpt);

/* The line that holds the byte at `offset`, ready to print and without its indent. */
Phrase shown_line(Capture capture, size_t offset);

/* The same for the line of an error, which may go on in the next line. */
Phrase error_at(Capture errors, size_t offset);

/* Those two cut the middle out of a long line. This keeps it, as a name may be there. */
Phrase whole_line(Capture capture, size_t offset);

#endif
