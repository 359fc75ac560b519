/* A judge is a site that people submit to. Each problem lists its judges, a row each. */
#ifndef SOLVE_JUDGE_H
#define SOLVE_JUDGE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "phrase.h"

/* What the class that has Java's main method must be called. */
typedef enum { CLASS_ANY, CLASS_MAIN, CLASS_AS_FILE } ClassRule;

/* Since gcc 14, and in recent clang, four old warnings of C are errors. These flags make any
 * compiler take them as an older one does, or as a newer one. */
#define LENIENT_C                                                                                  \
    " -Wno-error=implicit-function-declaration -Wno-error=incompatible-pointer-types"              \
    " -Wno-error=int-conversion -Wno-error=implicit-int"
#define STRICT_C                                                                                   \
    " -Werror=implicit-function-declaration -Werror=incompatible-pointer-types"                    \
    " -Werror=int-conversion -Werror=implicit-int"

/* What a judge does with a source file in one language. What is left out is as with no judge, or
 * for a limit, as for any other program. The flags may have the blanks that languages.h lists. */
typedef struct {
    const char *language; /* Its name in src/tester/languages.c. NULL ends a list. */

    /* The judge's own flags come first. The others are plainer, for a compiler that is too old. */
    Texts build_flags;
    const char *run_flags;
    const char *run_arguments;   /* These follow the file, and so go to the program itself. */
    const char *added_variables; /* In place of those that the judge gives every program. */
    /* A file with any of these is run once before the cases, with the first word as argument. */
    Texts first_run_words;

    const char *version; /* Of its compiler or runner, such as "gcc 15.2", if that is known. */
    const char *syntax_version; /* The same as the language's check of syntax wants it. */

    /* What this judge has besides the language's own, as a list of source_libraries.h. */
    const char *libraries;
    const char *library_folder; /* In which people keep those beside their file. */

    ClassRule class_rule;
    uint32_t memory_mb;
    double seconds;
    const char *note_on_time; /* What else to say when such a program is too slow. */
    uint32_t runner_stack_mb; /* If the judge sets the size of a runner's own stack, that size. */

    bool is_strict;      /* Whether the flags are those of STRICT_C. */
    bool is_not_offered; /* Whether the judge is known not to have the language at all. */
} LanguageRules;

typedef struct {
    const char *option_value; /* What follows --judge, in lower case. */
    const char *name;
    const char *caveat;      /* Why its real rules may differ from these, or NULL. */
    const char *form_option; /* The form of answer that it wants, or NULL for the default. */

    double seconds;
    uint32_t memory_mb;
    uint32_t stack_mb;
    uint32_t source_bytes; /* The largest file that it takes. */

    bool takes_any_layout;
    bool compares_bytes; /* So it minds even CRLF and a missing final newline. */
    bool rejects_stderr;
    bool rejects_warnings;
    Texts untested_shapes;       /* Kinds of input that it never gives. */
    const char *added_variables; /* NAME=VALUE for each, with spaces between them. May be NULL. */

    const LanguageRules *languages; /* May be NULL. */
} Judge;

/* The option of the form that the judge wants, which is "" for the default. */
static inline const char *form_option_of(const Judge *judge) {
    return judge->form_option ? judge->form_option : "";
}

/* Whether the judge is known not to give inputs of the shape with this name. */
static inline bool judge_leaves_out(const Judge *judge, const char *shape_name) {
    for (size_t i = 0; has_text(judge->untested_shapes, i); i++) {
        if (strcmp(judge->untested_shapes[i], shape_name) == 0) return true;
    }
    return false;
}

/* `judge` may be NULL, and so may `language`, for a program that is no source file. A judge's own
 * limits and variables are filled in where the language has none. */
static inline LanguageRules rules_for_language(const Judge *judge, const char *language) {
    LanguageRules rules = {0};
    if (!judge) return rules;

    for (const LanguageRules *row = judge->languages; row && row->language; row++) {
        if (language && strcmp(row->language, language) == 0) rules = *row;
    }

    if (rules.seconds == 0) rules.seconds = judge->seconds;
    if (rules.memory_mb == 0) rules.memory_mb = judge->memory_mb;
    if (!rules.added_variables) rules.added_variables = judge->added_variables;
    return rules;
}

#endif
