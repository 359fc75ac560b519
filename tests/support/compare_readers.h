#ifndef SOLVE_COMPARE_READERS_H
#define SOLVE_COMPARE_READERS_H

#include <stdbool.h>

#include "integers.h"

typedef struct {
    bool agree; /* On the verdict, the values read, and the line of any fault. */
    bool accepted;
    Integers values; /* The caller frees the items. */
} Comparison;

/* Reads the bytes with the real reader and with the naive one. `length` is not 0. */
Comparison compare_readers(const void *bytes, size_t length, bool allow_negative);

#endif
