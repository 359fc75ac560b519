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

typedef struct {
    char text[sizeof "\\xff"];
} Escaped;

static Escaped escape(char byte) {
    Escaped escaped = {{byte}};
    if (byte < ' ' || byte > '~') {
        snprintf(escaped.text, sizeof escaped.text, "\\x%02x", (unsigned)(uint8_t)byte);
    }
    return escaped;
}

void failure_print(const Failure *failure) {
    fputs("solve: ", stderr);
    if (failure->file) {
        for (const char *at = failure->file; *at; at++) fputs(escape(*at).text, stderr);
        if (failure->line) fprintf(stderr, ":%" PRIu64, failure->line);
        fputs(": ", stderr);
    }
    fprintf(stderr, "%s\n", failure->cause);
}

Quoted quote(const char *bytes, size_t length) {
    Quoted quoted = {"\""};
    size_t used = 1;
    for (size_t i = 0; i < length && i < QUOTE_LIMIT; i++) {
        const char *const guard = bytes[i] == '"' || bytes[i] == '\\' ? "\\" : "";
        used += (size_t)snprintf(quoted.text + used, sizeof quoted.text - used, "%s%s", guard,
                                 escape(bytes[i]).text);
    }
    snprintf(quoted.text + used, sizeof quoted.text - used, length > QUOTE_LIMIT ? "\"..." : "\"");
    return quoted;
}

Quoted quote_string(const char *string) {
    return quote(string, strlen(string));
}
