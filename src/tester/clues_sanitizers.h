/* Reads what the checked build reports. It has the sanitizers, which check each access to memory
 * and each sum as the program runs, and a library that checks each index. */
#ifndef SOLVE_CLUES_SANITIZERS_H
#define SOLVE_CLUES_SANITIZERS_H

#include "tester.h"

/* `said` is the checked run's stderr, prepared for search. `checked` is how that run ended, and
 * `judged` how the judge's build did on the same input. */
Suspects read_reports(const Source *source, Capture said, Exit checked, Exit judged);

#endif
