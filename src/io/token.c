#include "token.h"

static TokenKind parse_integer(const char *bytes, size_t length, int64_t *value) {
    const bool negative = bytes[0] == '-';
    const size_t first_digit = negative || bytes[0] == '+';
    if (first_digit == length) return TOKEN_NOT_INTEGER;
    for (size_t i = first_digit; i < length; i++) {
        if (bytes[i] < '0' || bytes[i] > '9') return TOKEN_NOT_INTEGER;
    }
    /* Summing below zero reaches INT64_MIN, which has no positive twin. */
    int64_t negated = 0;
    for (size_t i = first_digit; i < length; i++) {
        const int64_t digit = bytes[i] - '0';
        if (negated < (INT64_MIN + digit) / 10) return TOKEN_OUT_OF_RANGE;
        negated = negated * 10 - digit;
    }
    if (!negative && negated == INT64_MIN) return TOKEN_OUT_OF_RANGE;
    *value = negative ? negated : -negated;
    return TOKEN_INTEGER;
}

Token token_read(Text *text) {
    Token token = {.kind = TOKEN_END, .line = text->line};
    while (is_blank(text_peek(text))) text_take(text);
    while (token.length <= TOKEN_LIMIT) {
        const int byte = text_peek(text);
        if (byte == TEXT_END || is_blank(byte)) break;
        token.bytes[token.length++] = (char)text_take(text);
    }
    if (token.length == 0) return token;
    token.line = text->line;
    token.kind = token.length > TOKEN_LIMIT
                     ? TOKEN_TOO_LONG
                     : parse_integer(token.bytes, token.length, &token.value);
    return token;
}
