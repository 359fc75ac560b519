/* A failure is a value that travels up to main, which prints it. */
#ifndef SOLVE_FAILURE_H
#define SOLVE_FAILURE_H

#include <stdint.h>

#include "quote.h"

typedef struct {
    const char *file; /* NULL where no file is at fault. */
    uint64_t line;    /* 0 where no single line is. */
    char cause[1024];
} Failure;

/* These set or extend the cause and return false, so that a caller can `return fail(...)`.
 * Text from the user goes through quote() first. */
#define fail(failure, ...) fail_with(failure, false, phrase(__VA_ARGS__))
#define fail_further(failure, ...) fail_with(failure, true, phrase(__VA_ARGS__))
bool fail_with(Failure *failure, bool extends, Phrase cause);
bool fail_for_memory(Failure *failure);
/* Names the file as the place of a cause that is already set. */
bool fail_in(Failure *failure, const char *path);

/* Prints `solve: FILE:LINE: CAUSE` on stderr. */
void failure_print(const Failure *failure);

#endif
