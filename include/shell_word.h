/* Quoting for the commands that messages suggest, so that each works when it is pasted. */
#ifndef SOLVE_SHELL_WORD_H
#define SOLVE_SHELL_WORD_H

#include "phrase.h"

/* What to type so that the shell passes on exactly `text`, as one argument, and runs none of it.
 * Empty if there is no such thing to print: the text is very long, or holds an odd character. */
Phrase shell_word(const char *text);

/* The same for a file. One whose name looks like an option gets ./ in front. */
Phrase shell_path(const char *path);

#endif
