/* Takes a source file as a judge does: it copies that one file to a folder of its own, builds it
 * there with the judge's flags, and works out the command that starts it. The copy has a name of
 * our choice, so the user's name for the file never reaches a shell or a compiler. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "platform.h"
#include "shell_word.h"
#include "tester.h"
#include "utf16.h"
#include "words.h"

/* The tests set a shorter time. */
#ifndef BUILD_SECONDS
#define BUILD_SECONDS 60
#endif

enum {
    BUILD_STACK_MB = 64,
    BUILD_FILE_MIB = 1024,
    LEAST_HEAP_MB = 16,
    HEAP_MB_WITH_NO_LIMIT = 1024,
    LONGEST_COMPILER = 300,
};

/* Telling a source file from a command */

void recognise_source(const char *command, const Judge *judge, Source *source) {
    const Language *const language = language_of_source(command);
    if (!language || !is_file(command)) return;
    if (is_built_program(command)) return;
    if (is_script(command) && platform_has_run_bit(command)) return;

    source->language = language;
    source->rules = rules_for_language(judge, language->name);
    source->names.own = printable(base_name(command));
    source->text = capture_read_path(command);
}

/* The commands */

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

static uint32_t heap_mb(const Tester *tester) {
    const uint32_t limit_mb = tester->plan.memory_limit_mb;
    if (limit_mb == 0) return HEAP_MB_WITH_NO_LIMIT;
    return limit_mb > LEAST_HEAP_MB ? limit_mb : LEAST_HEAP_MB;
}

/* The tool's arguments with their blanks filled in. `flags` may be NULL. The file goes in last, so
 * that nothing in its name is taken for a blank. */
static Phrase arguments_of(const Tester *tester, const Tool *tool, const char *flags,
                           const char *file_word) {
    const Phrase spaced_flags = flags ? phrase("%s ", flags) : NO_PHRASE;
    Phrase arguments = fill_blank(phrase("%s", tool->arguments), "{flags} ", spaced_flags.text);

    const uint32_t stack_mb = real_stack_mb(tester);
    arguments = fill_number(arguments, "{stack_mb}", stack_mb);
    arguments = fill_number(arguments, "{stack_kb}", stack_mb * 1000); /* Some is left spare. */
    arguments = fill_number(arguments, "{stack_bytes}", stack_mb << 20);
    arguments = fill_number(arguments, "{heap_mb}", heap_mb(tester));

    arguments = fill_blank(arguments, "{class}", shell_word(tester->source.class_name.text).text);
    return fill_blank(arguments, "{file}", file_word);
}

static Phrase word_for_copy(const Source *source) {
    return shell_word(source->names.copy.text);
}

/* A report shows the commands with the user's own file in them, so that they can be pasted. But
 * where the judge's name for the file decides the name of a class, that name is shown. */
static Phrase word_to_show(const Tester *tester) {
    const Phrase own_path = shell_path(tester->plan.command);
    const bool is_class = tester->source.language->class_ending != NULL;
    return is_class || is_empty(&own_path) ? word_for_copy(&tester->source) : own_path;
}

/* What the user has set the compiler's variable to, or else its usual name. */
static const char *compiler_of(const Source *source) {
    const Tool *const compiler = &source->language->compiler;
    const char *const setting = compiler->variable ? getenv(compiler->variable) : NULL;
    return setting && setting[0] != '\0' ? setting : compiler->names[0];
}

/* A setting is one path, or else several words, as in CC='ccache gcc'. Each is quoted, so none is
 * read as code. Empty if that cannot be done. */
static Phrase words_of_setting(const char *setting) {
    if (is_file(setting)) return shell_word(setting);

    Phrase words = NO_PHRASE;
    while (*setting) {
        const Phrase word = take_word(&setting);
        if (is_empty(&word)) continue;

        const Phrase quoted = shell_word(word.text);
        const Phrase spaced = phrase("%s%s", is_empty(&words) ? "" : " ", quoted.text);
        if (is_empty(&quoted)) return NO_PHRASE;
        if (!append_whole(words.text, LONGEST_COMPILER, spaced.text)) return NO_PHRASE;
    }
    return words;
}

