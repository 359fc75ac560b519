/* Remembers inputs by their checksums, so that a program is not given the same one twice. */
#ifndef SOLVE_SEEN_H
#define SOLVE_SEEN_H

#include <stdbool.h>

#include "integers.h"

enum { MOST_SEEN = 512 }; /* More inputs than a test can make. */

typedef struct {
    uint64_t checksums[MOST_SEEN];
    size_t count;
} Seen;

/* Adds the input. False if it was there already. */
bool seen_add(Seen *seen, Integers input);

#endif
