#include "columns.h"

#include <inttypes.h>
#include <stdio.h>

int width_of(int64_t value) {
    return snprintf(NULL, 0, "%" PRId64, value);
}

/* The widest value is either the least or the greatest. */
int widest_of(const int64_t *values, size_t first, size_t end) {
    int64_t least = 0;
    int64_t greatest = 0;
    for (size_t i = first; i < end; i++) {
        if (values[i] < least) least = values[i];
        if (values[i] > greatest) greatest = values[i];
    }
    return width_of(least) > width_of(greatest) ? width_of(least) : width_of(greatest);
}
