/* Reads what the checked build reports. It has the sanitizers, which check each access to memory
 * and each sum as the program runs, and a library that checks each index. */
#ifndef SOLVE_CLUES_SANITIZERS_H
#define SOLVE_CLUES_SANITIZERS_H

#include "clues_suspects.h"
#include "run_platform.h"

/* `said` is the checked run's stderr, prepared for search, and calls the source `copy_name`.
 * `checked` is how that run ended, and `judged` how the judge's build did on the same input. */
Suspects read_reports(Capture said, const char *copy_name, Capture source_text, Exit checked,
                      Exit judged);

#endif