static Phrase build_command(const Tester *tester, const char *more_flags, const char *file_word) {
    const Source *const source = &tester->source;
    const char *flags = source->rules.build_flags;
    if (!flags) flags = source->language->default_flags;

    const Phrase all_flags = phrase("%s%s", flags ? flags : "", more_flags);
    const Phrase arguments = arguments_of(tester, &source->language->compiler,
                                          is_empty(&all_flags) ? NULL : all_flags.text, file_word);
    return phrase("%s %s", words_of_setting(compiler_of(source)).text, arguments.text);
}

/* Runs a compiler or a runner, which the program's limits do not apply to. */
static bool run_tool(const char *command, Run *run, Failure *failure) {
    const RunSettings settings = {
        .time_limit = BUILD_SECONDS,
        .stack_mb = BUILD_STACK_MB,
        .file_mib = BUILD_FILE_MIB,
        .meter = "",
        .in_build_folder = true,
    };
    const Integers no_input = {NULL, 0};
    return run_command(command, no_input, settings, run, failure);
}

bool run_compiler(const Tester *tester, const char *more_flags, Run *run, Failure *failure) {
    const Phrase compiler = program_in(compiler_of(&tester->source));
    const bool is_relative_path = strchr(compiler.text, '/') && compiler.text[0] != '/';
    const char *const folder = is_relative_path ? platform.first_folder : "";

    const Phrase command = build_command(tester, more_flags, word_for_copy(&tester->source).text);
    return run_tool(phrase("%s%s", folder, command.text).text, run, failure);
}

/* What this machine lacks */

static bool fail_for_lack_of(const Tool *tool, const char *name, Failure *failure) {
    fail(failure, "cannot start %s; install %s", in_quotes(name).text, tool->package);
    if (tool->variable) fail_further(failure, ", or set %s to a compiler you have", tool->variable);
    return false;
}

/* The one of the libraries that the line names, as it is spelled there, or empty. A library whose
 * name ends in a slash stands for all that is in that folder. */
static Phrase library_named_in(const char *line, const Texts libraries) {
    const char *const separators = " :;.'`\"";

    for (size_t i = 0; has_text(libraries, i); i++) {
        const char *const at = strstr(line, libraries[i]);
        if (!at || at == line || !strchr(separators, at[-1])) continue;

        const size_t length = strlen(libraries[i]);
        const size_t more = strcspn(at + length, separators);
        const bool is_whole = more == 0 || has_ending(libraries[i], "/");
        if (is_whole) return phrase("%.*s", (int)(length + more), at);
    }
    return NO_PHRASE;
}

Phrase missing_library(const Tester *tester, const char *error) {
    const Language *const language = tester->source.language;
    if (!holds_mark(error, language->missing_library_marks)) return NO_PHRASE;

    /* With no judge chosen, any of them may be the one that is meant. */
    Phrase library = library_named_in(error, language->libraries);
    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        if (!is_empty(&library) || !may_be_meant(tester->rules, judge)) continue;
        library = library_named_in(error, rules_for_language(judge, language->name).libraries);
    }
    if (is_empty(&library)) return NO_PHRASE;

    const char *const variable = language->compiler.variable;
    const Phrase other_way =
        variable ? phrase(", set %s to a compiler that has it,", variable) : NO_PHRASE;
    return phrase("the judge has %s, but this machine does not; install it%s or do without it",
                  library.text, other_way.text);
}

/* The verdict on a build */

static void reject(Source *source, Phrase cause) {
    source->outcome = (Outcome){.verdict = COMPILE_ERROR, .cause = cause};
}

static void read_messages(Source *source) {
    const ScratchFile file = captured_size(SCRATCH_ERRORS) > 0 ? SCRATCH_ERRORS : SCRATCH_OUTPUT;
    const Capture said = capture_with_own_name(file, &source->names);
    examine_build(said, source->names.own.text, &source->messages);
    free(said.bytes);
}

