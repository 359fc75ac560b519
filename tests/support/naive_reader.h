/* The input rules once more, a byte at a time and sharing no code with src/io/, as an oracle. */
#ifndef SOLVE_NAIVE_READER_H
#define SOLVE_NAIVE_READER_H

#include <stdbool.h>

#include "integers.h"

typedef struct {
    bool accepted;
    Integers values; /* Those read before any fault. The caller frees the items. */
    uint64_t line;   /* Where the fault is, or 0 for broken UTF-16. */
} NaiveReading;

NaiveReading naive_read(const uint8_t *bytes, size_t length, bool allow_negative);

/* Moves *at past one character and returns that character. At a byte that is not UTF-8, it moves
 * past that byte and returns -1. */
int32_t naive_next_utf8(const uint8_t **at, const uint8_t *end);

#endif
