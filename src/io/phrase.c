#include "phrase.h"

#include <stdarg.h>
#include <stdio.h>

const Phrase *write_phrase(Phrase *made, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made->text, sizeof made->text, format, arguments);
    va_end(arguments);
    return made;
}
