#include "token.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "unicode.h"

static TokenKind parse_integer(const char *bytes, size_t length, int64_t *value) {
    const bool negative = bytes[0] == '-';
    const bool has_sign = negative || bytes[0] == '+';
    const size_t first_digit = has_sign ? 1 : 0;

    if (first_digit == length) return TOKEN_NOT_INTEGER;
    for (size_t i = first_digit; i < length; i++) {
        if (bytes[i] < '0' || bytes[i] > '9') return TOKEN_NOT_INTEGER;
    }
    if (length > TOKEN_LIMIT) return TOKEN_TOO_LONG;

    char digits[TOKEN_LIMIT + 1] = ""; /* strtoll() needs a NUL at the end, which a token lacks. */
    memcpy(digits, bytes, length);

    errno = 0;
    const int64_t parsed = strtoll(digits, NULL, 10);
    if (errno == ERANGE) return TOKEN_OUT_OF_RANGE;

    *value = parsed;
    return TOKEN_INTEGER;
}

static bool is_line_end(int32_t code) {
    return code == '\n';
}

static void take_until(Token *token, Text *text, bool (*is_stop)(int32_t code)) {
    while (token->length <= TOKEN_LIMIT) {
        const int32_t code = text_peek(text);
        if (code == TEXT_END || is_stop(code)) return;

        text_take(text);
        token->length += utf8_encode((uint8_t *)token->bytes + token->length, code);
    }
}

void token_take_rest_of_line(Token *token, Text *text) {
    take_until(token, text, is_line_end);
}

Token token_read(Text *text) {
    Token token = {.kind = TOKEN_END, .line = text->line};
    while (is_blank(text_peek(text))) text_take(text);
    take_until(&token, text, is_blank);

    if (token.length > 0) {
        token.line = text->line;
        token.kind = parse_integer(token.bytes, token.length, &token.value);
    } else if (text->gap_bytes > TEXT_GAP_LIMIT) {
        token.kind = TOKEN_ENDLESS_GAP;
    }
    return token;
}

Phrase token_describe(const Token *token) {
    if (token->kind == TOKEN_END) return (Phrase){"the end of the input"};
    if (token->kind == TOKEN_ENDLESS_GAP) return (Phrase){"over 16 MiB of blank space"};
    return bytes_in_quotes(token->bytes, token->length);
}

bool fail_at_token(const Token *token, Failure *failure) {
    failure->line = token->line;
    return fail_further(failure, ", found %s", token_describe(token).text);
}
