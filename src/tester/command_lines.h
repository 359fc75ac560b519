/* Fills in the commands that build and start a source file, from the patterns in languages.c. */
#ifndef SOLVE_COMMAND_LINES_H
#define SOLVE_COMMAND_LINES_H

#include "tester.h"

Phrase arguments_of(const Tester *tester, const Tool *tool, const char *flags,
                    const char *file_word);
Phrase build_command(const Tester *tester, const char *more_flags, const char *file_word);

/* The `file_word` for a command that is run, and for one that is printed. */
Phrase word_for_copy(const Source *source);
Phrase word_to_show(const Tester *tester);

const char *compiler_of(const Source *source);
Phrase words_of_setting(const char *setting);

#endif
