/* What a path leads to, as far as standard C can tell. */
#ifndef SOLVE_FILES_H
#define SOLVE_FILES_H

#include "failure.h"

/* Whether there is a file to read at `path`. A folder does not count. */
bool is_file(const char *path);
/* Whether there is one, and it starts with `bytes`. */
bool file_starts_with(const char *path, const char *bytes);
/* Its first line with the line end, as far as that fits. Empty if there is no such file. */
Phrase first_line_of(const char *path);

bool is_folder(const char *path);
/* For a folder that was given in place of a FILE: adds to the failure how to name its cases. */
void advise_on_folder(const char *path, Failure *failure);

#endif
