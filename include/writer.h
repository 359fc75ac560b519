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

/* Whether the rest of the file is, byte for byte, what write_integers() would write. */
bool file_holds_integers(FILE *file, Integers values, char separator);
/* The checksum of the bytes that write_input() would write. */
uint64_t checksum_of_input(Integers values);

#endif
