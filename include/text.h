/* Bytes to clean text. Byte-order marks, UTF-16, a final Ctrl-Z, the three kinds of line end and
 * the look-alikes that come from web pages are all dealt with here. */
#ifndef SOLVE_TEXT_H
#define SOLVE_TEXT_H

#include <stdio.h>

#include "failure.h"

/* The fuzzer sets a small multiple of 4, so that short inputs cross the ends of blocks. */
#ifndef TEXT_BLOCK
#define TEXT_BLOCK (1 << 16)
#endif

enum {
    TEXT_END = -1,
    TEXT_LOOKAHEAD = 3, /* The longest run of bytes that stands for one character. */
    TEXT_PADDING = 64,
};

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    FILE *file;
    Encoding encoding;
    bool drained;
    const char *trouble; /* Why the text ended early, or NULL. */
    uint64_t line;
    /* The unread bytes, as UTF-8 not yet cleaned. The fast path may look TEXT_PADDING bytes to
     * either side of them. Those after them are zero, which stops it without a test for the end. */
    const uint8_t *next;
    uint8_t *end;
    uint8_t buffer[TEXT_PADDING + TEXT_LOOKAHEAD + TEXT_BLOCK + TEXT_PADDING];
} Text;

/* Opens `path`, or stdin for "-", and names it as the place of any failure that follows. */
bool text_open(Text *text, const char *path, Failure *failure);
/* Starts on a file that is already open. */
void text_start(Text *text, FILE *file);
/* Closes the file. Fails if reading did, which outranks any fault found in the shortened text. */
bool text_close(Text *text, Failure *failure);

/* The next byte of clean text, or TEXT_END. Every line end is one '\n'. */
int text_peek(Text *text);
/* The same, and moves past it. */
int text_take(Text *text);

static inline bool is_blank(int byte) {
    return byte == ' ' || byte == '\n' || byte == '\t';
}

#endif
