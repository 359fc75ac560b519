/* Finds the error that matters, and its place, in all that a compiler said. */
#ifndef SOLVE_CLUES_COMPILER_H
#define SOLVE_CLUES_COMPILER_H

#include "clues_excerpt.h"

typedef struct {
    size_t size;
    Excerpt excerpt;
    Phrase error;        /* The first one, since the others often follow from that. */
    Phrase whole_error;  /* Its line, with no cut in the middle. */
    size_t line;         /* The line of the source that led to it, or 0. */
    size_t include_line; /* If it is in a header and has no such line, that of the #include. */
    bool is_too_large;   /* It says that the program is. */
    bool names_shortage; /* The error is that it was killed, or ran out of memory or space. */
} Messages;

void examine_build(Capture said, const char *source_name, Capture source_text, Messages *messages);

/* Removes from `said` each line that the compiler also wrote for another program. `other_name` is
 * what that program and its source were called. */
void remove_common_lines(Capture *said, Capture of_other, const char *other_name);

/* Whether the linker misses something that the source, and no sanitizer, should have defined. */
bool misses_own_definition(Capture said);

/* What to add to an error on this line of code, if it has a no-break space or the like. */
Phrase remark_on_look_alike(const char *code);

/* The number in the next place such as a.c:12 in the text, or 0 if there is none. */
size_t next_line_number(const char *text, const char *source_name);

#endif
