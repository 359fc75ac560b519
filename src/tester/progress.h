/* What --test prints while it runs: the rules in force, and then rows with a mark for each case. */
#ifndef SOLVE_PROGRESS_H
#define SOLVE_PROGRESS_H

#include "tester.h"

/* `previous` is the case that was run before this one, or NULL. */
void show_progress(const Tester *tester, const Trial *trial, const Trial *previous);

/* Call this before each run of the shrinker, with the number of its runs so far. */
void show_shrinking(size_t runs);

/* Ends the last row, so that a report or a message starts on a line of its own. */
void end_progress(const Tester *tester);

#endif
