#include "reader.h"

#include <ctype.h>
#include <string.h>

#include "allocate.h"
#include "fast_path.h"
#include "token.h"

enum { FIRST_CAPACITY = 1 << 15 };

/* A translated statement in circulation spells its sample's N as "eleven". 0 for other text. */
static int64_t spelled_count(const Token *token) {
    static const char *const words[] = {
        "one",     "two",     "three",     "four",     "five",     "six",      "seven",
        "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen", "fourteen",
        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    };

    char lower[sizeof token->bytes];
    for (size_t i = 0; i < token->length; i++) lower[i] = (char)tolower((uint8_t)token->bytes[i]);

    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (strlen(words[i]) == token->length && memcmp(words[i], lower, token->length) == 0) {
            return (int64_t)i + 1;
        }
    }
    return 0;
}

static bool read_count(Text *text, size_t *count, Failure *failure) {
    const Token token = token_read(text);
    const int64_t value = token.kind == TOKEN_INTEGER ? token.value : spelled_count(&token);
    if (value >= 1 && value <= MAX_COUNT) {
        *count = (size_t)value;
        return true;
    }

    fail(failure, "count N: expected an integer from 1 to %d", MAX_COUNT);
    if (token.kind == TOKEN_TOO_LONG) fail_further(failure, " in at most %d bytes", TOKEN_LIMIT);
    return fail_at_token(&token, failure);
}

static bool append_token(Text *text, bool allow_negative, size_t count, Integers *values,
                         Failure *failure) {
    const Token token = token_read(text);
    const bool sign_is_allowed = allow_negative || token.value >= 0;
    if (token.kind == TOKEN_INTEGER && sign_is_allowed) {
        values->items[values->count++] = token.value;
        return true;
    }

    fail(failure, "value %zu of %zu: expected an integer", values->count + 1, count);
    if (token.kind == TOKEN_INTEGER) fail_further(failure, " that is not negative");
    if (token.kind == TOKEN_OUT_OF_RANGE) fail_further(failure, " that fits in 64 bits");
    if (token.kind == TOKEN_TOO_LONG) fail_further(failure, " of at most %d bytes", TOKEN_LIMIT);
    return fail_at_token(&token, failure);
}

bool read_input_end(Text *text, size_t count, Failure *failure) {
    const Token token = token_read(text);
    if (token.kind == TOKEN_END) return true;

    fail(failure, "after value %zu of %zu: expected the end of the input", count, count);
    return fail_at_token(&token, failure);
}

bool read_input(Text *text, bool allow_negative, Integers *values, Failure *failure) {
    *values = (Integers){NULL, 0};
    size_t count = 0;
    if (!read_count(text, &count, failure)) return false;

    size_t capacity = 0;
    while (values->count < count) {
        /* The array grows as values arrive, so a false N costs nothing. */
        if (values->count == capacity) {
            capacity = capacity == 0 ? FIRST_CAPACITY : 2 * capacity;
            if (capacity > count) capacity = count;
            values->items = reallocate(values->items, capacity + 1, sizeof *values->items);
        }

        const size_t room = capacity - values->count;
        const size_t taken =
            fast_path_read(text, allow_negative, values->items + values->count, room);
        values->count += taken;
        if (taken == room) continue;

        /* The fast path has stopped at a token that it is not sure of. */
        if (!append_token(text, allow_negative, count, values, failure)) return false;
    }
    return read_input_end(text, count, failure);
}

bool read_input_file(const char *path, bool allow_negative, Integers *values, uint64_t *checksum,
                     Failure *failure) {
    *values = (Integers){NULL, 0};
    Text text;
    if (!text_open(&text, path, FORGIVE_ALL, checksum, failure)) return false;

    const bool is_valid = read_input(&text, allow_negative, values, failure);
    if (!text_close(&text, failure)) return false;
    return is_valid;
}
