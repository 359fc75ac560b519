/* Reads the input that all the problems share: a count N, then N integers, then nothing. */
#ifndef SOLVE_READER_H
#define SOLVE_READER_H

#include "integers.h"
#include "text.h"

enum { MAX_COUNT = 100000000 };

/* The caller frees values->items, after a failure too. */
bool read_input(Text *text, bool allow_negative, Integers *values, Failure *failure);

/* The same for the file at `path`, or stdin for "-". `checksum` is as for text_open(). */
bool read_input_file(const char *path, bool allow_negative, Integers *values, uint64_t *checksum,
                     Failure *failure);

/* Fails if any token follows the last of `count` values. */
bool read_input_end(Text *text, size_t count, Failure *failure);

#endif
