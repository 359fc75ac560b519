/* Finds and converts digits 16 bytes at a time, with SSE2. */
#ifndef SOLVE_DIGITS_H
#define SOLVE_DIGITS_H

#include <emmintrin.h>
#include <stddef.h>
#include <stdint.h>

enum { CHUNK_BYTES = 64, RUN_DIGITS = 16 };

/* RUN_DIGITS bytes whose last `length` are 0x0f and the others 0. Laid over text, they turn
 * characters into digits, and whatever stands before the number into leading zeros. */
static inline const uint8_t *run_mask(size_t length) {
    static const uint8_t ramp[2 * RUN_DIGITS] = {
        [RUN_DIGITS] = 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
    return ramp + length;
}

static inline __m128i load_vector(const uint8_t *at) {
    return _mm_loadu_si128((const __m128i *)(const void *)at);
}

/* The addition moves the digits to the ten lowest signed bytes, where one comparison finds them. */
static inline uint64_t digit_bits(const uint8_t *at) {
    const __m128i moved = _mm_add_epi8(load_vector(at), _mm_set1_epi8(128 - '0'));
    return (uint32_t)_mm_movemask_epi8(_mm_cmplt_epi8(moved, _mm_set1_epi8(-128 + 10)));
}

/* Bit i is set where chunk[i] is not a digit. Reads CHUNK_BYTES bytes. */
static inline uint64_t non_digit_bits(const uint8_t *chunk) {
    return ~(digit_bits(chunk) | digit_bits(chunk + 16) << 16 | digit_bits(chunk + 32) << 32 |
             digit_bits(chunk + 48) << 48);
}

/* The number spelled by the `length` digits before `end`, of the RUN_DIGITS bytes that it reads.
 * Each multiplication joins neighbours: digits into pairs, pairs into fours, fours into eights. */
static inline uint64_t run_value(const uint8_t *end, size_t length) {
    const __m128i ones =
        _mm_and_si128(load_vector(end - RUN_DIGITS), load_vector(run_mask(length)));
    const __m128i pairs = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
    const __m128i fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
    const __m128i eights =
        _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10000));
    uint64_t both = 0;
    _mm_storel_epi64((__m128i *)(void *)&both, eights);
    return (both & UINT32_MAX) * 100000000 + (both >> 32);
}

#endif
