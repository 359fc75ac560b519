/* The byte-by-byte path from text to integers. It reads every spelling and finds every fault. */
#ifndef SOLVE_TOKEN_H
#define SOLVE_TOKEN_H

#include "text.h"

enum { TOKEN_LIMIT = 64 };

typedef enum {
    TOKEN_INTEGER,
    TOKEN_END,
    TOKEN_NOT_INTEGER,
    TOKEN_OUT_OF_RANGE,
    TOKEN_TOO_LONG,
} TokenKind;

typedef struct {
    TokenKind kind;
    int64_t value;
    uint64_t line; /* For TOKEN_END, the line of the token before it. */
    size_t length;
    char bytes[TOKEN_LIMIT + 1];
} Token;

/* Skips blanks and reads up to the next blank, or one byte past TOKEN_LIMIT. */
Token token_read(Text *text);

#endif
