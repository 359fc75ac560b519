/* All that --test knows of the languages that people write in. Another language is another row. */
#ifndef SOLVE_LANGUAGES_H
#define SOLVE_LANGUAGES_H

#include <stdint.h>

#include "phrase.h"

/* What a compiler is told to call the judge's build, the checked one, and an experiment's. */
#ifdef _WIN32
#define BUILT_PROGRAM "mine.exe"
#define CHECKED_PROGRAM "checked.exe"
#define CHANGED_PROGRAM "changed.exe"
#else
#define BUILT_PROGRAM "mine"
#define CHECKED_PROGRAM "checked"
#define CHANGED_PROGRAM "changed"
#endif

/* A compiler or a runner. Its arguments may have these blanks, which source_commands.c fills in:
 *
 *     {flags}                               the judge's, which may have the blanks below
 *     {file}  {class}                       the source file, and the class to start
 *     {program}                             what to call the program that is built
 *     {stack_mb} {stack_kb} {stack_bytes}   the size of the stack
 *     {heap_mb}                             the memory limit
 */
typedef struct {
    Texts names; /* The usual one first. A runner's others are tried if that is missing. */
    const char *arguments; /* NULL if the language has no such tool. */
    const char *variable;  /* With which the user can choose another, or NULL. */
    const char *package;   /* What to install. */
} Tool;

/* A second runner for a language, which a file chooses with its #! line. */
typedef struct {
    const char *name; /* What the program on that line starts with. NULL if there is none. */
    Tool runner;
    const char *libraries; /* What only this one has. */
    const char *advice;    /* For a file that needs one of those. */
} OtherRunner;

enum { MOST_WORDINGS = 6 };

/* Two texts that go on either side of a number or a name. */
typedef struct {
    const char *before, *after;
} Around;

/* The compilers of C and C++ that need flags of their own. A new gcc is version 14 or later. */
typedef enum { OLD_GCC, NEW_GCC, CLANG, COMPILER_KINDS } CompilerKind;

/* What makes one of them give the verdict of a judge's gcc. Each may be NULL. */
typedef struct {
    const char *always;
    const char *lenient;  /* Unless the judge is strict with old C. */
    const char *warnings; /* For a judge that rejects any warning. */
} FlagsForKind;

typedef struct {
    const char *name; /* NULL ends the table. */

    /* How to get from a source file to a running program. With no runner, it is BUILT_PROGRAM. */
    Texts source_endings;
    Tool compiler;
    Texts default_flags; /* The compiler's, where the judge has none. They are as in judge.h. */
    const char *empty_program; /* The least that the compiler builds. */
    FlagsForKind flags_for[COMPILER_KINDS];
    Tool runner;
    const char *run_flags_with_no_judge; /* May be NULL. */
    OtherRunner other;

    /* The variables that would make it run otherwise than on a judge, with spaces between them.
     * Those that say where libraries are stay out of this list. */
    const char *dropped_variables;

    /* A program for the runner. Given a file and a version, it prints "FILE:LINE: error: CAUSE" if
     * the syntax is too new for that version. */
    const char *syntax_check;

    /* What every judge has, but a student's machine may lack. It is a list as in
     * source_libraries.h. */
    const char *libraries;
    const char *advice_on_library;
    const char *library_folder_flag;       /* Makes the compiler look in the current folder. */
    Around missing_library[MOST_WORDINGS]; /* Around the name of one that was not found. */
    Around missing_file;                   /* The same for what can only be a file of the user's. */

    /* Files that are built, but still need a runner. Each is NULL if there is no such thing. */
    const char *class_ending;
    const char *archive_ending;

    /* A mark is a text to search for in what was written. In it, \n is a line's start or end. */

    Texts runner_names;             /* Without any version number. */
    Texts missing_marks;            /* The runner did not find the program that it was given. */
    Texts encoding_marks;           /* The source is not UTF-8. */
    const char *wrong_class_mark;   /* Follows a public class that is not named as its file. */
    const char *start_failure_mark; /* Why the runner cannot start, if its first line is vague. */

    Texts error_marks;   /* The line names the error that a program met. */
    Texts frame_marks;   /* The line is a frame: one of the calls that led to the error. */
    Texts library_marks; /* That frame is not in the user's own file. */

    Texts no_memory_marks;        /* It could get no more memory. */
    const char *advice_on_speed;  /* The slow ways that beginners take, and the quick ones. */
    const char *note_on_start_up; /* What else may make it late on any input. */

    const char *advice_on_status; /* The answers are right, but the exit status is not 0. */

    /* For finding the line of a mistake. Both are added to the judge's flags. */
    const char *warning_flags;  /* They bring the warnings that clues_warnings.c looks for. */
    const char *checking_flags; /* For the checked build. source_checked.c has the others. */

    const char *overflow_mark; /* The stack was full. */
    Around advice_on_stack;    /* Around a size, how to raise the language's own limit. */
    const char *advice_on_stack_in_source; /* For a source file, since no judge takes an option. */
    uint32_t units_for_a_mb;               /* Turns the MB of the stack into that size. */
    bool has_own_stack;                    /* Its runner does not use the one that we give it. */

    /* A judge's flags only hold a newer compiler back, so an older one does not need them. */
    bool flags_only_limit_version;

    bool is_sanitizer; /* The row is no language, but has the marks of the sanitizers. */
} Language;

extern const Language languages[];

static inline bool can_be_checked(const Language *language) {
    return language->checking_flags != NULL;
}

/* For a COMMAND that is no source file, and so may start anything. Its name is NULL. */
extern const Language unknown_language;

/* What to add to an error, which is "" unless it says that the source is not UTF-8. */
static inline const char *remark_on_encoding(const Language *language, const char *error) {
    return holds_mark(error, language->encoding_marks) ? "; save the file as UTF-8" : "";
}

/* Both are NULL if the name is not that of a source file. The ending is spelled as in the table. */
const Language *language_of_source(const char *path);
const char *ending_of_source(const char *path);

/* Whether a program such as python3.11 is one of the language's runners. */
bool is_runner_of(const Language *language, const char *program_name);

#endif
