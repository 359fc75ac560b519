/* Help for a COMMAND that is not what its author meant. */
#ifndef SOLVE_COMMAND_H
#define SOLVE_COMMAND_H

#include "failure.h"

/* The word of a command that starts at or after *rest, without its quotes. Moves *rest past it.
 * Nothing is expanded, so this is good enough for advice and for nothing else. */
Phrase take_word(const char **rest);

/* The program that COMMAND starts: all of COMMAND if that names a file, or else its first word. */
Phrase program_in(const char *command);

/* The part of a path after its last folder. */
const char *base_name(const char *path);

/* Whether the name or the first bytes are those of a source file, a script or a built program. */
bool looks_like_program(const char *path);

/* Fails if COMMAND starts with a source file, whose lines a shell would take for commands. */
bool refuse_source_file(const char *command, Failure *failure);

/* Each of these gives advice that can be pasted, or is empty if it does not apply. */

/* For a program in the current folder, which a shell does not find by its bare name. */
Phrase advice_on_path(const char *command);
/* For a file that is built but needs a runner, such as Main.class. */
Phrase advice_on_built_file(const char *path);
/* For a file that may lack the permission to be run. */
Phrase advice_on_permission(const char *path);

#endif
