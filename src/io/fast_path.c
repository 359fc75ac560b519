#include "fast_path.h"

enum { INT64_DIGITS = 19 };

/* A CR on its own is a line end that only the slow path counts. */
static inline bool is_plain_blank(const uint8_t *at) {
    return is_blank(at[0]) && (at[0] != '\r' || at[1] == '\n');
}

#if defined(__SSE2__) && defined(__GNUC__) && !defined(SOLVE_PORTABLE)

#include "digits.h"

/* A stop is a byte that is not a digit. They are found a chunk at a time, so that no token has to
 * wait for the one before it to be measured. */
typedef struct {
    const uint8_t *chunk;
    uint64_t bits;
} Stops;

static inline const uint8_t *next_stop(Stops *stops) {
    while (stops->bits == 0) {
        stops->chunk += CHUNK_BYTES;
        stops->bits = non_digit_bits(stops->chunk);
    }
    const uint8_t *const stop = stops->chunk + (uint32_t)__builtin_ctzll(stops->bits);
    stops->bits &= stops->bits - 1;
    return stop;
}

/* The number spelled by the `length` digits before `end`, or -1 if none surely fits. */
static inline int64_t magnitude(const uint8_t *end, size_t length) {
    if (length == 0 || length > INT64_DIGITS) return -1;
    if (length <= RUN_DIGITS) return (int64_t)run_value(end, length);
    const uint64_t high = run_value(end - RUN_DIGITS, length - RUN_DIGITS);
    const uint64_t value = high * UINT64_C(10000000000000000) + run_value(end, RUN_DIGITS);
    return value <= INT64_MAX ? (int64_t)value : -1;
}

size_t fast_path_read(Text *text, bool allow_negative, int64_t *values, size_t room) {
    Stops stops = {text->next, non_digit_bits(text->next)};
    const uint8_t *start = text->next;
    const uint8_t *accepted = start;
    size_t count = 0;
    while (count < room) {
        const uint8_t *stop = next_stop(&stops);
        /* Nearly every token is a few digits and a space, so those get a tight loop. */
        while (*stop == ' ' && stop > start && stop - start <= RUN_DIGITS && count + 1 < room) {
            values[count++] = (int64_t)run_value(stop, (size_t)(stop - start));
            accepted = stop;
            start = stop + 1;
            stop = next_stop(&stops);
        }
        const bool negative = allow_negative && *start == '-';
        if (negative) stop = next_stop(&stops);
        if (!is_plain_blank(stop)) break;
        if (stop > start) {
            const int64_t value = magnitude(stop, (size_t)(stop - start) - negative);
            if (value < 0) break;
            values[count++] = negative ? -value : value;
            accepted = stop;
        }
        text->line += *stop == '\n';
        start = stop + 1;
    }
    /* Line ends after the last accepted token will be read, and counted, again. */
    for (const uint8_t *at = accepted; at < start; at++) text->line -= *at == '\n';
    text->next = accepted;
    if (count > 0) text->gap_bytes = 0;
    return count;
}

#else

/* Without SSE2, a plain loop is as fast as tricks on 64-bit words. */
size_t fast_path_read(Text *text, bool allow_negative, int64_t *values, size_t room) {
    size_t count = 0;
    for (const uint8_t *at = text->next; count < room; text->next = at) {
        uint64_t line = text->line, value = 0;
        for (; is_plain_blank(at); at++) line += *at == '\n';
        const bool negative = allow_negative && *at == '-';
        const uint8_t *const start = at + negative;
        for (at = start; *at >= '0' && *at <= '9'; at++) value = 10 * value + (uint8_t)(*at - '0');
        if (at == start || at - start > INT64_DIGITS || value > INT64_MAX || !is_blank(*at)) break;
        values[count++] = negative ? -(int64_t)value : (int64_t)value;
        text->line = line;
    }
    if (count > 0) text->gap_bytes = 0;
    return count;
}

#endif
