#include "source_commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "run_platform.h"
#include "shell_word.h"
#include "words.h"

enum {
    LEAST_HEAP_MB = 16,
    HEAP_MB_WITH_NO_LIMIT = 1024,
    LONGEST_COMPILER = 300,
};

/* The pattern with `value` in place of the blank, if it has that blank. */
static Phrase fill_blank(Phrase pattern, const char *blank, const char *value) {
    const char *const at = strstr(pattern.text, blank);
    if (!at) return pattern;

    const int length_before = (int)(at - pattern.text);
    return phrase("%.*s%s%s", length_before, pattern.text, value, at + strlen(blank));
}

static Phrase fill_number(Phrase pattern, const char *blank, uint32_t number) {
    return fill_blank(pattern, blank, phrase("%" PRIu32, number).text);
}

static uint32_t heap_mb(const Source *source) {
    const uint32_t limit_mb = source->memory_limit_mb;
    if (limit_mb == 0) return HEAP_MB_WITH_NO_LIMIT;
    return limit_mb > LEAST_HEAP_MB ? limit_mb : LEAST_HEAP_MB;
}

/* The file goes in last, so that nothing in its name is taken for a blank. */
Phrase arguments_of(const Source *source, const char *pattern, const char *flags,
                    const char *file_word) {
    const Phrase spaced_flags = flags && flags[0] != '\0' ? phrase("%s ", flags) : NO_PHRASE;
    Phrase arguments = fill_blank(phrase("%s", pattern), "{flags} ", spaced_flags.text);

    const uint32_t stack_mb = source->stack_mb;
    arguments = fill_number(arguments, "{stack_mb}", stack_mb);
    arguments = fill_number(arguments, "{stack_kb}", stack_mb * 1000); /* Some is left spare. */
    arguments = fill_number(arguments, "{stack_bytes}", stack_mb << 20);
    arguments = fill_number(arguments, "{heap_mb}", heap_mb(source));

    arguments = fill_blank(arguments, "{class}", shell_word(source->class_name.text).text);
    return fill_blank(arguments, "{file}", file_word);
}

Phrase word_for_copy(const Source *source) {
    return shell_word(source->names.copy.text);
}

/* A report shows the commands with the user's own file in them, so that they can be pasted. But
 * where the judge's name for the file decides the name of a class, that name is shown. */
Phrase word_to_show(const Source *source) {
    const Phrase own_path = shell_path(source->path);
    const bool is_class = source->language->class_ending != NULL;
    return is_class || is_empty(&own_path) ? word_for_copy(source) : own_path;
}

const char *compiler_of(const Source *source) {
    const Tool *const compiler = &source->language->compiler;
    const char *const chosen = compiler->variable ? getenv(compiler->variable) : NULL;
    return chosen && chosen[0] != '\0' ? chosen : compiler->names[0];
}

Phrase words_of_compiler(const char *compiler) {
    if (is_file(compiler)) return shell_word(compiler);

    Phrase words = NO_PHRASE;
    while (*compiler) {
        const Phrase word = take_word(&compiler);
        if (is_empty(&word)) continue;

        const Phrase quoted = shell_word(word.text);
        const Phrase spaced = phrase("%s%s", is_empty(&words) ? "" : " ", quoted.text);
        if (is_empty(&quoted)) return NO_PHRASE;
        if (!append_whole(words.text, LONGEST_COMPILER, spaced.text)) return NO_PHRASE;
    }
    return words;
}

/* `more` may be NULL. */
static Phrase with_more_flags(Phrase flags, const char *more) {
    if (!more) return flags;
    return phrase("%s%s%s", flags.text, is_empty(&flags) ? "" : " ", more);
}

Phrase compiler_arguments(const Source *source, const char *more_flags, const char *file_word,
                          const char *program) {
    Phrase flags = with_more_flags(NO_PHRASE, source->flags.choices[source->flags.chosen]);

    const FlagsForKind for_kind = source->language->flags_for[source->compiler_kind];
    flags = with_more_flags(flags, for_kind.always);
    if (!source->rules.is_strict) flags = with_more_flags(flags, for_kind.lenient);

    if (source->has_library_folder) {
        flags = with_more_flags(flags, source->language->library_folder_flag);
    }
    flags = with_more_flags(flags, more_flags);

    const Tool *const compiler = &source->language->compiler;
    const Phrase pattern = fill_blank(phrase("%s", compiler->arguments), "{program}", program);
    return arguments_of(source, pattern.text, flags.text, file_word);
}

void add_text(CommandLine *line, const char *text) {
    append_whole(line->text, sizeof line->text, text);
}

void add_compiler(CommandLine *line, const Source *source, const char *arguments) {
    const Phrase compiler = program_in(compiler_of(source));
    const bool is_relative_path = strchr(compiler.text, '/') && compiler.text[0] != '/';
    const char *const folder = is_relative_path ? platform.first_folder : "";

    add_text(line, phrase("%s%s ", folder, words_of_compiler(compiler_of(source)).text).text);
    add_text(line, arguments);
}

void add_build(CommandLine *line, const Source *source, const char *more_flags,
               const char *program) {
    const Phrase arguments =
        compiler_arguments(source, more_flags, word_for_copy(source).text, program);
    add_compiler(line, source, arguments.text);
}
