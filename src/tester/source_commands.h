/* Fills in the commands that build and start a source file, from the patterns in languages.c. */
#ifndef SOLVE_SOURCE_COMMANDS_H
#define SOLVE_SOURCE_COMMANDS_H

#include "source.h"

/* The `file_word` for a command that is run, and for one that is printed. */
Phrase word_for_copy(const Source *source);
Phrase word_to_show(const Source *source);

/* What the user has set the compiler's variable to, or else its usual name. */
const char *compiler_of(const Source *source);

/* A compiler is one path, or else several words, as in CC='ccache gcc'. Each is quoted, so none is
 * read as code. Empty if that cannot be done. */
Phrase words_of_compiler(const char *compiler);

/* Putting a command together */

void add_text(CommandLine *line, const char *text);

/* Fails if the line is cut. */
bool is_whole(const CommandLine *line, Failure *failure);

/* The warnings that the judge's build asks for, or NULL. */
const char *warning_flags_of(const Source *source);

/* Adds the words that start the compiler from the build folder, and a space. */
void add_compiler(CommandLine *line, const Source *source);

/* Adds the compiler's arguments. The judge's flags come first, and then `more_flags`, in which any
 * place may be NULL. */
void add_arguments(CommandLine *line, const Source *source, const Texts more_flags,
                   const char *file_word, const char *program);

/* Adds both of the above, to build the copy of the source. */
void add_build(CommandLine *line, const Source *source, const Texts more_flags,
               const char *program);

/* The judge's build as a report shows it. */
CommandLine build_to_show(const Source *source);

/* The command that starts the source's program with the runner of that name. */
CommandLine command_of_runner(const Source *source, const Tool *runner, const char *name,
                              const char *file_word);

#endif
