#include "phrase.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const Phrase *write_phrase(Phrase *made, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made->text, sizeof made->text, format, arguments);
    va_end(arguments);
    return made;
}

Phrase megabytes(uint64_t kb) {
    const uint64_t tenths = (10 * kb + 1023) / 1024;
    if (tenths % 10 == 0) return phrase("%" PRIu64 " MB", tenths / 10);
    return phrase("%" PRIu64 ".%" PRIu64 " MB", tenths / 10, tenths % 10);
}

bool append_whole(char *string, size_t size, const char *more) {
    const size_t used = strlen(string);
    const bool fits = used + strlen(more) < size;
    if (fits) memcpy(string + used, more, strlen(more) + 1);
    return fits;
}

bool holds_mark(const char *line, const Texts marks) {
    for (size_t i = 0; has_text(marks, i); i++) {
        if (strstr(line, marks[i])) return true;
    }
    return false;
}
