/* Bytes to clean text. Byte-order marks, UTF-16, a final Ctrl-Z, line ends, and the invisible
 * characters and look-alikes that come from web pages are all dealt with here. */
#ifndef SOLVE_TEXT_H
#define SOLVE_TEXT_H

#include <stdio.h>

#include "failure.h"
#include "unicode.h"
#include "utf16.h"

/* The fuzzer sets a small multiple of 4, so that short inputs cross the ends of blocks. */
#ifndef TEXT_BLOCK
#define TEXT_BLOCK (1 << 16)
#endif

enum {
    TEXT_END = -1,
    TEXT_LOOKAHEAD = 4,        /* The longest run of bytes that stands for one character. */
    TEXT_CARRY = 16,           /* Room before a new block, for the last bytes of the old one. */
    TEXT_PADDING = 64,         /* How far the fast path may look to either side of the text. */
    TEXT_GAP_LIMIT = 16 << 20, /* The text ends after more bytes than this with nothing to see. */
};

/* How much is cleaned up. Each level includes those before it. */
typedef enum {
    FORGIVE_NOTHING, /* For a test file, or for a judge that compares bytes. */
    FORGIVE_CRLF,    /* For a program's own output. */
    FORGIVE_SAVING,  /* For a saved output: a byte-order mark, UTF-16, a final Ctrl-Z. */
    FORGIVE_ALL,     /* For an input: whatever reads the same on screen. */
} Leniency;

typedef struct {
    FILE *file;
    Leniency leniency;
    uint64_t *checksum;

    Decoder decoder;
    bool drained;        /* The file has no more bytes, though the buffer may. */
    const char *trouble; /* Why the text ended early, or NULL. */

    uint64_t line;
    size_t gap_bytes; /* Blank or invisible, since the last character that was neither. */

    /* The unread bytes, as UTF-8 not yet cleaned. Zeros follow them, which stop the fast path
     * without a test for the end. */
    const uint8_t *next;
    uint8_t *end;
    uint8_t buffer[TEXT_PADDING + TEXT_CARRY + TEXT_BLOCK + TEXT_PADDING];
} Text;

/* Opens `path`, or stdin for "-". Unless `checksum` is NULL, every byte that is read is added to
 * it, just as it was in the file. */
bool text_open(Text *text, const char *path, Leniency leniency, uint64_t *checksum,
               Failure *failure);
/* The same for a file that is already open. */
void text_start(Text *text, FILE *file, Leniency leniency, uint64_t *checksum);
/* Closes the file. Fails if reading did, which outranks any fault found in the shortened text. */
bool text_close(Text *text, Failure *failure);

/* The next character of clean text, or TEXT_END. Every forgiven line end is one '\n'. */
int32_t text_peek(Text *text);
/* The same, and moves past it. */
int32_t text_take(Text *text);

#endif
