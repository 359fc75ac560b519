/* A failure is a value that travels up to main, which prints it. */
#ifndef SOLVE_FAILURE_H
#define SOLVE_FAILURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "quote.h"

/* MinGW would check against a printf that predates %zu. */
#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

typedef struct {
    const char *file; /* NULL where no file is at fault. */
    uint64_t line;    /* 0 where no single line is. */
    char cause[1024];
} Failure;

/* These set or extend the cause and return false, so that a caller can `return fail(...)`.
 * Text from the user goes through quote() first. */
bool fail(Failure *failure, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_further(Failure *failure, const char *format, ...) PRINTF_LIKE(2, 3);
bool fail_for_memory(Failure *failure);

/* Prints `solve: FILE:LINE: CAUSE` on stderr. */
void failure_print(const Failure *failure);

/* A piece of a message. */
typedef struct {
    char text[768];
} Phrase;

/* A Phrase from printf's arguments. A macro, since tcc miscompiles a variadic function that returns
 * a struct. */
#define phrase(...) (*write_phrase(&(Phrase){""}, __VA_ARGS__))
const Phrase *write_phrase(Phrase *made, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
