/* Runs the compiler on the copy of a source file, and gives the verdict on that build. */
#ifndef SOLVE_SOURCE_BUILD_H
#define SOLVE_SOURCE_BUILD_H

#include "source.h"

/* Copies the source to the build folder as STEM.ENDING, and builds it if it needs that. */
bool build_as(Source *source, const char *stem, Failure *failure);

/* Gives the source a compile error. */
void reject(Source *source, Phrase cause);

#endif
