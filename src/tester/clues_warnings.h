/* Picks out those of a compiler's warnings on C or C++ that may mean a mistake, and not just style.
 * Right programs get any of them now and then, so a report only quotes them. */
#ifndef SOLVE_CLUES_WARNINGS_H
#define SOLVE_CLUES_WARNINGS_H

#include "clues_suspects.h"

enum { WARNING_KINDS = 13 };

/* Each kind has a list of its own, so that many of one cannot crowd out another. */
typedef struct {
    Suspects of_kind[WARNING_KINDS];
} Warnings;

/* `said` has been prepared for search, and calls the source `copy_name`. */
Warnings read_warnings(Capture said, const char *copy_name, Capture source_text);

/* Whether right programs get this kind so often that it is worth showing only beside a fault. */
bool is_common_warning(size_t kind);

#endif
