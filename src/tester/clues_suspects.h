/* The lines of a source file on which a mistake was found. */
#ifndef SOLVE_CLUES_SUSPECTS_H
#define SOLVE_CLUES_SUSPECTS_H

#include "phrase.h"
#include "run_capture.h"

enum { MOST_SUSPECTS = 3 };

typedef struct {
    size_t line; /* 0 if it is not known. */
    Phrase mistake, code;
} Suspect;

typedef struct {
    Suspect items[MOST_SUSPECTS];
    size_t count;
    bool has_full_stack; /* One of them is the line on which the stack ran out. */
} Suspects;

/* The code on a line of the source, ready to print. Lines are counted from 1. */
Phrase code_on_line(Capture text, size_t number);

/* Does nothing if the list is full, or has that line already. */
void add_suspect(Suspects *suspects, Capture source_text, size_t line, Phrase mistake);

/* Such as "a.c:5". */
Phrase place_of(const Suspect *suspect, const char *source_name);

#endif
