/* The byte-by-byte path from text to integers. It reads every spelling and finds every fault.
 * A token is a run of characters between blanks. */
#ifndef SOLVE_TOKEN_H
#define SOLVE_TOKEN_H

#include "text.h"

enum { TOKEN_LIMIT = 64 };

typedef enum {
    TOKEN_INTEGER,
    TOKEN_END,
    TOKEN_ENDLESS_GAP, /* Over TEXT_GAP_LIMIT bytes with no token in them. */
    TOKEN_NOT_INTEGER,
    TOKEN_OUT_OF_RANGE,
    TOKEN_TOO_LONG,
} TokenKind;

typedef struct {
    TokenKind kind;
    int64_t value;
    uint64_t line; /* Where there is no token, the line of the one before. */
    size_t length;
    char bytes[TOKEN_LIMIT + TEXT_LOOKAHEAD];
} Token;

/* Skips blanks and reads up to the next blank, or one character past TOKEN_LIMIT bytes. */
Token token_read(Text *text);
/* Adds the rest of the line to the token, as far as there is room. */
void token_take_rest_of_line(Token *token, Text *text);

/* The token in quotes, or what there was in place of one. */
Phrase token_describe(const Token *token);
/* Ends a message that has said what was expected with what was found, and sets its line. */
bool fail_at_token(const Token *token, Failure *failure);

#endif
