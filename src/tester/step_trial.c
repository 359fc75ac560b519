/* Runs the program on one input, gives the verdict, and gathers all that a report may need from
 * the scratch files. */
#include <inttypes.h>
#include <stdlib.h>

#include "checksum.h"
#include "compare.h"
#include "run_platform.h"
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

/* A busy machine stretches the limit, but the load may end just then. So the extra time is only for
 * waiting: the work itself has to fit the real limit. */
static bool worked_too_long(const Tester *tester, const Trial *trial) {
    const double real_limit = tester->plan.time_limit;
    return trial->run.seconds > real_limit && trial->run.cpu_seconds > real_limit;
}

/* A system's crash reporter may hold a program that has crashed for a second or so. */
static bool crashed_in_time(const Tester *tester, Run run) {
    const bool has_died = run.exit.death && run.exit.kind != KILLED;
    if (!has_died || !platform.measures_cpu_time) return false;
    return run.cpu_seconds <= tester->plan.time_limit;
}

static bool ran_out_of_time(const Tester *tester, const Trial *trial) {
    if (crashed_in_time(tester, trial->run)) return false;
    return trial->run.seconds > trial->time_limit || worked_too_long(tester, trial);
}

static Outcome time_limit(const Tester *tester, const Trial *trial) {
    Outcome outcome = {.verdict = TIME_LIMIT};
    if (trial->run.seconds > trial->time_limit) {
        outcome.cause = phrase("still running after %g s", trial->time_limit);
    } else {
        outcome.cause = phrase("%.2f s of CPU time, where %g s is allowed", trial->run.cpu_seconds,
                               tester->plan.time_limit);
    }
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

bool check_output(const Tester *tester, const Trial *trial, Outcome *outcome, Failure *failure) {
    if (is_exact_answer(tester, trial)) {
        *outcome = (Outcome){.verdict = ACCEPTED};
        return true;
    }

    const bool minds_crlf = wants_exact_bytes(tester->rules) && !platform.writes_crlf;
    const Leniency leniency = minds_crlf ? FORGIVE_NOTHING : FORGIVE_CRLF;

    const char *const path = scratch_path(SCRATCH_OUTPUT);
    return compare_output(tester->rules, &trial->solved, path, leniency, outcome, failure);
}

static Outcome crash(Exit exited) {
    Outcome outcome = {.verdict = RUNTIME_ERROR};
    outcome.cause = phrase("exit status %" PRIu32, exited.status);
    if (exited.death) outcome.cause = phrase("%s (%s)", exited.death, outcome.cause.text);
    return outcome;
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
    return tester->plan.memory_limit_mb > 0 && took_too_much_memory(trial);
}

/* Such as "80 MB at its peak, where 64 MB is allowed". */
static Phrase memory_taken(const Tester *tester, const Trial *trial) {
    const Phrase peak = phrase("%s at its peak", megabytes(trial->run.peak_kb).text);
    const uint32_t limit_mb = tester->plan.memory_limit_mb;
    if (limit_mb == 0) return peak;
    return phrase("%s, where %" PRIu32 " MB is allowed", peak.text, limit_mb);
}

static Outcome memory_limit(const Tester *tester, const Trial *trial) {
    return (Outcome){.verdict = MEMORY_LIMIT, .cause = memory_taken(tester, trial)};
}

static Outcome stopped_for_memory(const Tester *tester, const Trial *trial) {
    const Run run = trial->run;
    Outcome outcome = {.verdict = MEMORY_LIMIT};

    if (run.total_kb_at_ceiling > 0) {
        const bool is_one_process = run.peak_kb > (uint64_t)tester->ceiling_mb * 1024;
        outcome.cause = phrase("stopped at %s%s, to protect this machine",
                               megabytes(run.total_kb_at_ceiling).text,
                               is_one_process ? "" : " in all its processes");
    } else {
        outcome.cause = phrase("stopped at %s, where %" PRIu32 " MB is allowed",
                               megabytes(run.peak_kb).text, tester->plan.memory_limit_mb);
    }
    return outcome;
}

/* Sets trial->outcome. Fails only if the output cannot be read. Of several faults, the first of
 * these counts: a stop for memory, too much output, time, a runtime error, a wrong answer, too much
 * memory, and the layout. */
static bool give_verdict(const Tester *tester, Trial *trial, Failure *failure) {
    const bool is_too_large = is_over_memory_limit(tester, trial);

    /* These three come first, since a program that was stopped for one also has a bad status. */
    if (trial->run.was_stopped_for_memory) {
        trial->outcome = stopped_for_memory(tester, trial);
        return true;
    }
    if (overgrown_file(trial)) {
        trial->outcome = output_limit(trial);
        return true;
    }
    if (ran_out_of_time(tester, trial)) {
        /* A judge would have stopped it for its memory before its time was up. */
        trial->outcome = is_too_large ? memory_limit(tester, trial) : time_limit(tester, trial);
        return true;
    }

    if (!check_output(tester, trial, &trial->outcome, failure)) return false;
    trial->has_right_values = trial->outcome.verdict != WRONG_ANSWER;

    if (trial->run.exit.status != 0) {
        trial->outcome = crash(trial->run.exit);
    } else if (breaks_rule_on_stderr(tester, trial)) {
        trial->outcome = text_on_stderr(tester->rules.judge);
    } else if (trial->has_right_values && is_too_large) {
        trial->outcome = memory_limit(tester, trial);
    }
    return true;
}

/* An error on stderr, or too much memory, is the likely cause whatever the verdict is called. An
 * exception in a thread, for one, leaves the status 0 and so gives a wrong answer. */
static void add_to_cause(const Tester *tester, Trial *trial) {
    Outcome *const outcome = &trial->outcome;

    const Phrase *const error = &trial->errors.error;
    if (!is_empty(error)) {
        const char *const link = has_crashed(trial) ? ", after" : "; the program reported";
        outcome->cause = phrase("%s%s %s%s", outcome->cause.text, link, error->text,
                                remark_on_encoding(tester->source.language, error->text));
    }

    /* Filling much memory takes time, even where the limit allows it. */
    const bool is_late_and_large = outcome->verdict == TIME_LIMIT && took_much_memory(trial);
    const bool names_memory = took_too_much_memory(trial) || is_late_and_large;
    if (names_memory && outcome->verdict != MEMORY_LIMIT) {
        const Phrase taken = memory_taken(tester, trial);
        outcome->cause = phrase("%s; it also took %s", outcome->cause.text, taken.text);
    }

    /* A guess from the output alone would now mislead. */
    if (has_known_cause(trial)) outcome->hint = NO_PHRASE;
}

/* The run */

static void read_errors(const Source *source, Errors *errors) {
    const Capture written = capture_with_own_name(SCRATCH_ERRORS, &source->names);
    examine_errors(written, source->language, errors);
    free(written.bytes);

    /* The limit on output is for what was really written. */
    errors->size = captured_size(SCRATCH_ERRORS);
}

static uint64_t checksum_of(Capture output) {
    return checksum_add_bytes(0, output.bytes, output.size);
}

static void read_output(const Source *source, Trial *trial) {
    const Capture output = capture_read(SCRATCH_OUTPUT);
    excerpt_of_output(output, &trial->output);
    if (source->checked.is_made) trial->output_checksum = checksum_of(output);
    free(output.bytes);
}

uint64_t checksum_of_output(void) {
    const Capture output = capture_read(SCRATCH_OUTPUT);
    const uint64_t checksum = checksum_of(output);
    free(output.bytes);
    return checksum;
}

static MemoryUse memory_use_of(Run run, uint32_t limit_mb) {
    enum { FAR_MB_WITH_NO_LIMIT = 1024 };
    const uint64_t far_mb = limit_mb > 0 ? far_over_mb(limit_mb) : FAR_MB_WITH_NO_LIMIT;

    if (run.was_stopped_for_memory || run.peak_kb > far_mb * 1024) return MEMORY_FAR_OVER;
    if (limit_mb > 0 && run.peak_kb > (uint64_t)limit_mb * 1024) return MEMORY_OVER;
    return MEMORY_FITS;
}

static bool examine_run(Tester *tester, Trial *trial, Failure *failure) {
    trial->memory_use = memory_use_of(trial->run, tester->plan.memory_limit_mb);
    trial->output_size = captured_size(SCRATCH_OUTPUT);
    if (trial->output_size > 0) tester->has_printed = true;
    trial->errors = (Errors){0};
    if (captured_size(SCRATCH_ERRORS) > 0) read_errors(&tester->source, &trial->errors);

    if (!give_verdict(tester, trial, failure)) return false;
    if (!is_rejected(trial)) return true;

    if (is_serious(trial)) add_to_cause(tester, trial);
    read_output(&tester->source, trial);

    trial->why_not_started = tester->why_not_started(tester, trial);
    return scratch_has_room(failure);
}

RunSettings settings_for_program(const Tester *tester, double time_limit) {
    return (RunSettings){
        .time_limit = time_limit,
        .stop_mb = tester->stop_mb,
        .ceiling_mb = tester->ceiling_mb,
        .stack_mb = tester->stack_mb,
        .file_mib = FILE_LIMIT_MIB,
        .meter = tester->machine.meter,
        .has_started_before = tester->cases_run > 0,
        .in_build_folder = tester->source.path != NULL,
        .dropped_variables = tester->source.language->dropped_variables,
        .added_variables = tester->source.rules.added_variables,
    };
}

bool trial_run_once(Tester *tester, Trial *trial, double time_limit, Failure *failure) {
    const RunSettings settings = settings_for_program(tester, time_limit);
    trial->time_limit = time_limit;
    tester->runs++;

    if (!run_command(tester->command, trial->solved.input, settings, &trial->run, failure)) {
        run_close();
        return false;
    }

    tester->seconds += trial->run.seconds;
    const bool has_verdict = examine_run(tester, trial, failure);
    run_close();
    return has_verdict;
}

/* A first start, a Ctrl-Z or a busy machine can make any program late, so it gets a second run.
 * None of those explains too much memory. */
bool trial_run(Tester *tester, Trial *trial, Failure *failure) {
    const double time_limit = tester->plan.time_limit;
    if (!trial_run_once(tester, trial, time_limit, failure)) return false;
    if (trial->outcome.verdict != TIME_LIMIT || took_too_much_memory(trial)) return true;

    return trial_run_once(tester, trial, time_limit * measure_slowdown(), failure);
}
