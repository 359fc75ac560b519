/* The checked build: a second build of C or C++, which looks for mistakes as it runs. */
#ifndef SOLVE_SOURCE_CHECKED_H
#define SOLVE_SOURCE_CHECKED_H

#include "source_commands.h"

/* Adds the first try at it, which has every check. */
void add_checked_build(CommandLine *line, const Source *source);

/* For a build that was stopped for its time or its memory. */
void give_up_checked_build(Source *source);

/* Call this once the first try is over and the judge's build has worked. If that try failed, it
 * makes do with fewer checks. */
void finish_checked_build(Source *source);

#endif
