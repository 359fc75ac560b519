/* Libraries that a judge has. A program is not rejected because this machine lacks one. */
#ifndef SOLVE_LIBRARIES_H
#define SOLVE_LIBRARIES_H

#include "tester.h"

/* If the error is that this machine lacks a library that the judge has, says so. Or else empty. */
Phrase missing_library(const Tester *tester, const char *error);

#endif
