/* Help for a COMMAND that is not what its author meant. */
#include <string.h>

#include "run.h"
#include "tester.h"

typedef struct {
    const char *endings, *tool;
    bool compiles;
} Language;

static const Language languages[] = {
    {".c.", "gcc -O2 -DONLINE_JUDGE", true},
    {".cpp.cc.cxx.C.", "g++ -O2 -DONLINE_JUDGE", true},
    {".rs.", "rustc -O", true},
    {".py.", "python3", false},
    {".java.", "java", false},
    {".js.", "node", false},
};

/* NULL if the name is not that of a source file. */
static const Language *language_of(const char *path) {
    const char *const ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof languages / sizeof *languages; i++) {
        if (strstr(languages[i].endings, phrase("%s.", ending).text)) return &languages[i];
    }
    return NULL;
}

static bool file_starts_with(const char *path, const char *bytes) {
    FILE *const file = fopen(path, "rb");
    if (!file) return false;
    char start[8] = "";
    const bool readable = fgets(start, sizeof start, file) || !ferror(file);
    fclose(file);
    return readable && strncmp(start, bytes, strlen(bytes)) == 0;
}

bool names_file(const char *path) {
    return file_starts_with(path, "");
}

bool is_program(const char *path) {
    return language_of(path) || file_starts_with(path, "#!") || file_starts_with(path, "\177ELF");
}

/* All of COMMAND if that names a file, and otherwise its first word. */
static Phrase program_in(const char *command) {
    if (names_file(command)) return phrase("%s", command);
    command += strspn(command, " \t");
    return phrase("%.*s", (int)strcspn(command, " \t"), command);
}

/* The name as it has to be typed in a shell, and printable. */
static Phrase as_typed(const char *name) {
    if (!strpbrk(name, " !\"#$&'()*;<>?[]`{|}")) return phrase("%s", quote_name(name).text);
    return phrase(strchr(name, '\'') ? "\"%s\"" : "'%s'", quote_name(name).text);
}

bool refuse_source_file(const char *command, Failure *failure) {
    const Phrase name = program_in(command);
    const Language *const language = language_of(name.text);
    if (!language || !names_file(name.text) || file_starts_with(name.text, "#!")) return true;
    fail(failure, "%s is a source file, not a program: ", quote_name(name.text).text);
    return fail_further(failure,
                        language->compiles ? "build it with `%s %s -o mine`, then use --test ./mine"
                                           : "use --test \"%s %s\"",
                        language->tool, as_typed(name.text).text);
}

Phrase advice_on_path(const char *command) {
    const Phrase name = program_in(command);
    if (platform.searches_here || strchr(name.text, '/') || !names_file(name.text))
        return (Phrase){""};
    return phrase("for the file in this folder, write %s",
                  as_typed(phrase("./%s", name.text).text).text);
}
