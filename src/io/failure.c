#include "failure.h"

#include <inttypes.h>
#include <stdio.h>

bool failure_set(Failure *failure, Phrase cause) {
    failure->cause[0] = '\0';
    return failure_extend(failure, cause);
}

bool failure_extend(Failure *failure, Phrase more) {
    append_whole(failure->cause, sizeof failure->cause, more.text);
    return false;
}

bool fail_in(Failure *failure, const char *path) {
    failure->file = path;
    return false;
}

void failure_print(const Failure *failure) {
    fputs("solve: ", stderr);
    if (failure->file) {
        fputs(printable_path(failure->file).text, stderr);
        if (failure->line) fprintf(stderr, ":%" PRIu64, failure->line);
        fputs(": ", stderr);
    }
    fprintf(stderr, "%s\n", failure->cause);
}
