/* Picks out those of a compiler's warnings on C or C++ that mean a mistake, and not just style. */
#ifndef SOLVE_CLUES_WARNINGS_H
#define SOLVE_CLUES_WARNINGS_H

#include "clues_suspects.h"

typedef struct {
    Suspects sure;
    Suspects doubtful; /* Right programs get these too, so they are shown only beside a fault. */
} Warnings;

/* `said` has been prepared for search, and calls the source `copy_name`. */
Warnings read_warnings(Capture said, const char *copy_name, Capture source_text);

#endif
