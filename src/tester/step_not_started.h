/* Tells a program that never started from one that started and then failed, and helps with a
 * COMMAND that is not what its author meant. */
#ifndef SOLVE_STEP_NOT_STARTED_H
#define SOLVE_STEP_NOT_STARTED_H

#include "step_trial.h"

/* Whether the name or the first bytes are those of a source file, a script or a built program. */
bool looks_like_program(const char *path);

/* Fails if a shell would misread COMMAND: if it is a folder, whose name would be taken for code,
 * or starts with a source file, whose lines would be. */
bool refuse_command(const char *command, Failure *failure);

/* For a program in the current folder, which a shell does not find by its bare name. Empty for any
 * other COMMAND. */
Phrase advice_on_path(const char *command);

/* Whether stderr starts with a message from the shell, which in any language starts with its name.
 */
bool shell_has_complained(const Trial *trial);

/* Why the program did not start and what to change, or empty if it did start. The trial has its
 * verdict, and its scratch files are still there. */
Phrase why_not_started(const char *command, const Trial *trial);

#endif
