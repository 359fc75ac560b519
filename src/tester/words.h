/* The words of a command or a text, and what can be told of the paths among them. */
#ifndef SOLVE_WORDS_H
#define SOLVE_WORDS_H

#include "phrase.h"

/* The word that starts at or after *rest, without its quotes. Moves *rest past it. Words are parted
 * by blanks and by the shell's operators, such as | and ;. Nothing is expanded, so a shell may read
 * the same text otherwise: quote a word again before it goes into a command. */
Phrase take_word(const char **rest);

/* The program that COMMAND starts: all of COMMAND if that names a file, or else its first word. */
Phrase program_in(const char *command);

/* What may follow the name of a folder in a path. */
#ifdef _WIN32
#define FOLDER_MARKS "/\\"
#else
#define FOLDER_MARKS "/"
#endif

/* The part of a path after its last folder. */
const char *base_name(const char *path);

bool starts_with(const char *text, const char *start);
bool has_ending(const char *path, const char *ending);

/* These two look for a whole word, so "a.c" is not found in "data.c" or "a.cpp". `at` and `from`
 * point into `text`, and the word is not empty. The second gives NULL if there is none. */
bool has_word_at(const char *text, const char *at, const char *word);
const char *find_word(const char *text, const char *from, const char *word);

/* These two go by the file's first bytes. A script is one that names its runner after #!. */
bool is_built_program(const char *path);
bool is_script(const char *path);

/* Whether it can stand in the name of a variable or a class. */
bool is_part_of_name(char character);

#endif
