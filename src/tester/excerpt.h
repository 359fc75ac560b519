/* The start and the end of what a program wrote, however much that is. */
#ifndef SOLVE_EXCERPT_H
#define SOLVE_EXCERPT_H

#include "failure.h"

enum { EXCERPT_HEAD = 8, EXCERPT_TAIL = 4 };

/* A long line counts as several. */
typedef struct {
    size_t length;
    char bytes[BARE_LIMIT];
} Line;

typedef struct {
    uint64_t size, line_count; /* Of the whole file. */
    Line head[EXCERPT_HEAD];
    Line tail[EXCERPT_TAIL]; /* Line i is at i % EXCERPT_TAIL. */
    Line finding;            /* The first in which a sanitizer names the fault, or an empty one. */
    uint64_t finding_at;
} Excerpt;

/* With `as_one_line`, a " / " stands for each line break but the last. */
bool excerpt_read(Excerpt *excerpt, const char *path, bool as_one_line, Failure *failure);
/* Prints the lines with `separator` between them, and a newline. */
void excerpt_print(const Excerpt *excerpt, const char *separator);

#endif
