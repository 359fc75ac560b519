/* A number that stands for a sequence, so that two sequences can be compared without keeping
 * either. Different ones get the same number only by a very rare accident. */
#ifndef SOLVE_CHECKSUM_H
#define SOLVE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* Each returns the checksum of what `sum` stood for with more added. A checksum starts at 0. */

static inline uint64_t checksum_add(uint64_t sum, uint64_t item) {
    const uint64_t mixed = (sum + item + 1) * UINT64_C(0xbf58476d1ce4e5b9);
    return mixed ^ (mixed >> 32);
}

static inline uint64_t checksum_add_bytes(uint64_t sum, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) sum = checksum_add(sum, ((const uint8_t *)bytes)[i]);
    return sum;
}

#endif
