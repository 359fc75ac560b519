/* Makes the user's text safe to print: valid UTF-8 on one line, with nothing hidden in it.
 * Odd characters are spelled out and then named, and "..." marks where a long text was cut. */
#ifndef SOLVE_QUOTE_H
#define SOLVE_QUOTE_H

#include "phrase.h"

/* How many bytes are shown of a text in quotes, of a name or a line, and of any text. */
enum { QUOTED_LIMIT = 64, LINE_LIMIT = 200, PRINTABLE_LIMIT = 640 };

/* For text that is at fault. It is put in double quotes, and even a look-alike counts as odd,
 * since it may be the fault: "<U+2212>1" (a look-alike of a minus). */
Phrase in_quotes(const char *string);
Phrase bytes_in_quotes(const char *bytes, size_t length);

/* For text that is only mentioned, such as a name or a line that a program wrote. It gets no
 * quotes, and look-alikes stay as they are. `limit` is at most PRINTABLE_LIMIT. */
Phrase printable(const char *string);
Phrase printable_bytes(const char *bytes, size_t length, size_t limit);

/* Like printable(), but of a long path it keeps the end, which says the most. "-" is stdin. */
Phrase printable_path(const char *path);

/* Names the first character that only looks like ASCII, as in "<U+00A0> (a no-break space)". Empty
 * if there is none. */
Phrase first_look_alike(const char *string);

/* Whether a cut just before this byte would split a character of UTF-8. */
static inline bool continues_character(int byte) {
    return (byte & 0xc0) == 0x80;
}

#endif
