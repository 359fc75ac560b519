/* Text that was captured in a file, such as what a program wrote, and the lines in it. */
#ifndef SOLVE_RUN_CAPTURE_H
#define SOLVE_RUN_CAPTURE_H

#include <stddef.h>
#include <stdint.h>

/* The limit on each file that the program writes. */
enum { FILE_LIMIT_MIB = 16, FILE_LIMIT_BYTES = FILE_LIMIT_MIB << 20 };

/* All that a file holds, in memory. */
typedef struct {
    char *bytes; /* A NUL follows them, and there may be others among them. The caller frees it. */
    size_t size;
} Capture;

/* A file that is gone counts as empty. Nothing past the limit on a file is read. */
size_t size_of_file(const char *path);
Capture capture_read_path(const char *path);

/* Lets strstr() search all of it, by putting a space for each NUL. Each CR becomes a line end, so
 * that a search need not allow for CRLF. */
void prepare_for_search(Capture capture);
/* The same on a copy, which the caller frees. */
Capture copy_for_search(Capture capture);

/* Stands for an offset where nothing was found. It is greater than any real one. */
#define NOWHERE SIZE_MAX

/* The offset of the next `mark` from `from` on. A line end that starts the mark is left out, as it
 * belongs to the line before. */
size_t find_mark(Capture text, size_t from, const char *mark);

/* For the line that holds the byte at `offset`: where it starts, and where its line end is. */
size_t start_of_line(Capture capture, size_t offset);
size_t end_of_line(Capture capture, size_t offset);

/* Lines are counted from 1. The size of the text if it has no such line. */
size_t start_of_numbered_line(Capture capture, size_t number);

/* A copy of the line that starts at `start`, without its line end. The caller frees it. */
char *copy_of_line(Capture capture, size_t start);

#endif
