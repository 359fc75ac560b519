/* Takes a source file as a judge does: it copies that one file to a folder of its own, builds it
 * there with the judge's flags, and works out the command that starts it. The copy has a name of
 * our choice, so the user's name for the file never reaches a shell or a compiler. */
#include "build.h"
#include "command_lines.h"
#include "files.h"
#include "java_class.h"
#include "tester.h"
#include "utf16.h"
#include "words.h"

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
