#include "failure.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(Failure *failure, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->cause, sizeof failure->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_further(Failure *failure, const char *format, ...) {
    const size_t used = strlen(failure->cause);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->cause + used, sizeof failure->cause - used, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_for_memory(Failure *failure) {
    return fail(failure, "out of memory");
}

bool fail_in(Failure *failure, const char *path) {
    failure->file = path;
    return false;
}

void failure_print(const Failure *failure) {
    fputs("solve: ", stderr);
    if (failure->file) {
        fputs(quote_path(failure->file).text, stderr);
        if (failure->line) fprintf(stderr, ":%" PRIu64, failure->line);
        fputs(": ", stderr);
    }
    fprintf(stderr, "%s\n", failure->cause);
}
