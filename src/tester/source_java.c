#include "source_java.h"

#include <ctype.h>
#include <string.h>

#include "shell_word.h"
#include "source_build.h"
#include "words.h"

/* Names */

/* The name that the text starts with, or empty. */
static Phrase name_at(const char *text) {
    int length = 0;
    while (is_part_of_name(text[length])) length++;
    return phrase("%.*s", length, text);
}

static bool could_name_class(const char *name) {
    if (strcmp(name_at(name).text, name) != 0) return false;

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

/* What the last build gave */

/* Where the compiler says "class Moments is public, should be declared in...", or NULL. */
static const char *complaint_of_name(const Source *source) {
    return strstr(source->messages.excerpt.text, source->language->wrong_class_mark);
}

/* The class that the complaint is about. Empty if the compiler could not spell it. */
static Phrase public_class(const Source *source) {
    const char *start = complaint_of_name(source);
    while (start > source->messages.excerpt.text && start[-1] != ' ') start--;

    const Phrase name = name_at(start);
    return could_name_class(name.text) ? name : NO_PHRASE;
}

static Phrase file_of_class(const Source *source, const char *name) {
    return phrase("%s%s", name, source->language->class_ending);
}

/* A class file lists the names that it uses, each after its length. */
static bool has_main(const Source *source, const char *name) {
    if (!could_name_class(name)) return false;
    return build_folder_file_holds(file_of_class(source, name).text, "\004main");
}

/* Java 25 also starts a main with no arguments, which no judge does. */
static bool has_main_without_arguments(const Source *source, const char *name) {
    const char *const takes_strings = "([Ljava/lang/String;)V";
    const Phrase file = file_of_class(source, name);
    return has_main(source, name) && !build_folder_file_holds(file.text, takes_strings);
}

/* Of those with a main method: the public class, or else Main, or else the one named as the user's
 * file, or else the first. Empty if there is none. */
static Phrase class_with_main(const Source *source, Phrase file_class) {
    if (has_main(source, source->class_name.text)) return source->class_name;
    if (has_main(source, "Main")) return phrase("Main");
    if (has_main(source, file_class.text)) return file_class;

    for (const char *at = strstr(source->text.bytes, "class"); at; at = strstr(at, "class")) {
        at += strlen("class");
        const Phrase name = name_at(at + strspn(at, " \t\r\n"));
        if (has_main(source, name.text)) return name;
    }
    return NO_PHRASE;
}

/* The advice where there is no class to start */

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

static Phrase advice_on_class(const Source *source) {
    const size_t package_line = line_of_package(source->text);
    if (package_line > 0) {
        return phrase("%s:%zu: remove the package line, because a judge starts the class by its "
                      "bare name",
                      source->names.own.text, package_line);
    }

    const ClassRule rule = source->rules.class_rule;
    if (rule == CLASS_ANY) {
        return phrase("one class must have a main method, and no other class may be public");
    }
    return phrase("the class that has your main method must be called %s%s, and no other class may "
                  "be public",
                  source->class_name.text, rule == CLASS_AS_FILE ? ", as the file is" : "");
}

/* The whole build */

static bool build_named(Source *source, Phrase class_name, Failure *failure) {
    source->class_name = class_name;
    return build_as(source, class_name.text, failure);
}

/* A course's system may rename the file that is handed in, so its name tells nothing. The compiler
 * says what the copy has to be called. */
static bool build_any_class(Source *source, Failure *failure) {
    const Phrase file_class = class_of_file(source->path);
    if (!build_named(source, phrase("Main"), failure)) return false;

    if (complaint_of_name(source)) {
        Phrase name = public_class(source);
        if (is_empty(&name)) name = file_class;

        /* Or else javac would take the first copy for the file of a class called Main. */
        build_folder_delete(source->names.copy.text);
        if (!is_empty(&name) && !build_named(source, name, failure)) return false;
    }

    const Phrase to_start = class_with_main(source, file_class);
    if (!is_empty(&to_start)) source->class_name = to_start;
    return true;
}

static bool build_wanted_class(Source *source, Failure *failure) {
    if (source->rules.class_rule == CLASS_MAIN) return build_named(source, phrase("Main"), failure);

    const Phrase file_class = class_of_file(source->path);
    if (!is_empty(&file_class)) return build_named(source, file_class, failure);

    reject(source, phrase("no class can be called as the file %s is; name the file after the class "
                          "that has your main method",
                          source->names.own.text));
    return true;
}

bool build_class(Source *source, Failure *failure) {
    const bool takes_any = source->rules.class_rule == CLASS_ANY;
    const bool has_verdict =
        takes_any ? build_any_class(source, failure) : build_wanted_class(source, failure);
    if (!has_verdict) return false;

    if (complaint_of_name(source)) {
        /* The compiler speaks of the copy's name, which the user never chose. */
        source->messages = (Messages){0};
        reject(source, advice_on_class(source));
    }
    if (source->outcome.verdict == COMPILE_ERROR) return true;

    const Phrase file = file_of_class(source, source->class_name.text);
    if (!build_folder_has(file.text)) {
        reject(source, advice_on_class(source));
    } else if (has_main_without_arguments(source, source->class_name.text)) {
        reject(source, phrase("a judge cannot start your main method; declare it as public static "
                              "void main(String[] args)"));
    }
    return true;
}
