/* Widths that make the lines of --explain line up. */
#ifndef SOLVE_COLUMNS_H
#define SOLVE_COLUMNS_H

#include <stddef.h>
#include <stdint.h>

/* How many characters it takes to print the value. It is an int, as printf's * wants. */
int width_of(int64_t value);
/* The same for the widest of the values at first..end-1. */
int widest_of(const int64_t *values, size_t first, size_t end);

#endif
