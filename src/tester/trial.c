/* Runs the program on one input, gives the verdict, and gathers all that a report may need from
 * the scratch files. */
#include <inttypes.h>
#include <stdlib.h>

#include "compare.h"
#include "not_started.h"
#include "platform.h"
#include "tester.h"
#include "writer.h"

/* The verdict */

/* Where the program wrote too much, or NULL if it did not. */
static const char *overgrown_file(const Trial *trial) {
    if (trial->output_size >= FILE_LIMIT_BYTES) return "on stdout";
    if (trial->errors.size >= FILE_LIMIT_BYTES) return "on stderr";
    if (trial->run.exit.kind == FILE_TOO_LARGE) return "in a file of its own";
    return NULL;
}

static Outcome output_limit(const Trial *trial) {
    Outcome outcome = {.verdict = OUTPUT_LIMIT};
    outcome.cause = phrase("%d MiB or more %s", FILE_LIMIT_MIB, overgrown_file(trial));
    return outcome;
}

static Outcome time_limit(const Trial *trial) {
    Outcome outcome = {.verdict = TIME_LIMIT};
    outcome.cause = phrase("still running after %g s", trial->time_limit);

    const bool is_tiny = trial->solved.input.count <= MOST_SHOWN;
    const char *const start_up = is_tiny ? "; start-up and compiling count towards it" : "";
    outcome.hint = phrase("--time-limit SECONDS sets the limit%s", start_up);
    return outcome;
}

/* Most outputs are just the bytes that we would write, which is much quicker to check. */
static bool is_exact_answer(const Tester *tester, const Trial *trial) {
    FILE *const output = fopen(scratch_path(SCRATCH_OUTPUT), "rb");
    if (!output) return false;

    const char separator = tester->rules.form->separator;
    const bool is_exact = file_holds_integers(output, trial->solved.answer, separator);
    fclose(output);
    return is_exact;
}

static bool check_output(const Tester *tester, const Trial *trial, Outcome *outcome,
                         Failure *failure) {
    if (is_exact_answer(tester, trial)) {
        *outcome = (Outcome){.verdict = ACCEPTED};
        return true;
    }

    const bool minds_crlf = wants_exact_bytes(tester->rules) && !platform.writes_crlf;
    const Leniency leniency = minds_crlf ? FORGIVE_NOTHING : FORGIVE_CRLF;

    const char *const path = scratch_path(SCRATCH_OUTPUT);
    return compare_output(tester->rules, &trial->solved, path, leniency, outcome, failure);
}

static Outcome crash(const Tester *tester, const Trial *trial, bool has_right_values) {
    const Exit exited = trial->run.exit;
    Phrase cause = phrase("exit status %" PRIu32, exited.status);
    if (exited.death) cause = phrase("%s (%s)", exited.death, cause.text);

    const Phrase *const error = &trial->errors.error;
    if (!is_empty(error)) cause = phrase("%s, after %s", cause.text, error->text);

    const Phrase hint = hint_on_crash(tester, trial, has_right_values);
    return (Outcome){.verdict = RUNTIME_ERROR, .cause = cause, .hint = hint};
}

static bool breaks_rule_on_stderr(const Tester *tester, const Trial *trial) {
    const Judge *const judge = tester->rules.judge;
    if (!judge || !judge->rejects_stderr) return false;
    return trial->errors.size > 0;
}

static Outcome text_on_stderr(const Judge *judge) {
    Outcome outcome = {.verdict = RUNTIME_ERROR};
    outcome.cause =
        phrase("your program wrote on stderr, which %s counts as an error", judge->name);
    return outcome;
}

static bool is_over_memory_limit(const Tester *tester, const Trial *trial) {
    const uint64_t limit_kb = (uint64_t)tester->plan.memory_limit_mb * 1024;
    return limit_kb > 0 && trial->peak_kb > limit_kb;
}

