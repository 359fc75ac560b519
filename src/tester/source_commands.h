/* Fills in the commands that build and start a source file, from the patterns in languages.c. */
#ifndef SOLVE_SOURCE_COMMANDS_H
#define SOLVE_SOURCE_COMMANDS_H

#include "source.h"

/* A tool's arguments with their blanks filled in. `flags` may be NULL. */
Phrase arguments_of(const Source *source, const char *pattern, const char *flags,
                    const char *file_word);

/* The same for the compiler, with the judge's flags and then `more_flags`, which may be NULL. */
Phrase compiler_arguments(const Source *source, const char *more_flags, const char *file_word,
                          const char *program);

/* The `file_word` for a command that is run, and for one that is printed. */
Phrase word_for_copy(const Source *source);
Phrase word_to_show(const Source *source);

/* What the user has set the compiler's variable to, or else its usual name. */
const char *compiler_of(const Source *source);

/* A compiler is one path, or else several words, as in CC='ccache gcc'. Each is quoted, so none is
 * read as code. Empty if that cannot be done. */
Phrase words_of_compiler(const char *compiler);

/* It has room for two builds, which a Phrase has not. */
typedef struct {
    char text[4 * sizeof(Phrase)];
} CommandLine;

void add_text(CommandLine *line, const char *text);

/* Both add a call of the compiler. The second builds the copy of the source. */
void add_compiler(CommandLine *line, const Source *source, const char *arguments);
void add_build(CommandLine *line, const Source *source, const char *more_flags,
               const char *program);

#endif
