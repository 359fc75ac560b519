/* Reading is most of the work of `solve`, and nearly every token is a few plain digits.
 * read_integer() takes one such token on any processor. Where the processor has SSE2, which works
 * on 16 bytes at a time, read_many() takes a long row of them faster still. */
#include "fast_path.h"

#if defined(__SSE2__) && defined(__GNUC__) && !defined(SOLVE_PORTABLE)

#include <emmintrin.h>

enum { VECTOR_BYTES = 16, CHUNK_BYTES = 64 };

static inline __m128i load_vector(const uint8_t *at) {
    return _mm_loadu_si128((const __m128i *)(const void *)at);
}

/* One bit for each of 16 bytes, which is 1 for a digit. The first byte gets the lowest bit. */
static inline uint64_t digit_bits(const uint8_t *at) {
    const __m128i bytes = load_vector(at);
    const __m128i from_zero = _mm_cmpgt_epi8(bytes, _mm_set1_epi8('0' - 1));
    const __m128i up_to_nine = _mm_cmplt_epi8(bytes, _mm_set1_epi8('9' + 1));
    return (uint32_t)_mm_movemask_epi8(_mm_and_si128(from_zero, up_to_nine));
}

/* One bit for each of 64 bytes, which is 1 for a byte that is not a digit. */
static inline uint64_t non_digit_bits(const uint8_t *chunk) {
    uint64_t digits = digit_bits(chunk);
    digits |= digit_bits(chunk + 16) << 16;
    digits |= digit_bits(chunk + 32) << 32;
    digits |= digit_bits(chunk + 48) << 48;
    return ~digits;
}

/* The number spelled by the `length` digits before `end`, of which there are 16 at most.
 * Neighbours are joined again and again, all at once. With 8 bytes in place of 16:
 *
 *   the bytes before `end`   '7' '0' ' ' '1' '2' '3' '4' '5'
 *   ones                      0   0   0   1   2   3   4   5
 *   pairs                       0       1      23      45
 *   fours                           1            2345
 *   eights                               12345
 */
static inline uint64_t value_of_digits(const uint8_t *end, size_t length) {
    /* Read from index `length` on, this gives a mask that ends in `length` fifteens. ANDing with 15
     * turns the character '5' into the number 5, and ANDing with 0 clears what came before. */
    static const uint8_t masks[2 * VECTOR_BYTES] = {
        0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
        15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15,
    };
    const __m128i bytes = load_vector(end - VECTOR_BYTES);
    const __m128i ones = _mm_and_si128(bytes, load_vector(masks + length));

    /* Two digits a and b are the 16-bit number a + 256 b. Times 2561, which is 10 * 256 + 1, that
     * has 10 a + b in its high byte. */
    const __m128i products = _mm_mullo_epi16(ones, _mm_set1_epi16(10 * 256 + 1));
    const __m128i pairs = _mm_srli_epi16(products, 8);

    /* madd multiplies two neighbours by two weights, and adds the results. It takes 16-bit numbers
     * and gives 32-bit ones, so packs narrows them in between. */
    const __m128i fours = _mm_madd_epi16(pairs, _mm_setr_epi16(100, 1, 100, 1, 100, 1, 100, 1));
    const __m128i narrowed = _mm_packs_epi32(fours, fours);
    const __m128i eights = _mm_madd_epi16(narrowed, _mm_setr_epi16(10000, 1, 10000, 1, 0, 0, 0, 0));

    uint64_t both_halves = 0;
    _mm_storel_epi64((__m128i *)(void *)&both_halves, eights);
    const uint64_t first_eight = both_halves & UINT32_MAX;
    const uint64_t last_eight = both_halves >> 32;
    return first_eight * 100000000 + last_eight;
}

/* Reads tokens of up to 16 digits for as long as a single `separator` stands after each, and
 * returns how many. The text must be at such a separator. The ends of the tokens are found a chunk
 * at a time, so the processor can start on a token before it has finished the one before. */
static inline size_t read_row(Text *text, uint8_t separator, int64_t *values, size_t room) {
    const uint8_t *before = text->next; /* The separator before the next token. */
    size_t count = 0;

    /* The zeros after the text end this loop, as they are not the separator. */
    for (const uint8_t *chunk = before + 1;; chunk += CHUNK_BYTES) {
        uint64_t ends = non_digit_bits(chunk);
        while (ends != 0) {
            const uint8_t *const after = chunk + (uint32_t)__builtin_ctzll(ends);
            ends &= ends - 1; /* Clears the lowest 1 bit, whose place ctzll has just given. */

            const size_t length = (size_t)(after - before) - 1;
            const bool is_plain = *after == separator && length >= 1 && length <= VECTOR_BYTES;
            if (!is_plain || count == room) {
                text->next = before;
                return count;
            }

            values[count] = (int64_t)value_of_digits(after, length);
            count++;
            before = after;
        }
    }
}

/* Reads values that stand between single spaces, or that have a line each. */
static size_t read_many(Text *text, int64_t *values, size_t room) {
    const uint8_t separator = text->next[0];
    if (separator != ' ' && separator != '\n') return 0;
    /* If a sign or another blank comes next, looking at a whole chunk would be wasted work. */
    if (text->next[1] < '0') return 0;

    const size_t count = read_row(text, separator, values, room);
    if (separator == '\n') text->line += count;
    return count;
}

#else
#define read_many(text, values, room) 0
#endif

enum { INT64_DIGITS = 19 };

/* Reads the blanks and the integer that come next, or leaves the text as it was and is false. */
static inline bool read_integer(Text *text, bool allow_negative, int64_t *value) {
    const uint8_t *at = text->next;
    uint64_t line = text->line;
    for (; is_blank(*at); at++) {
        /* A CR on its own is a line end that only token_read() counts. */
        if (at[0] == '\r' && at[1] != '\n') return false;
        if (at[0] == '\n') line++;
    }

    const bool is_negative = allow_negative && *at == '-';
    if (is_negative) at++;

    const uint8_t *const first_digit = at;
    uint64_t magnitude = 0;
    for (; *at >= '0' && *at <= '9'; at++) magnitude = 10 * magnitude + *at - '0';

    /* Up to 19 digits fit in `magnitude`, which is unsigned. More may have wrapped round. */
    if (at == first_digit || at - first_digit > INT64_DIGITS) return false;
    if (magnitude > INT64_MAX) return false;
    if (!is_blank(*at)) return false;

    *value = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    text->next = at;
    text->line = line;
    return true;
}

size_t fast_path_read(Text *text, bool allow_negative, int64_t *values, size_t room) {
    size_t count = 0;
    while (count < room) {
        if (!read_integer(text, allow_negative, &values[count])) break;
        count++;
        count += read_many(text, values + count, room - count);
    }

    if (count > 0) text->gap_bytes = 0;
    return count;
}