static Outcome memory_limit(const Tester *tester, const Trial *trial) {
    Outcome outcome = {.verdict = MEMORY_LIMIT};
    outcome.cause = phrase("%s at its peak, where %" PRIu32 " MB is allowed",
                           megabytes(trial->peak_kb).text, tester->plan.memory_limit_mb);
    outcome.hint = phrase("--memory-limit MB sets the limit; a sanitizer or a language's runtime "
                          "counts towards it");
    return outcome;
}

/* Sets trial->outcome. Fails only if the output cannot be read. */
static bool give_verdict(const Tester *tester, Trial *trial, Failure *failure) {
    /* These two come first, since a program that was stopped for one also has a bad status. */
    if (overgrown_file(trial)) {
        trial->outcome = output_limit(trial);
        return true;
    }
    if (trial->run.seconds > trial->time_limit) {
        trial->outcome = time_limit(trial);
        return true;
    }

    if (!check_output(tester, trial, &trial->outcome, failure)) return false;
    const bool has_right_values = trial->outcome.verdict != WRONG_ANSWER;

    if (trial->run.exit.status != 0) {
        trial->outcome = crash(tester, trial, has_right_values);
    } else if (breaks_rule_on_stderr(tester, trial)) {
        trial->outcome = text_on_stderr(tester->rules.judge);
    } else if (has_right_values && is_over_memory_limit(tester, trial)) {
        trial->outcome = memory_limit(tester, trial);
    }
    return true;
}

/* The run */

static void read_errors(const Source *source, Errors *errors) {
    const Capture written = capture_with_own_name(SCRATCH_ERRORS, &source->names);
    examine_errors(written, errors);
    free(written.bytes);

    /* The limit on output is for what was really written. */
    errors->size = captured_size(SCRATCH_ERRORS);
}

/* A source was built by us, so much less can be missing than for a COMMAND. */
static Phrase why_source_did_not_start(const Tester *tester, const Trial *trial) {
    const bool is_built = !tester->source.language->runner.arguments;
    const bool shell_gave_up = trial->run.exit.kind == NEVER_STARTED && shell_has_complained(trial);
    if (is_built && shell_gave_up) {
        return phrase("the program that was built cannot be run in %s; set %s to another folder",
                      printable_path(temporary_folder()).text, platform.folder_variable);
    }
    return missing_library(tester, trial->errors.error.text);
}

static void read_output_excerpt(Excerpt *excerpt) {
    const Capture output = capture_read(SCRATCH_OUTPUT);
    excerpt_of_output(output, excerpt);
    free(output.bytes);
}

static bool examine_run(const Tester *tester, Trial *trial, Failure *failure) {
    trial->peak_kb = read_peak_kb(&tester->machine);
    trial->output_size = captured_size(SCRATCH_OUTPUT);
    trial->errors = (Errors){0};
    if (captured_size(SCRATCH_ERRORS) > 0) read_errors(&tester->source, &trial->errors);

    if (!give_verdict(tester, trial, failure)) return false;
    if (!is_rejected(trial)) return true;

    read_output_excerpt(&trial->output);

    /* Once the program has been seen to start, a "not found" is a fault of its own. */
    const bool is_first_case = tester->cases_run == 0;
    if (is_first_case && tester->source.language) {
        trial->why_not_started = why_source_did_not_start(tester, trial);
    } else if (is_first_case) {
        trial->why_not_started = why_not_started(tester->plan.command, trial);
    }

    return scratch_has_room(failure);
}

RunSettings settings_for_program(const Tester *tester, double time_limit) {
    return (RunSettings){
        .time_limit = time_limit,
        .stack_mb = tester->stack_mb,
        .file_mib = FILE_LIMIT_MIB,
        .meter = tester->machine.meter,
        .in_build_folder = tester->source.language != NULL,
    };
}

bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure) {
    const RunSettings settings = settings_for_program(tester, time_limit);
    trial->time_limit = time_limit;
    tester->runs++;

    const Source *const source = &tester->source;
    const char *const command = source->language ? source->command.text : tester->plan.command;
    if (!run_command(command, trial->solved.input, settings, &trial->run, failure)) {
        run_close();
        return false;
    }

    const bool has_verdict = examine_run(tester, trial, failure);
    run_close();
    return has_verdict;
}
