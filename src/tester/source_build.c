#include "source_build.h"

#include <stdlib.h>
#include <string.h>

#include "source_checked.h"
#include "source_commands.h"
#include "source_libraries.h"
#include "source_tools.h"

/* Running the compiler */

static void read_messages(Source *source) {
    const ScratchFile file = captured_size(SCRATCH_ERRORS) > 0 ? SCRATCH_ERRORS : SCRATCH_OUTPUT;
    const Capture renamed = capture_with_own_name(file, &source->names);
    examine_build(renamed, source->names.own.text, &source->messages);
    free(renamed.bytes);

    const Capture said = capture_read_for_search(file);
    source->warnings = read_warnings(said, source->names.copy.text, source->text);
    free(said.bytes);
}

/* Where a warning fails the build, it has to be one that the judge would give. May be NULL. */
static const char *warning_flags_of(const Source *source) {
    const Language *const language = source->language;
    if (minds_warnings(source)) return language->flags_for[source->compiler_kind].warnings;
    return language->warning_flags;
}

/* Adds the judge's build to the line, runs that, and reads what the compiler said. */
static bool run_judges_build(Source *source, CommandLine line, RunSettings settings, Run *run,
                             Failure *failure) {
    add_build(&line, source, (Texts){warning_flags_of(source)}, BUILT_PROGRAM);

    const bool has_run = run_compiler(&line, settings, run, failure);
    if (has_run) read_messages(source);
    const bool has_room = has_run && scratch_has_room(failure);
    run_close();
    return has_room;
}

/* The two builds. A build is most of the wait, so the checked one is made beside the judge's. */

static bool wants_checked_build(const Source *source) {
    const bool was_given_up = source->checked.gap != NULL;
    return can_be_checked(source->language) && !was_given_up;
}

/* Every shell runs the two sides of a pipe at the same time, and gives the status of the second.
 * Nothing flows through this pipe. The two share the ceiling on memory. If they are stopped, the
 * judge's build is made again alone, so together they get only half of the time.
 *
 * ksh93 waits only for the second side, so there the first try may be taken for a failure. */
static bool build_once(Source *source, Run *run, Failure *failure) {
    const RunSettings settings = settings_for_tool(source);

    if (wants_checked_build(source)) {
        CommandLine line = {0};
        add_checked_build(&line, source);
        add_text(&line, " | ");

        RunSettings halved = settings;
        halved.time_limit /= 2;
        if (!run_judges_build(source, line, halved, run, failure)) return false;
        if (!was_stopped(*run, halved)) return true;

        give_up_checked_build(source);
    }
    return run_judges_build(source, (CommandLine){0}, settings, run, failure);
}

/* A compiler that is too old for a flag refuses it, in words that differ from one to the next. So
 * any failure that is not the source's fault is met with plainer flags, while there are some. */
static bool take_plainer(Flags *flags) {
    if (!has_text(flags->choices, flags->chosen + 1)) return false;

    flags->chosen++;
    return true;
}

/* An error inside a header may come from a #define above it. Or the compiler may be unable to build
 * its own header, as MinGW's gcc 8.1 is with <filesystem>. The #include by itself tells which. */
static void examine_error_in_header(Source *source) {
    Messages *const messages = &source->messages;
    if (messages->include_line == 0) return;

    const size_t start = start_of_numbered_line(source->text, messages->include_line);
    char *const include = copy_of_line(source->text, start);
    messages->points_to_source = compiles_by_itself(source, include);
    free(include);
}

static bool may_have_refused_flags(const Source *source, Run run) {
    if (run.exit.status == 0 || run.exit.kind == NEVER_STARTED) return false;
    if (was_stopped(run, settings_for_tool(source))) return false;
    return !source->messages.points_to_source;
}

static bool make_judges_build(Source *source, Run *run, Failure *failure) {
    do {
        if (!build_once(source, run, failure)) return false;
        if (run->exit.status != 0) examine_error_in_header(source);
    } while (may_have_refused_flags(source, *run) && take_plainer(&source->flags));
    return true;
}

/* The verdict on a build */

