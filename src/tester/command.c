#include "command.h"

#include <stdio.h>
#include <string.h>

#include "run.h"

static const struct {
    const char *endings, *tool;
    bool compiles;
} languages[] = {
    {".c.", "gcc -O2", true},   {".cpp.cc.cxx.C.", "g++ -O2", true}, {".rs.", "rustc -O", true},
    {".py.", "python3", false}, {".java.", "java", false},
};

static Phrase first_word(const char *command) {
    command += strspn(command, " \t");
    return phrase("%.*s", (int)strcspn(command, " \t"), command);
}

/* False if there is no such file, or it is a folder. */
static bool inspect(const char *path, bool *names_its_interpreter) {
    FILE *const file = fopen(path, "rb");
    if (!file) return false;
    char start[2];
    *names_its_interpreter = fread(start, 1, 2, file) == 2 && memcmp(start, "#!", 2) == 0;
    const bool readable = !ferror(file);
    fclose(file);
    return readable;
}

bool refuse_source_file(const char *command, Failure *failure) {
    const Phrase word = first_word(command);
    const char *const ending = strrchr(word.text, '.');
    bool is_script = false;
    if (!ending || !inspect(word.text, &is_script) || is_script) return true;
    const Quoted name = quote_bare(word.text, strlen(word.text));
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++) {
        if (!strstr(languages[i].endings, phrase("%s.", ending).text)) continue;
        fail(failure, "%s is a source file, not a program: ", name.text);
        return languages[i].compiles
                   ? fail_further(failure, "build it with `%s %s -o mine`, then use --test %smine",
                                  languages[i].tool, name.text, run_here)
                   : fail_further(failure, "use --test \"%s %s\"", languages[i].tool, name.text);
    }
    return true;
}

Phrase advice_on_path(const char *command) {
    const Phrase word = first_word(command);
    bool is_script = false;
    if (!run_here[0] || strchr(word.text, '/') || !inspect(word.text, &is_script))
        return (Phrase){""};
    return phrase("for the file in this folder, write %s%s", run_here,
                  quote_bare(word.text, strlen(word.text)).text);
}
