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

/* fail() sets the cause and fail_further() adds to it. They take printf's arguments, and text from
 * the user goes through quote.h first. Both return false, so a caller can `return fail(...)`. */
#define fail(failure, ...) failure_set(failure, phrase(__VA_ARGS__))
#define fail_further(failure, ...) failure_extend(failure, phrase(__VA_ARGS__))
bool failure_set(Failure *failure, Phrase cause);
bool failure_extend(Failure *failure, Phrase more);

/* Names the file as the place of a cause that is already set, and returns false too. */
bool fail_in(Failure *failure, const char *path);

/* Prints `solve: FILE:LINE: CAUSE` on stderr. */
void failure_print(const Failure *failure);

#endif
