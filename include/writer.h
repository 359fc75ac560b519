/* Integers to bytes. */
#ifndef SOLVE_WRITER_H
#define SOLVE_WRITER_H

#include <stdio.h>

#include "failure.h"
#include "integers.h"

/* Writes the values with `separator` between them and a newline at the end. */
void write_integers(FILE *out, Integers values, char separator);
/* Writes their count on one line and the values on the next. */
void write_input(FILE *out, Integers values);

/* Flushes `out`, and fails if this or any earlier write to it did. */
bool finish_writing(FILE *out, Failure *failure);

/* Columns that it takes to print a value, and the widest of several. */
int width_of(int64_t value);
int widest_of(Integers values);

#endif
