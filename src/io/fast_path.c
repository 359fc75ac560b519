#include "fast_path.h"

enum { INT64_DIGITS = 19, CHUNK_BYTES = 64, RUN_DIGITS = 16 };

#if defined(__SSE2__) && defined(__GNUC__) && !defined(SOLVE_PORTABLE)

#include <emmintrin.h>

static inline __m128i load_vector(const uint8_t *at) {
    return _mm_loadu_si128((const __m128i *)(const void *)at);
}

/* The addition moves the digits to the ten lowest signed bytes, where one comparison finds them. */
static inline uint64_t digit_bits(const uint8_t *at) {
    const __m128i moved = _mm_add_epi8(load_vector(at), _mm_set1_epi8(128 - '0'));
    return (uint32_t)_mm_movemask_epi8(_mm_cmplt_epi8(moved, _mm_set1_epi8(-128 + 10)));
}

/* The number spelled by the `length` digits before `end`. A mask turns them from characters into
 * digits, and the rest of the RUN_DIGITS bytes into leading zeros. Then each multiplication joins
 * neighbours: digits into pairs, pairs into fours, fours into eights. */
static inline uint64_t run_value(const uint8_t *end, size_t length) {
    static const uint8_t masks[2 * RUN_DIGITS] = {
        [RUN_DIGITS] = 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
    const __m128i ones = _mm_and_si128(load_vector(end - RUN_DIGITS), load_vector(masks + length));
    const __m128i pairs = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
    const __m128i fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
    const __m128i eights =
        _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10000));
    uint64_t both = 0;
    _mm_storel_epi64((__m128i *)(void *)&both, eights);
    return (both & UINT32_MAX) * 100000000 + (both >> 32);
}

/* Reads what nearly every token is: a few digits between single spaces. The bytes that are not
 * digits are found a chunk at a time, so that no token waits for the one before to be measured. */
static size_t read_spaced_digits(Text *text, int64_t *values, size_t room) {
    const uint8_t *space = text->next;
    if (space[0] != ' ' || space[1] < '0') return 0; /* A sign or a blank would waste a chunk. */
    size_t count = 0;
    for (const uint8_t *chunk = space + 1;; chunk += CHUNK_BYTES) {
        uint64_t stops = ~(digit_bits(chunk) | digit_bits(chunk + 16) << 16 |
                           digit_bits(chunk + 32) << 32 | digit_bits(chunk + 48) << 48);
        for (; stops != 0; stops &= stops - 1) {
            const uint8_t *const stop = chunk + (uint32_t)__builtin_ctzll(stops);
            const size_t length = (size_t)(stop - space) - 1;
            if (*stop != ' ' || length == 0 || length > RUN_DIGITS || count == room) {
                text->next = space;
                return count;
            }
            values[count++] = (int64_t)run_value(stop, length);
            space = stop;
        }
    }
}

#else
/* Without SSE2, read_integer() is as fast as tricks on 64-bit words. */
#define read_spaced_digits(text, values, room) 0
#endif

static inline bool read_integer(Text *text, bool allow_negative, int64_t *value) {
    const uint8_t *at = text->next;
    uint64_t line = text->line, magnitude = 0;
    /* A CR on its own is a line end that only the slow path counts. */
    for (; is_blank(at[0]) && (at[0] != '\r' || at[1] == '\n'); at++) line += *at == '\n';
    const bool negative = allow_negative && *at == '-';
    const uint8_t *const start = at + negative;
    for (at = start; *at >= '0' && *at <= '9'; at++) magnitude = 10 * magnitude + *at - '0';
    const bool fits = at - start <= INT64_DIGITS && magnitude <= INT64_MAX;
    if (at == start || !fits || !is_blank(*at)) return false;
    *value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    text->next = at;
    text->line = line;
    return true;
}

size_t fast_path_read(Text *text, bool allow_negative, int64_t *values, size_t room) {
    size_t count = 0;
    while (count < room && read_integer(text, allow_negative, &values[count])) {
        count++;
        count += read_spaced_digits(text, values + count, room - count);
    }
    if (count > 0) text->gap_bytes = 0;
    return count;
}
