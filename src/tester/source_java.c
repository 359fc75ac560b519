#include "source_java.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "shell_word.h"
#include "source_build.h"
#include "source_commands.h"
#include "source_tools.h"
#include "words.h"

#define MAIN_METHOD "public static void main(String[] args)"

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
        return phrase("one class must have the method " MAIN_METHOD
                      ", and no other class may be public");
    }
    return phrase("the class that has your main method must be called %s%s, and no other class may "
                  "be public",
                  source->class_name.text, rule == CLASS_AS_FILE ? ", as the file is" : "");
}

/* The class to start */

/* Java 25 starts forms of main that no judge does, so this class of ours looks at the method
 * itself. Of the classes that it is given, it writes down the first that a judge can start.
 * loadClass() runs none of their code, which might read stdin. In its own package, no name of a
 * student's hides one of Java's. */
static const char main_finder[] =
    "package tiny_probe;\n"
    "import java.lang.reflect.*;\n"
    "import java.nio.file.*;\n"
    "class MainFinder {\n"
    "    public static void main(String[] names) throws Exception {\n"
    "        for (String name : names) {\n"
    "            try {\n"
    "                Class<?> loaded = ClassLoader.getSystemClassLoader().loadClass(name);\n"
    "                Method main = loaded.getMethod(\"main\", String[].class);\n"
    "                if (!Modifier.isStatic(main.getModifiers())) continue;\n"
    "                if (main.getReturnType() != void.class) continue;\n"
    "                Files.write(Paths.get(\"class-to-start\"), name.getBytes(\"UTF-8\"));\n"
    "                return;\n"
    "            } catch (NoSuchMethodException | NoClassDefFoundError cannotBeStarted) {}\n"
    "        }\n"
    "    }\n"
    "}\n";

/* The line has room for hundreds of names, and the likeliest come first. */
static void add_if_built(CommandLine *line, const Source *source, const char *name) {
    if (!could_name_class(name) || !build_folder_has(file_of_class(source, name).text)) return;
    append_whole(line->text, sizeof line->text, phrase(" %s", shell_word(name).text).text);
}

/* Where any class will do, the order is: the public one, Main, the file's own, and all the rest. */
CommandLine command_to_find_class(const Source *source, const char *runner_name) {
    Source finder = *source;
    finder.class_name = phrase("tiny_probe.MainFinder");
    CommandLine line = command_of_runner(&finder, &source->language->runner, runner_name, "");

    add_if_built(&line, source, source->class_name.text);
    if (source->rules.class_rule != CLASS_ANY) return line;

    add_if_built(&line, source, "Main");
    add_if_built(&line, source, class_of_file(source->path).text);
    for (const char *at = strstr(source->text.bytes, "class"); at; at = strstr(at, "class")) {
        at += strlen("class");
        add_if_built(&line, source, name_at(at + strspn(at, " \t\r\n")).text);
    }
    return line;
}

void take_class_found(Source *source) {
    const Capture found = build_folder_read("class-to-start");

    if (found.size > 0) {
        source->class_name = name_at(found.bytes);
    } else if (build_folder_has(file_of_class(source, source->class_name.text).text)) {
        reject(source, phrase("the class %s has no main that a judge can start; write " MAIN_METHOD,
                              source->class_name.text));
    } else {
        reject(source, advice_on_class(source));
    }
    free(found.bytes);
}

/* The whole build */

static bool build_named(Source *source, Phrase class_name, Failure *failure) {
    source->class_name = class_name;
    return build_as(source, class_name.text, failure);
}

/* A course's system may rename the file that is handed in, so its name tells nothing. The compiler
 * says what the copy has to be called. */
static bool build_any_class(Source *source, Failure *failure) {
    if (!build_named(source, phrase("Main"), failure)) return false;
    if (!complaint_of_name(source)) return true;

    Phrase name = public_class(source);
    if (is_empty(&name)) name = class_of_file(source->path);
    if (is_empty(&name)) return true;

    /* Or else javac would take the first copy for the file of a class called Main. */
    build_folder_delete(source->names.copy.text);
    return build_named(source, name, failure);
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

    if (compiles_by_itself(source, main_finder)) return true;
    return fail(failure, "javac failed on a small class of our own, so your file was not judged");
}
