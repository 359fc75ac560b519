/* Makes the user's text safe to print: valid UTF-8 on one line, with nothing hidden in it. */
#ifndef SOLVE_QUOTE_H
#define SOLVE_QUOTE_H

#include "phrase.h"

/* The most bytes printed of a text, in quotes or bare, and of the names of what is odd in it.
 * "..." marks a cut, which falls between characters. */
enum { QUOTE_LIMIT = 64, BARE_LIMIT = 200, NAMES_LIMIT = 99 };

/* For text that is at fault: in double quotes, with what is odd in it spelled out and then named,
 * as in "<U+2212>1" (a look-alike of a minus). */
Phrase quote(const char *bytes, size_t length);
Phrase quote_string(const char *string);
/* For a file's name or a program's message: with no double quotes, and look-alikes as they are. */
Phrase quote_bare(const char *bytes, size_t length);
Phrase quote_name(const char *string);
/* Of a long path it keeps the end, which says the most. "-" is stdin. */
Phrase quote_path(const char *path);

/* Whether a cut just before this byte would split a character of UTF-8. */
static inline bool continues_character(int byte) {
    return (byte & 0xc0) == 0x80;
}

#endif
