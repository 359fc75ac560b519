/* All that was written to a scratch file, in memory. */
#ifndef SOLVE_CAPTURE_H
#define SOLVE_CAPTURE_H

#include "scratch.h"

typedef struct {
    char *bytes; /* A NUL follows them, and there may be others among them. The caller frees it. */
    size_t size;
} Capture;

/* Neither counts anything past the limit on a file. A file that is gone counts as empty. */
size_t captured_size(ScratchFile file);
Capture capture_read(ScratchFile file);

/* Lets strstr() search all of it, by putting a space for each NUL. Each CR becomes a line end, so
 * that a search need not allow for CRLF. */
void prepare_for_search(Capture capture);
Capture capture_read_for_search(ScratchFile file);

/* For the line that holds the byte at `offset`: where it starts, and where its line end is. */
size_t start_of_line(Capture capture, size_t offset);
size_t end_of_line(Capture capture, size_t offset);

#endif
