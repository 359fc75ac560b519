/* What the quoting function promises, checked with no code from src/io/. */
#ifndef SOLVE_PRINTABLE_H
#define SOLVE_PRINTABLE_H

#include <stdbool.h>

/* Whether the string is valid UTF-8 with no control, line break or direction mark in it. */
bool is_printable(const char *string);

#endif