/* Fails if the build went wrong through no fault of the source. */
static bool judge_build(Tester *tester, Run run, Failure *failure) {
    Source *const source = &tester->source;
    const Tool *const compiler = &source->language->compiler;
    const Phrase *const error = &source->messages.error;

    if (run.seconds > BUILD_SECONDS) {
        reject(source, phrase("the build was still running after %g s", (double)BUILD_SECONDS));
        return true;
    }
    if (run.exit.kind == NEVER_STARTED) {
        return fail_for_lack_of(compiler, compiler_of(source), failure);
    }

    const Judge *const judge = tester->rules.judge;
    if (run.exit.status == 0) {
        const bool minds_messages = judge && judge->rejects_warnings;
        if (!minds_messages || source->messages.size == 0) return true;

        reject(source, *error);
        source->outcome.hint = phrase("%s rejects a program for any message from its compiler, "
                                      "which may warn of other things than yours does",
                                      judge->name);
        return true;
    }

    const Phrase lack = missing_library(tester, error->text);
    if (!is_empty(&lack)) return fail(failure, "%s", lack.text);

    if (!source->messages.points_to_source) {
        fail(failure, "%s does not work here; install a recent version of %s. ",
             in_quotes(compiler_of(source)).text, compiler->package);
        return fail_further(failure, "It said: %s", is_empty(error) ? "nothing" : error->text);
    }

    reject(source, *error);
    if (strstr(error->text, "'\\ufeff'")) {
        source->outcome.hint =
            phrase("\\ufeff is a byte-order mark; save the file as UTF-8 without one");
    }
    return true;
}

/* Copies the source to the build folder as STEM.ENDING, and builds it if it needs that. */
static bool build_as(Tester *tester, const char *stem, Failure *failure) {
    Source *const source = &tester->source;
    source->names.copy = phrase("%s%s", stem, ending_of_source(tester->plan.command));
    if (!build_folder_write(source->names.copy.text, source->text, failure)) return false;
    if (!source->language->compiler.arguments) return true;

    const Phrase compiler = words_of_setting(compiler_of(source));
    if (is_empty(&compiler)) {
        return fail_for_lack_of(&source->language->compiler, compiler_of(source), failure);
    }
    source->shown_build = build_command(tester, "", word_to_show(tester).text);
    source->outcome = (Outcome){.verdict = NO_VERDICT};

    Run run;
    const bool has_run = run_compiler(tester, "", &run, failure);
    if (has_run) read_messages(source);
    const bool has_room = has_run && scratch_has_room(failure);
    run_close();

    return has_room && judge_build(tester, run, failure);
}

/* Java's class. A judge saves the file as NAME.java, and then starts the class NAME. */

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

static bool build_class(Tester *tester, Failure *failure) {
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

/* From the file to the command that starts it */

/* Takes the first of the runner's names that this machine has. What it answers is no matter. */
static bool choose_runner(Tester *tester, Failure *failure) {
    Source *const source = &tester->source;
    const Tool *const runner = &source->language->runner;

    for (size_t i = 0; has_text(runner->names, i); i++) {
        const char *const name = runner->names[i];
        Run run;
        const bool has_run = run_tool(phrase("%s --version", name).text, &run, failure);
        run_close();
        if (!has_run) return false;
        if (run.exit.kind == NEVER_STARTED) continue;

        const char *const flags = source->rules.run_flags;
        const Phrase real = arguments_of(tester, runner, flags, word_for_copy(source).text);
        const Phrase shown = arguments_of(tester, runner, flags, word_to_show(tester).text);
        source->command = phrase("%s %s", name, real.text);
        source->shown_run = phrase("%s %s", name, shown.text);
        return true;
    }
    return fail_for_lack_of(runner, runner->names[0], failure);
}

static bool is_utf16(Capture text) {
    enum { SAMPLE_BYTES = 8 };
    const size_t length = text.size < SAMPLE_BYTES ? text.size : SAMPLE_BYTES;
    return guess_encoding((const uint8_t *)text.bytes, length) != ENCODING_UTF8;
}

bool build_source(Tester *tester, Failure *failure) {
    Source *const source = &tester->source;
    if (is_utf16(source->text)) {
        reject(source, phrase("%s is saved as UTF-16; save it as UTF-8", source->names.own.text));
        return true;
    }

    if (!run_make_folder(failure)) return false;
    const bool has_verdict = source->language->class_ending
                                 ? build_class(tester, failure)
                                 : build_as(tester, "submission", failure);
    if (!has_verdict) return fail_in(failure, failure->file ? failure->file : tester->plan.command);
    if (source->outcome.verdict == COMPILE_ERROR) return true;

    if (source->language->runner.arguments) return choose_runner(tester, failure);
    source->command = phrase("./" BUILT_PROGRAM);
    return true;
}
