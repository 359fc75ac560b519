/* UTF-16, which is what `>` writes in Windows PowerShell 5. It stores text in units of two bytes,
 * in either order. A character past U+FFFF takes two units, called a surrogate pair. */
#ifndef SOLVE_UTF16_H
#define SOLVE_UTF16_H

#include "text.h"

/* Which encoding the first bytes of a file point to. */
Encoding guess_encoding(const uint8_t *sample, size_t length);

/* Adds UTF-16 bytes to the end of the text, as UTF-8. Only the file's last bytes may be odd in
 * number. */
void append_utf16(Text *text, const uint8_t *bytes, size_t length);

#endif
