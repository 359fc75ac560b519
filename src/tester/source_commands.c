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

/* The user's file and compiler */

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

/* A line and its blanks */

void add_text(CommandLine *line, const char *text) {
    if (!append_whole(line->text, sizeof line->text, text)) line->is_cut = true;
}

bool is_whole(const CommandLine *line, Failure *failure) {
    if (line->is_cut) return fail(failure, "the command for your file would be too long to run");
    return true;
}

/* Puts `value` in place of the blank, if the line has that blank. */
static void fill_blank(CommandLine *line, const char *blank, const char *value) {
    const CommandLine pattern = *line;
    const char *const at = strstr(pattern.text, blank);
    if (!at) return;

    line->text[at - pattern.text] = '\0';
    add_text(line, value);
    add_text(line, at + strlen(blank));
}

static void fill_number(CommandLine *line, const char *blank, uint32_t number) {
    fill_blank(line, blank, phrase("%" PRIu32, number).text);
}

static uint32_t heap_mb(const Source *source) {
    const uint32_t limit_mb = source->memory_limit_mb;
    if (limit_mb == 0) return HEAP_MB_WITH_NO_LIMIT;
    return limit_mb > LEAST_HEAP_MB ? limit_mb : LEAST_HEAP_MB;
}

/* Adds the tool's arguments. The file goes in last, so that nothing in its name is taken for a
 * blank. */
static void add_filled(CommandLine *line, const Source *source, const Tool *tool,
                       const CommandLine *flags, const char *file_word, const char *program) {
    CommandLine arguments = {0};
    add_text(&arguments, tool->arguments);
    fill_blank(&arguments, "{flags} ", flags->text);

    const uint32_t stack_mb = source->stack_mb;
    fill_number(&arguments, "{stack_mb}", stack_mb);
    fill_number(&arguments, "{stack_kb}", stack_mb * 1000); /* Some is left spare. */
    fill_number(&arguments, "{stack_bytes}", stack_mb << 20);
    fill_number(&arguments, "{heap_mb}", heap_mb(source));

    fill_blank(&arguments, "{program}", program);
    fill_blank(&arguments, "{class}", shell_word(source->class_name.text).text);
    fill_blank(&arguments, "{file}", file_word);

    add_text(line, arguments.text);
    if (flags->is_cut || arguments.is_cut) line->is_cut = true;
}

/* Adds them with a space after them. `words` may be NULL or empty. */
static void add_words(CommandLine *line, const char *words) {
    if (!words || words[0] == '\0') return;

    add_text(line, words);
    add_text(line, " ");
}

/* The commands */

/* Where a warning fails the build, it has to be one that the judge would give. */
const char *warning_flags_of(const Source *source) {
    const Language *const language = source->language;
    if (minds_warnings(source)) return language->flags_for[source->compiler_kind].warnings;
    return language->warning_flags;
}

void add_compiler(CommandLine *line, const Source *source) {
    const Phrase compiler = program_in(compiler_of(source));
    const bool is_relative_path = strchr(compiler.text, '/') && compiler.text[0] != '/';

    if (is_relative_path) add_text(line, platform.first_folder);
    add_words(line, words_of_compiler(compiler_of(source)).text);
}

void add_arguments(CommandLine *line, const Source *source, const Texts more_flags,
                   const char *file_word, const char *program) {
    const Language *const language = source->language;
    const FlagsForKind for_kind = language->flags_for[source->compiler_kind];

    CommandLine flags = {0};
    add_words(&flags, source->flags.choices[source->flags.chosen]);
    add_words(&flags, for_kind.always);
    if (!source->rules.is_strict) add_words(&flags, for_kind.lenient);
    if (source->has_library_folder) add_words(&flags, language->library_folder_flag);
    for (size_t i = 0; i < MOST_TEXTS; i++) add_words(&flags, more_flags[i]);

    add_filled(line, source, &language->compiler, &flags, file_word, program);
}

void add_build(CommandLine *line, const Source *source, const Texts more_flags,
               const char *program) {
    add_compiler(line, source);
    add_arguments(line, source, more_flags, word_for_copy(source).text, program);
}

CommandLine build_to_show(const Source *source) {
    CommandLine line = {0};
    add_words(&line, words_of_compiler(compiler_of(source)).text);
    add_arguments(&line, source, (Texts){0}, word_to_show(source).text, BUILT_PROGRAM);
    return line;
}

CommandLine command_of_runner(const Source *source, const Tool *runner, const char *name,
                              const char *file_word) {
    CommandLine flags = {0};
    add_words(&flags, source->rules.run_flags);
    if (!source->test_rules.judge) add_words(&flags, source->language->run_flags_with_no_judge);

    CommandLine line = {0};
    add_words(&line, name);
    add_filled(&line, source, runner, &flags, file_word, BUILT_PROGRAM);

    const char *const arguments = source->rules.run_arguments;
    if (arguments) add_text(&line, phrase(" %s", arguments).text);
    return line;
}
