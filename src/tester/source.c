/* Takes a source file as a judge does: it copies that one file to a folder of its own, builds it
 * there with the judge's flags, and works out the command that starts it. The copy has a name of
 * our choice, so the user's name for the file never reaches a shell or a compiler. */
#include "source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "source_build.h"
#include "source_commands.h"
#include "source_java.h"
#include "source_libraries.h"
#include "source_tools.h"
#include "utf16.h"
#include "words.h"

bool is_source_file(const char *command) {
    return language_of_source(command) && is_file(command) && !is_built_program(command);
}

void load_source(Source *source, const char *path) {
    source->path = path;
    source->language = language_of_source(path);
    source->names.own = printable(base_name(path));
    source->text = capture_read_path(path);
}

/* A #! line is not obeyed, since no judge obeys it. But it is how people say that they submit a
 * file as PyPy. */
static const Tool *runner_of(const Source *source) {
    const Language *const language = source->language;
    const char *const path = source->path;
    if (!language->other.name || !is_script(path)) return &language->runner;

    const Phrase line = first_line_of(path);
    const char *rest = line.text + strlen("#!");
    while (*rest) {
        const Phrase word = take_word(&rest);
        const bool names_other = starts_with(base_name(word.text), language->other.name);
        if (names_other) return &language->other.runner;
    }
    return &language->runner;
}

/* A runner has no flag for an older version's syntax, so that is checked before any case runs. */
static bool check_syntax(Source *source, const char *runner_name, Failure *failure) {
    const char *const program = source->language->syntax_check;
    if (!program || !source->rules.syntax_version) return true;
    if (!build_folder_write("syntax-check", program, strlen(program), failure)) return false;

    const Phrase command = phrase("%s syntax-check %s %s", runner_name, word_for_copy(source).text,
                                  source->rules.syntax_version);
    Run run;
    const bool has_run = run_tool(source, command.text, &run, failure);
    if (has_run && run.exit.status == 0 && captured_size(SCRATCH_OUTPUT) > 0) {
        const Capture said = capture_with_own_name(SCRATCH_OUTPUT, &source->names);
        reject(source, phrase("%s (%s has %s)", shown_line(said, 0).text,
                              source->test_rules.judge->name, source->rules.version));
        source->has_too_new_syntax = true;
        free(said.bytes);
    }
    run_close();
    return has_run;
}

/* For a first run whose scratch files are still there. Empty if it ended by itself. */
static Phrase note_on_stop(Run run) {
    const uint64_t written = captured_size(SCRATCH_OUTPUT) + captured_size(SCRATCH_ERRORS);
    const char *limit = written >= (uint64_t)BUILD_FILE_MIB << 20 ? "output" : NULL;
    if (run.exit.kind == KILLED && run.seconds > BUILD_SECONDS) limit = "time";
    if (run.was_stopped_for_memory) limit = "memory";
    if (!limit) return NO_PHRASE;

    return phrase("the first run, on the build line, gets no input and was stopped at its %s "
                  "limit; the usual cause is a loop that keeps trying to read",
                  limit);
}

/* A file that starts Cython as a command may hide how that went, so we try the command too. */
static Phrase missing_cythonize(const Source *source) {
    static const Texts marks = {"\"cython", "'cython", "cythonize -", "-m cython"};
    if (!holds_mark(source->text.bytes, marks)) return NO_PHRASE;

    Run run = {0};
    run_tool(source, "cythonize --help", &run, &(Failure){0});
    run_close();
    if (run.exit.kind != NEVER_STARTED) return NO_PHRASE;
    return phrase("the judge has the command cythonize, but your PATH does not; install Cython");
}

/* A judge may let a file build a module for itself, in a run whose end it ignores. If that run
 * fails, the cases will miss the module, so the cause is kept. */
static bool make_first_run(Source *source, Failure *failure) {
    if (!holds_mark(source->text.bytes, source->rules.first_run_words)) return true;

    const char *const argument = source->rules.first_run_words[0];
    const Phrase command = phrase("%s %s", source->command.text, argument);
    add_text(&source->shown_build, phrase("%s %s", source->shown_run.text, argument).text);

    Run run = {0};
    const bool has_run = run_tool(source, command.text, &run, failure);
    const Capture said = capture_with_own_name(SCRATCH_ERRORS, &source->names);
    examine_errors(said, source->language, &source->first_run_errors);
    source->note_on_first_run = note_on_stop(run);
    run_close();

    prepare_for_search(said);
    source->lack_in_first_run = missing_library(source, said.bytes);
    if (is_empty(&source->lack_in_first_run)) source->lack_in_first_run = missing_cythonize(source);
    free(said.bytes);
    return has_run;
}

