#include "columns.h"

int width_of(int64_t value) {
    int width = value < 0 ? 2 : 1;
    for (; value / 10 != 0; value /= 10) width++;
    return width;
}

int widest_of(const int64_t *values, size_t first, size_t end) {
    int widest = 1;
    for (size_t i = first; i < end; i++) {
        const int width = width_of(values[i]);
        if (width > widest) widest = width;
    }
    return widest;
}
