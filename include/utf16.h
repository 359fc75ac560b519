/* UTF-16, which is what `>` writes in Windows PowerShell 5. It stores text in units of two bytes,
 * in either order. A character past U+FFFF takes two units, called a surrogate pair. */
#ifndef SOLVE_UTF16_H
#define SOLVE_UTF16_H

#include <stddef.h>
#include <stdint.h>

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    Encoding encoding;
    int32_t first_half; /* Of a surrogate pair whose second half has yet to come, or 0. */
} Decoder;

/* Which encoding the first bytes of a file point to. */
Encoding guess_encoding(const uint8_t *sample, size_t length);

/* Both write UTF-8 at `out`, and return where it ends. */

/* Takes the next bytes of a file. An odd one at the end is left to the caller. */
uint8_t *utf16_decode(Decoder *decoder, const uint8_t *bytes, size_t length, uint8_t *out);
/* Takes the end of the file. */
uint8_t *utf16_finish(const Decoder *decoder, uint8_t *out);

#endif
