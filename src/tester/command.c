#include "command.h"

#include <string.h>

#include "files.h"
#include "languages.h"
#include "platform.h"
#include "shell_word.h"

#define ADVICE_TO_RENAME "give it a shorter and plainer name, and try again"

/* Any other backslash is kept, as it may be part of a path on Windows. */
static bool is_escape(const char *at, char open_quote) {
    if (at[0] != '\\' || at[1] == '\0') return false;
    return open_quote != '\'' && strchr(" '\"", at[1]);
}

Phrase take_word(const char **rest) {
    const char *const separators = " \t\n;|&<>";
    Phrase word = NO_PHRASE;
    char open_quote = '\0';

    const char *at = *rest + strspn(*rest, separators);
    for (; *at; at++) {
        if (!open_quote && strchr(separators, *at)) break;

        if (*at == open_quote) {
            open_quote = '\0';
        } else if (!open_quote && strchr("'\"", *at)) {
            open_quote = *at;
        } else {
            if (is_escape(at, open_quote)) at++;
            const char character[] = {*at, '\0'};
            append_whole(word.text, sizeof word.text, character);
        }
    }

    *rest = at;
    return word;
}

Phrase program_in(const char *command) {
    if (is_file(command)) return phrase("%s", command);
    return take_word(&command);
}

const char *base_name(const char *path) {
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Whether the system can start it by itself: a script that names its runner, or a Linux program. */
static bool starts_by_itself(const char *path) {
    return file_starts_with(path, "#!") || file_starts_with(path, "\177ELF");
}

bool looks_like_program(const char *path) {
    return language_of_source(path) || starts_by_itself(path);
}

/* The name is quoted twice: once for the shell that runs COMMAND, and once for the shell that the
 * user types it in. */
static Phrase advice_to_test(const char *runner, const char *path) {
    const Phrase name = shell_path(path);
    const Phrase command = shell_word(phrase("%s %s", runner, name.text).text);

    if (is_empty(&name) || is_empty(&command)) return phrase(ADVICE_TO_RENAME);
    return phrase("use --test %s", command.text);
}

static Phrase advice_to_build(Around build, const char *path) {
    const Phrase name = shell_path(path);
    if (is_empty(&name)) return phrase(ADVICE_TO_RENAME);

    return phrase("build it with `%s%s%s`, then use --test ./mine", build.before, name.text,
                  build.after);
}

bool refuse_source_file(const char *command, Failure *failure) {
    const Phrase program = program_in(command);
    const Language *const language = language_of_source(program.text);
    if (!language || !is_file(program.text)) return true;
    if (starts_by_itself(program.text)) return true;

    const Phrase advice = language->runner ? advice_to_test(language->runner, program.text)
                                           : advice_to_build(language->build, program.text);
    fail(failure, "%s is a source file, not a program: ", printable(program.text).text);
    return fail_further(failure, "%s", advice.text);
}

Phrase advice_on_path(const char *command) {
    const Phrase program = program_in(command);
    if (platform.searches_here || strchr(program.text, '/')) return NO_PHRASE;
    if (!is_file(program.text)) return NO_PHRASE;

    const Phrase word = shell_word(phrase("./%s", program.text).text);
    if (is_empty(&word)) return phrase("for the file in this folder, put ./ before its name");
    return phrase("for the file in this folder, write %s", word.text);
}

/* A class is started by its name alone, and its folder is given apart: java -cp out Main. */
static Phrase advice_on_class(const Language *language, const char *path) {
    const char *const file_name = base_name(path);
    const size_t name_length = strlen(file_name) - strlen(language->class_ending);
    const Phrase class_name = phrase("%.*s", (int)name_length, file_name);

    const Phrase folder = phrase("%.*s", (int)(file_name - path), path);
    const bool is_here = is_empty(&folder) || strcmp(folder.text, "./") == 0;
    if (is_here) return advice_to_test(language->runner, class_name.text);

    const Phrase folder_word = shell_path(folder.text);
    if (is_empty(&folder_word)) return phrase("move it to this folder, and try again");
    const Phrase runner = phrase("%s -cp %s", language->runner, folder_word.text);
    return advice_to_test(runner.text, class_name.text);
}

Phrase advice_on_built_file(const char *path) {
    for (const Language *language = languages; language->name; language++) {
        if (has_ending(path, language->class_ending)) return advice_on_class(language, path);
        if (has_ending(path, language->archive_ending)) {
            return advice_to_test(phrase("%s -jar", language->runner).text, path);
        }
    }
    return NO_PHRASE;
}

Phrase advice_on_permission(const char *path) {
    const Phrase name = shell_path(path);
    if (!starts_by_itself(path) || is_empty(&name)) return NO_PHRASE;
    return phrase("to let it run, use chmod +x %s", name.text);
}
