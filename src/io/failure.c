#include "failure.h"

#include <inttypes.h>
#include <stdio.h>

bool fail_with(Failure *failure, bool extends, Phrase cause) {
    if (!extends) failure->cause[0] = '\0';
    append_whole(failure->cause, sizeof failure->cause, cause.text);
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
