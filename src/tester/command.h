/* Help for a COMMAND that is not what its author meant. */
#ifndef SOLVE_COMMAND_H
#define SOLVE_COMMAND_H

#include "failure.h"

/* Whether there is a file to read at `path`, and not a folder. */
bool names_file(const char *path);
/* Whether the name or the first bytes are those of a source file, a script or a built program. */
bool is_program(const char *path);
/* Fails if it starts with a source file, whose lines a shell would take for commands. */
bool refuse_source_file(const char *command, Failure *failure);
/* How to name the file that it starts with, if that is in the current folder. Otherwise empty. */
Phrase advice_on_path(const char *command);

#endif
