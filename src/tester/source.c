/* Takes a source file as a judge does: it copies that one file to a folder of its own, builds it
 * there with the judge's flags, and works out the command that starts it. The copy has a name of
 * our choice, so the user's name for the file never reaches a shell or a compiler. */
#include <string.h>

#include "build.h"
#include "command_lines.h"
#include "files.h"
#include "java_class.h"
#include "libraries.h"
#include "not_started.h"
#include "tester.h"
#include "utf16.h"
#include "words.h"

bool is_source_file(const char *command) {
    return language_of_source(command) && is_file(command) && !is_built_program(command);
}

void load_source(Tester *tester) {
    const char *const path = tester->plan.command;
    Source *const source = &tester->source;

    source->language = language_of_source(path);
    source->names.own = printable(base_name(path));
    source->text = capture_read_path(path);
}

/* A #! line is not obeyed, since no judge obeys it. But it is how people say that they submit a
 * file as PyPy. */
static const Tool *runner_of(const Tester *tester) {
    const Language *const language = tester->source.language;
    const char *const path = tester->plan.command;
    if (!language->other_runner_name || !is_script(path)) return &language->runner;

    const Phrase line = first_line_of(path);
    const char *rest = line.text + strlen("#!");
    while (*rest) {
        const Phrase word = take_word(&rest);
        const bool names_other = starts_with(base_name(word.text), language->other_runner_name);
        if (names_other) return &language->other_runner;
    }
    return &language->runner;
}

/* Takes the first of the runner's names that this machine has. What it answers is no matter. */
static bool choose_runner(Tester *tester, Failure *failure) {
    Source *const source = &tester->source;
    const Tool *const runner = runner_of(tester);

    for (size_t i = 0; has_text(runner->names, i); i++) {
        const char *const name = runner->names[i];
        Run run;
        const bool has_run = run_tool(tester, phrase("%s --version", name).text, &run, failure);
        run_close();
        if (!has_run) return false;
        if (run.exit.kind == NEVER_STARTED) continue;

        const char *const flags = source->rules.run_flags;
        const Phrase real =
            arguments_of(tester, runner->arguments, flags, word_for_copy(source).text);
        const Phrase shown =
            arguments_of(tester, runner->arguments, flags, word_to_show(tester).text);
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

/* A source was built by us, so much less can be missing than for a COMMAND. */
Phrase why_source_did_not_start(const Tester *tester, const Trial *trial) {
    if (tester->cases_run > 0) return NO_PHRASE;

    const bool is_built = !tester->source.language->runner.arguments;
    const bool shell_gave_up = trial->run.exit.kind == NEVER_STARTED && shell_has_complained(trial);
    if (is_built && shell_gave_up) {
        return phrase("the program that was built cannot be run in %s; set %s to another folder",
                      printable_path(temporary_folder()).text, platform.folder_variable);
    }
    return missing_library(tester, trial->errors.error.text);
}
