/* All that --test knows of the languages that people write in. Another language is another row. */
#ifndef SOLVE_LANGUAGES_H
#define SOLVE_LANGUAGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_TEXTS = 12 };

/* A list of texts. The places that it does not use are NULL, but it may use them all. */
typedef const char *Texts[MOST_TEXTS];

static inline bool has_text(const Texts texts, size_t index) {
    return index < MOST_TEXTS && texts[index] != NULL;
}

/* Two texts that go on either side of a name or a number. */
typedef struct {
    const char *before, *after;
} Around;

typedef struct {
    const char *name; /* NULL ends the table. */

    /* How to get from a source file to a program. A language has `build` or `runner`. */
    Texts source_endings;
    Around build;       /* Around the file's name, the command that makes ./mine. */
    const char *runner; /* The command that runs the file. */

    /* Files that are built, but still need a runner. Each is NULL if there is no such thing. */
    const char *class_ending;
    const char *archive_ending;

    /* A mark is a text to search for in what was written. In it, \n is a line's start or end. */

    Texts runner_names;  /* Without any version number. */
    Texts missing_marks; /* The runner did not find the program that it was given. */
    const char *advice_on_missing_class;

    Texts error_marks;   /* The line names the error that a program met. */
    Texts frame_marks;   /* The line is a frame: one of the calls that led to the error. */
    Texts library_marks; /* That frame is not in the user's own file. */

    const char *overflow_mark; /* The stack was full. */
    Around advice_on_stack;    /* Around a size, how to raise the language's own limit. */
    uint32_t units_for_a_mb;   /* Turns the MB of the stack into that size. */
} Language;

extern const Language languages[];

bool has_ending(const char *path, const char *ending);

/* NULL if the name is not that of a source file. */
const Language *language_of_source(const char *path);

/* Whether a program such as python3.11 is one of the language's runners. */
bool is_runner_of(const Language *language, const char *program_name);

#endif
