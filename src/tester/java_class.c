#include "java_class.h"

#include <ctype.h>
#include <string.h>

#include "build.h"
#include "shell_word.h"
#include "words.h"

static bool could_name_class(const char *name) {
    for (const char *at = name; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        if (byte < 0x80 && !isalnum(byte) && !strchr("_$", byte)) return false;
    }

    const Phrase word = shell_word(name);
    return name[0] != '\0' && !isdigit((uint8_t)name[0]) && !is_empty(&word);
}

/* The name of the user's file without its ending, or empty if no class can be called that. */
static Phrase class_of_file(const char *path) {
    const char *const name = base_name(path);
    const size_t length = strlen(name) - strlen(ending_of_source(name));

    const Phrase stem = phrase("%.*s", (int)length, name);
    return could_name_class(stem.text) ? stem : NO_PHRASE;
}

/* Whether all that is wrong with the last build is that it gave no class of the wanted name. */
static bool lacks_class(const Source *source) {
    if (source->outcome.verdict == COMPILE_ERROR) {
        return strstr(source->messages.error.text, source->language->wrong_class_mark) != NULL;
    }

    const Phrase file = phrase("%s%s", source->class_name.text, source->language->class_ending);
    return !build_folder_holds(file.text);
}

/* The number of the line that starts with the word "package", or 0. */
static size_t line_of_package(Capture text) {
    size_t number = 1;
    for (size_t start = 0; start < text.size; start = end_of_line(text, start) + 1) {
        const char *const words = text.bytes + start + strspn(text.bytes + start, " \t");
        if (strncmp(words, "package ", strlen("package ")) == 0) return number;
        number++;
    }
    return 0;
}

static Phrase advice_on_class(const Source *source, Phrase file_class) {
    const size_t package_line = line_of_package(source->text);
    if (package_line > 0) {
        return phrase("%s:%zu: remove the package line, because a judge starts the class by its "
                      "bare name",
                      source->names.own.text, package_line);
    }

    const ClassRule rule = source->rules.class_rule;
    Phrase wanted = phrase("Main");
    if (rule == CLASS_AS_FILE) wanted = phrase("%s, as the file is", file_class.text);
    if (rule == CLASS_EITHER && !is_empty(&file_class) && strcmp(file_class.text, "Main") != 0) {
        wanted = phrase("Main or %s", file_class.text);
    }
    return phrase("the class that has your main method must be called %s, and no other class may "
                  "be public",
                  wanted.text);
}

bool build_class(Tester *tester, Failure *failure) {
    Source *const source = &tester->source;
    const ClassRule rule = source->rules.class_rule;
    const Phrase file_class = class_of_file(tester->plan.command);

    if (rule == CLASS_AS_FILE && is_empty(&file_class)) {
        reject(source, phrase("no class can be called as the file %s is; name the file after the "
                              "class that has your main method",
                              source->names.own.text));
        return true;
    }

    if (rule != CLASS_AS_FILE) {
        source->class_name = phrase("Main");
        if (!build_as(tester, "Main", failure)) return false;
        if (!lacks_class(source)) return true;
    }

    if (rule != CLASS_MAIN && !is_empty(&file_class)) {
        source->class_name = file_class;
        if (!build_as(tester, file_class.text, failure)) return false;
        if (!lacks_class(source)) return true;
    }

    reject(source, advice_on_class(source, file_class));
    return true;
}
