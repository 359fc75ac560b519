/* Finds and converts digits many bytes at a time: with SSE2 where the compiler offers it, and in
 * 64-bit words elsewhere or when SOLVE_PORTABLE is defined. */
#ifndef SOLVE_DIGITS_H
#define SOLVE_DIGITS_H

#include <stddef.h>
#include <stdint.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

enum { CHUNK_BYTES = 64, RUN_DIGITS = 16 };

/* Bit i is set where chunk[i] is not a digit. Reads CHUNK_BYTES bytes. */
static inline uint64_t non_digit_bits(const uint8_t *chunk);
/* The number spelled by the `length` digits before `end`. Reads the RUN_DIGITS bytes before `end`,
 * and `length` is at most that. */
static inline uint64_t run_value(const uint8_t *end, size_t length);

/* The position of the lowest set bit. `bits` is not 0. */
static inline size_t lowest_bit(uint64_t bits) {
#if defined(__GNUC__) && !defined(SOLVE_PORTABLE)
    return (uint32_t)__builtin_ctzll(bits);
#else
    /* Counts the bits below it by adding neighbours, in fields of 2, 4, 8 and then 64 bits. */
    uint64_t sums = (bits - 1) & ~bits;
    sums -= sums >> 1 & EACH_BYTE(0x55);
    sums = (sums & EACH_BYTE(0x33)) + (sums >> 2 & EACH_BYTE(0x33));
    sums = (sums + (sums >> 4)) & EACH_BYTE(0x0f);
    return (size_t)(sums * EACH_BYTE(1) >> 56);
#endif
}

/* RUN_DIGITS bytes whose last `length` are 0x0f and the others 0. Laid over text, they turn
 * characters into digits, and whatever stands before the number into leading zeros. */
static inline const uint8_t *run_mask(size_t length) {
    static const uint8_t ramp[2 * RUN_DIGITS] = {
        [RUN_DIGITS] = 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
    return ramp + length;
}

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

static inline uint64_t non_digit_bits(const uint8_t *chunk) {
    return ~(digit_bits(chunk) | digit_bits(chunk + 16) << 16 | digit_bits(chunk + 32) << 32 |
             digit_bits(chunk + 48) << 48);
}

/* Each multiplication joins neighbours: digits into pairs, pairs into fours, fours into eights. */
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

#else

/* The first byte goes lowest whatever the byte order, and compilers make this a single load. */
static inline uint64_t load_word(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline uint64_t non_digit_bits(const uint8_t *chunk) {
    uint64_t bits = 0;
    for (size_t i = 0; i < CHUNK_BYTES; i += 8) {
        /* Only digits become 0..9, and the addition carries anything larger into the top bit. */
        const uint64_t word = load_word(chunk + i) ^ EACH_BYTE('0');
        const uint64_t tops =
            (((word & EACH_BYTE(0x7f)) + EACH_BYTE(0x80 - 10)) | word) & EACH_BYTE(0x80);
        /* Multiplying by every seventh power of two lines the top bits up in the last byte. */
        bits |= tops * UINT64_C(0x0002040810204081) >> 56 << i;
    }
    return bits;
}

/* Each multiplication joins neighbours: digits into pairs, pairs into fours, fours into eights. */
static inline uint64_t word_value(const uint8_t *at, const uint8_t *mask) {
    const uint64_t ones = load_word(at) & load_word(mask);
    const uint64_t pairs = ones * (10 << 8 | 1) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
    const uint64_t fours = pairs * (100 << 16 | 1) >> 16 & UINT64_C(0x0000ffff0000ffff);
    return fours * (UINT64_C(10000) << 32 | 1) >> 32;
}

static inline uint64_t run_value(const uint8_t *end, size_t length) {
    const uint8_t *const mask = run_mask(length);
    const uint64_t low = word_value(end - 8, mask + 8);
    return length < 8 ? low : word_value(end - RUN_DIGITS, mask) * 100000000 + low;
}

#endif
#endif
