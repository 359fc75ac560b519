/* A source file, and the way from there to the command that starts its program. */
#ifndef SOLVE_SOURCE_H
#define SOLVE_SOURCE_H

#include "clues_compiler.h"
#include "clues_crash.h"
#include "clues_warnings.h"
#include "languages.h"
#include "outcome.h"
#include "run_folder.h"

/* Sets of flags for a compiler, each plainer than the one before, and the one that is in use. */
typedef struct {
    const char *const *choices; /* As in a Texts. */
    size_t chosen;
} Flags;

/* A command for the shell, which may be longer than a Phrase. */
typedef struct {
    char text[4096];
    bool is_cut; /* Some of it did not fit, so it must not be run. */
} CommandLine;

/* What has come of the second build of a source in C or C++. */
typedef struct {
    bool is_made;
    bool has_sanitizers;
    const char *gap; /* A note on the checks that are missing, or NULL if none is. */
} CheckedBuild;

/* The source file that COMMAND names. For any other COMMAND the language is `unknown_language`, and
 * nothing but `rules` is filled in. */
typedef struct {
    /* What the test has chosen. */
    Rules test_rules;
    uint32_t memory_limit_mb; /* 0 if there is none. */
    uint32_t stack_mb;        /* What the program really gets. */
    uint32_t ceiling_mb;      /* The memory at which a build is stopped. */

    const char *path;
    const Language *language;
    LanguageRules rules; /* The judge's, for that language. */
    SourceNames names;
    Capture text;
    Phrase class_name;       /* For Java. */
    bool has_library_folder; /* Whether the judge's library lies beside it. */

    /* For the report. Each is empty if there is no such step. */
    CommandLine shown_build, shown_run;

    CompilerKind compiler_kind; /* For C and C++. */
    Flags flags;                /* Those of the judge's build. */
    Messages messages;          /* What the compiler said. */
    Outcome outcome;            /* A compile error, or else NO_VERDICT. */
    bool has_too_new_syntax;    /* That is the compile error, which names the judge's version. */
    CommandLine command;        /* What starts the program, in the build folder. */
    Errors first_run_errors;    /* What the first run wrote on stderr. */
    Phrase lack_in_first_run;   /* Advice on a library that it missed, or empty. */
    Phrase note_on_first_run;   /* Says that it was stopped, or is empty. */

    Warnings warnings;
    CheckedBuild checked;
} Source;

/* Whether the judge rejects the source for any message from its compiler. */
static inline bool minds_warnings(const Source *source) {
    return source->test_rules.judge && source->test_rules.judge->rejects_warnings;
}

bool is_source_file(const char *command);

/* Reads the file. The caller frees its text. */
void load_source(Source *source, const char *path);

/* Call this once the rules and the limits are filled in. It gives the source its command, or a
 * compile error. Fails if this machine cannot build it. */
bool build_source(Source *source, Failure *failure);

#endif
