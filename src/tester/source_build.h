/* Runs the compiler on the copy of a source file, and gives the verdict on that build. */
#ifndef SOLVE_SOURCE_BUILD_H
#define SOLVE_SOURCE_BUILD_H

#include "run.h"
#include "source.h"

/* Copies the source to the build folder as STEM.ENDING, and builds it if it needs that. */
bool build_as(Source *source, const char *stem, Failure *failure);

/* Runs a compiler or a runner, with no input. Call run_close() next. */
bool run_tool(const Source *source, const char *command, Run *run, Failure *failure);

/* Says that the tool of that name is missing, and what to install. */
bool fail_for_lack_of(const Tool *tool, const char *name, Failure *failure);

/* Gives the source a compile error. */
void reject(Source *source, Phrase cause);

#endif