void reject(Source *source, Phrase cause) {
    source->outcome = (Outcome){.verdict = COMPILE_ERROR, .cause = cause};
}

/* What the compiler said would only mislead: it may even ask for a report of a bug of its own. */
static void reject_large_array(Source *source) {
    source->messages = (Messages){0};
    reject(source, phrase("an array in %s is too large", source->names.own.text));
    source->outcome.hint = phrase("an array with a place for every possible value does not fit in "
                                  "a program; keep only the values that occur, as a map does");
}

static void reject_for_error(Source *source) {
    const char *const error = source->messages.error.text;
    const Phrase code = code_on_line(source->text, source->messages.line);
    reject(source, phrase("%s%s%s", error, remark_on_encoding(source->language, error),
                          remark_on_look_alike(code.text).text));

    Phrase *const hint = &source->outcome.hint;
    if (source->messages.include_line > 0) {
        *hint = phrase("that header compiles by itself, so look at the lines above its #include");
    } else if (strstr(error, "'\\ufeff'")) {
        *hint = phrase("\\ufeff is a byte-order mark; save the file as UTF-8 without one");
    }
}

/* Fails if the build went wrong through no fault of the source. */
static bool judge_build(Source *source, Run run, Failure *failure) {
    const Tool *const compiler = &source->language->compiler;
    const Phrase *const error = &source->messages.error;

    if (run.was_stopped_for_memory) {
        reject(source,
               phrase("the build was stopped at %s; the usual cause is an array that is too large",
                      megabytes(run.total_kb_at_ceiling).text));
        source->outcome.hint = note_on_ceiling(source->ceiling_mb);
        return true;
    }
    if (run.seconds > BUILD_SECONDS) {
        reject(source, phrase("the build was still running after %g s", (double)BUILD_SECONDS));
        return true;
    }
    if (run.exit.kind == NEVER_STARTED) {
        return fail_for_lack_of(compiler, compiler_of(source), failure);
    }

    if (run.exit.status == 0) {
        if (!minds_warnings(source) || source->messages.size == 0) return true;

        reject_for_error(source);
        source->outcome.hint = phrase("%s rejects a program for any message from its compiler, "
                                      "which may warn of other things than yours does",
                                      source->test_rules.judge->name);
        return true;
    }

    if (source->messages.is_too_large) {
        reject_large_array(source);
        return true;
    }

    const Phrase lack = missing_library(source, error->text);
    if (!is_empty(&lack) && !has_mistyped_header(source)) return fail(failure, "%s", lack.text);

    if (!source->messages.points_to_source) {
        fail(failure, "%s does not work here; install a recent version of %s. ",
             in_quotes(compiler_of(source)).text, compiler->package);
        return fail_further(failure, "It said: %s", is_empty(error) ? "nothing" : error->text);
    }

    reject_for_error(source);
    return true;
}

/* The whole build */

bool build_as(Source *source, const char *stem, Failure *failure) {
    const Language *const language = source->language;
    source->names.copy = phrase("%s%s", stem, ending_of_source(source->path));
    const Capture text = source->text;
    if (!build_folder_write(source->names.copy.text, text.bytes, text.size, failure)) return false;
    if (!language->compiler.arguments) return true;

    const Phrase compiler = words_of_compiler(compiler_of(source));
    if (is_empty(&compiler)) {
        return fail_for_lack_of(&language->compiler, compiler_of(source), failure);
    }

    source->flags = (Flags){.choices = source->rules.build_flags};
    if (!has_text(source->flags.choices, 0)) source->flags.choices = language->default_flags;
    source->outcome = (Outcome){.verdict = NO_VERDICT};

    if (can_be_checked(language)) source->compiler_kind = ask_kind_of_compiler(source);

    Run run;
    if (!make_judges_build(source, &run, failure)) return false;
    source->shown_build = build_to_show(source);

    if (!judge_build(source, run, failure)) return false;
    if (source->outcome.verdict == COMPILE_ERROR) return true;

    if (wants_checked_build(source)) finish_checked_build(source);
    return true;
}
