/* The fast path from text to integers, for plain digits between plain blanks. */
#ifndef SOLVE_FAST_PATH_H
#define SOLVE_FAST_PATH_H

#include "text.h"

/* Reads up to `room` integers and returns how many. It never refuses: it stops after the last token
 * that it is sure of and leaves the next to token_read(). The text must be just past a token. */
size_t fast_path_read(Text *text, bool allow_negative, int64_t *values, size_t room);

#endif
