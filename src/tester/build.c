#include "build.h"

#include <stdlib.h>
#include <string.h>

#include "command_lines.h"
#include "libraries.h"
#include "words.h"

/* The tests set a shorter time. */
#ifndef BUILD_SECONDS
#define BUILD_SECONDS 60
#endif

enum { BUILD_STACK_MB = 64, BUILD_FILE_MIB = 1024 };

/* Runs a compiler or a runner, which the program's limits do not apply to. */
bool run_tool(const Tester *tester, const char *command, Run *run, Failure *failure) {
    const RunSettings settings = {
        .time_limit = BUILD_SECONDS,
        .stop_mb = tester->ceiling_mb,
        .stack_mb = BUILD_STACK_MB,
        .file_mib = BUILD_FILE_MIB,
        .meter.command = "",
    };
    const Integers no_input = {NULL, 0};
    return run_command(command, no_input, settings, run, failure);
}

bool run_compiler(const Tester *tester, const char *more_flags, Run *run, Failure *failure) {
    const Phrase compiler = program_in(compiler_of(&tester->source));
    const bool is_relative_path = strchr(compiler.text, '/') && compiler.text[0] != '/';
    const char *const folder = is_relative_path ? platform.first_folder : "";

    const Phrase command = build_command(tester, more_flags, word_for_copy(&tester->source).text);
    return run_tool(tester, phrase("%s%s", folder, command.text).text, run, failure);
}

bool fail_for_lack_of(const Tool *tool, const char *name, Failure *failure) {
    fail(failure, "cannot start %s; install %s", in_quotes(name).text, tool->package);
    if (tool->variable) fail_further(failure, ", or set %s to a compiler you have", tool->variable);
    return false;
}

void reject(Source *source, Phrase cause) {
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

    if (run.was_stopped_for_memory) {
        reject(source, phrase("the build was stopped at %s", megabytes(run.peak_kb).text));
        source->outcome.hint = note_on_ceiling(tester);
        return true;
    }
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
bool build_as(Tester *tester, const char *stem, Failure *failure) {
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
