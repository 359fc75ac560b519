/* Text that was captured in a file, such as what a program wrote, and the lines in it. */
#ifndef SOLVE_RUN_CAPTURE_H
#define SOLVE_RUN_CAPTURE_H

#include <stddef.h>

/* The limit on each file that the program writes. */
enum { FILE_LIMIT_MIB = 16, FILE_LIMIT_BYTES = FILE_LIMIT_MIB << 20 };

/* All that a file holds, in memory. */
typedef struct {
    char *bytes; /* A NUL follows them, and there may be others among them. The caller frees it. */
    size_t size;
} Capture;

/* Neither counts anything past the limit on a file. A file that is gone counts as empty. */
size_t size_of_file(const char *path);
Capture capture_read_path(const char *path);

/* Lets strstr() search all of it, by putting a space for each NUL. Each CR becomes a line end, so
 * that a search need not allow for CRLF. */
void prepare_for_search(Capture capture);

/* For the line that holds the byte at `offset`: where it starts, and where its line end is. */
size_t start_of_line(Capture capture, size_t offset);
size_t end_of_line(Capture capture, size_t offset);

/* A copy of the line that starts at `start`, without its line end. The caller frees it. */
char *copy_of_line(Capture capture, size_t start);

#endif