/* A command that ends well if the runner works. Not every runner has --version, but each takes an
 * empty file as a program. The exception is Java, which runs only a class. */
static CommandLine command_to_try(const Source *source, const char *name) {
    if (source->language->class_ending) return command_to_find_class(source, name);

    const Phrase empty_file = write_own_file(source, PROBE, "");
    return command_of_runner(source, runner_of(source), name, empty_file.text);
}

/* A complaint may open with a line that has no word in it, as Node's does with "#". */
#define NOT_LETTERS " \t\r\n0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

/* What has come of trying one of a runner's names. */
typedef struct {
    const char *name;
    Run run;
    Phrase said;
} Attempt;

static bool try_runner(const Source *source, Attempt *attempt, Failure *failure) {
    const CommandLine command = command_to_try(source, attempt->name);
    const bool has_run = run_tool(source, command.text, &attempt->run, failure);

    const Capture written = read_what_tool_said(source);
    const char *const mark = source->language->start_failure_mark;
    const size_t cause = mark ? find_mark(written, 0, mark) : NOWHERE;
    const size_t first_word = strspn(written.bytes, NOT_LETTERS);
    attempt->said = cause != NOWHERE ? whole_line(written, cause) : error_at(written, first_word);
    free(written.bytes);
    run_close();
    return has_run;
}

/* Tries the runner's names until one starts. Fails if this machine has none of them. */
static bool find_runner(const Source *source, Attempt *attempt, Failure *failure) {
    const Tool *const runner = runner_of(source);
    Phrase complaint = NO_PHRASE;

    for (size_t i = 0; has_text(runner->names, i); i++) {
        attempt->name = runner->names[i];
        if (!try_runner(source, attempt, failure)) return false;
        if (attempt->run.exit.kind != NEVER_STARTED) return true;

        /* "Not found" is worth quoting only if it comes from a manager such as pyenv. */
        if (i == 0 && !starts_with(attempt->said.text, "sh:")) complaint = attempt->said;
    }

    fail_for_lack_of(runner, runner->names[0], failure);
    if (!is_empty(&complaint)) add_what_it_said(&complaint, failure);
    return false;
}

/* Fails if the runner does not work, as when the user's folder chooses a version that is not
 * installed. */
static bool set_up_runner(Source *source, Failure *failure) {
    Attempt attempt = {0};
    if (!find_runner(source, &attempt, failure)) return false;

    const char *const name = attempt.name;
    if (attempt.run.exit.status != 0) {
        fail(failure, "%s does not work here, so your file was not judged", in_quotes(name).text);
        return add_what_it_said(&attempt.said, failure);
    }

    if (source->language->class_ending) take_class_found(source);
    if (source->outcome.verdict == COMPILE_ERROR) return true;

    const Tool *const runner = runner_of(source);
    source->command = command_of_runner(source, runner, name, word_for_copy(source).text);
    source->shown_run = command_of_runner(source, runner, name, word_to_show(source).text);
    if (!is_whole(&source->command, failure)) return false;
    if (!check_syntax(source, name, failure)) return false;
    if (source->outcome.verdict == COMPILE_ERROR) return true;
    return make_first_run(source, failure);
}

static bool is_utf16(Capture text) {
    enum { SAMPLE_BYTES = 8 };
    const size_t length = text.size < SAMPLE_BYTES ? text.size : SAMPLE_BYTES;
    return guess_encoding((const uint8_t *)text.bytes, length) != ENCODING_UTF8;
}

bool build_source(Source *source, Failure *failure) {
    if (is_utf16(source->text)) {
        reject(source, phrase("%s is saved as UTF-16; save it as UTF-8", source->names.own.text));
        return true;
    }

    const Judge *const judge = source->test_rules.judge;
    const bool has_size_limit = judge && judge->source_bytes > 0;
    if (has_size_limit && source->text.size > judge->source_bytes) {
        reject(source, phrase("%s has %zu bytes, but %s takes at most %" PRIu32 " (%.3g KB)",
                              source->names.own.text, source->text.size, judge->name,
                              judge->source_bytes, judge->source_bytes / 1024.0));
        return true;
    }

    share_library_folder(source);

    const bool has_verdict = source->language->class_ending
                                 ? build_class(source, failure)
                                 : build_as(source, "submission", failure);
    if (!has_verdict) return fail_in(failure, failure->file ? failure->file : source->path);
    if (source->outcome.verdict == COMPILE_ERROR) return true;

    if (source->language->runner.arguments) return set_up_runner(source, failure);
    add_text(&source->command, "./" BUILT_PROGRAM);
    return true;
}
