/* Runs the checked build of a source in C or C++: on the input of a rejection, to find its line, or
 * else on some of the cases that passed, to find a mistake that the output does not show. None of
 * this changes the verdict. */
#include <stdlib.h>

#include "clues_sanitizers.h"
#include "tester.h"

enum {
    SMALL_COUNT = 1000,
    MOST_SMALL_CASES = 16,
    ROOMY_STACK_MB = 256,
};

/* The checked build is many times slower than the judge's, and slow to print a report. */
static const double longest_time_limit = 10;
static const double extra_time_for_tiny_input = 2;

/* No further case of the largest size is started once those have taken so long. */
static const double seconds_for_largest = 0.75;

typedef struct {
    const Tester *tester;
    Checks checks;

    size_t runs;
    double seconds;
    const char *note_on_unfinished_run; /* NULL if there was none. */
    bool is_over; /* Something was found, or further runs would be of no use. */
} Checker;

static Checker new_checker(const Tester *tester) {
    return (Checker){.tester = tester, .is_over = !tester->source.checked.is_made};
}

/* A report that names no mistake must not be taken for a clean one, if a check was left out. */
static Checks findings_of(const Checker *checker) {
    const CheckedBuild build = checker->tester->source.checked;
    Checks checks = checker->checks;

    checks.gap = build.gap;
    if (checker->note_on_unfinished_run && build.has_sanitizers && !checks.trial) {
        checks.gap = checker->note_on_unfinished_run;
    }
    return checks;
}

/* One run */

static RunSettings settings_for_check(const Tester *tester, const Trial *trial) {
    const double for_tiny_input = trial->time_limit + extra_time_for_tiny_input;
    const bool is_tiny = trial->solved.input.count <= TINY_COUNT;
    const bool is_shorter = is_tiny && for_tiny_input < longest_time_limit;

    RunSettings settings =
        settings_for_program(tester, is_shorter ? for_tiny_input : longest_time_limit);
    settings.stop_mb = 0;

    /* Its calls take more room. But a crash may come from a full stack, which has to fill again. */
    const bool may_grow = !has_crashed(trial) && settings.stack_mb < ROOMY_STACK_MB;
    if (may_grow) settings.stack_mb = ROOMY_STACK_MB;
    return settings;
}

static bool gave_other_answer(const Tester *tester, const Trial *trial, Run run) {
    if (run.exit.status != 0) return false;
    if (trial->outcome.verdict == WRONG_ANSWER) {
        return checksum_of_output() != trial->output_checksum;
    }
    if (is_rejected(trial)) return false;

    Outcome outcome = {0};
    Failure ignored = {0};
    return check_output(tester, trial, &outcome, &ignored) && outcome.verdict != ACCEPTED;
}

static Checks examine_check(const Tester *tester, const Trial *trial, Run run) {
    const Source *const source = &tester->source;
    const Capture said = capture_read_for_search(SCRATCH_ERRORS);
    Checks checks = {0};
    checks.suspects =
        read_reports(said, source->names.copy.text, source->text, run.exit, trial->run.exit);
    free(said.bytes);

    checks.has_other_answer = checks.suspects.count == 0 && gave_other_answer(tester, trial, run);
    if (checks.suspects.count > 0 || checks.has_other_answer) checks.trial = trial;
    return checks;
}

/* The sanitizers may end a run themselves: under LD_PRELOAD or `ulimit -v` they do not even start.
 * A bad status is the program's own if the judge's build ended in just the same way. */
static bool has_reached_end(const Trial *trial, Run run) {
    if (run.exit.status == 0) return true;

    const bool says_the_same = captured_size(SCRATCH_ERRORS) == trial->errors.size;
    return run.exit.status == trial->run.exit.status && says_the_same;
}

static const char *note_on_unfinished(const Trial *trial, Run run, RunSettings settings) {
    if (trial->outcome.verdict == TIME_LIMIT && run.seconds > settings.time_limit) {
        return "the run with the checks did not end either, and found no mistake before it was "
               "stopped";
    }
    return "the sanitizers did not finish, so they may have missed a mistake";
}

static void check(Checker *checker, const Trial *trial) {
    if (checker->is_over) return;
    show_checking(checker->runs);
    checker->runs++;

    Run run = {0};
    Failure ignored = {0};
    const RunSettings settings = settings_for_check(checker->tester, trial);
    const bool has_run =
        run_command("./" CHECKED_PROGRAM, trial->solved.input, settings, &run, &ignored);
    if (has_run) checker->checks = examine_check(checker->tester, trial, run);

    /* On some Macs AddressSanitizer hangs at the start of every run. */
    const bool is_useless = !has_run || was_stopped(run, settings);
    if (is_useless || !has_reached_end(trial, run)) {
        checker->note_on_unfinished_run = note_on_unfinished(trial, run, settings);
    }
    run_close();

    checker->is_over = is_useless || checker->checks.trial != NULL;
    checker->seconds += run.seconds;
}

/* A rejection */

static bool is_worth_checking(const Trial *rejected) {
    if (rejected->memory_use == MEMORY_FAR_OVER) return false;

    /* On a tiny input no program is merely slow or wordy. */
    const Verdict verdict = rejected->outcome.verdict;
    const bool ran_on = verdict == TIME_LIMIT || verdict == OUTPUT_LIMIT;
    if (ran_on) return rejected->origin.count <= TINY_COUNT;
    return verdict == WRONG_ANSWER || verdict == RUNTIME_ERROR;
}

Checks check_rejection(const Tester *tester, const Trial *rejected) {
    if (!is_worth_checking(rejected)) return (Checks){0};

    Checker checker = new_checker(tester);
    check(&checker, rejected);
    return findings_of(&checker);
}

/* A program that passed. Small cases are cheap, and meet an index of -1 or a value that is never
 * set. Only the largest N meets an array that is one too short. */

/* The trial's N, or 0 if it is not to be checked. A judge may have nothing like a harsh case. */
static size_t count_to_check(const Tester *tester, const Trial *trial) {
    const bool is_harsh = is_harsh_case(tester, trial->origin);
    return trial->outcome.verdict == ACCEPTED && !is_harsh ? trial->origin.count : 0;
}

static size_t largest_count(const Tester *tester) {
    size_t largest = 0;
    for (size_t i = 0; i < tester->trial_count; i++) {
        const size_t count = count_to_check(tester, &tester->trials[i]);
        if (count > largest) largest = count;
    }
    return largest;
}

static bool is_small(const Tester *tester, const Trial *trial, size_t largest) {
    const size_t count = count_to_check(tester, trial);
    return count > 0 && count <= SMALL_COUNT && count < largest;
}

/* They are spread evenly, so as to have many sizes and shapes. Of 40 small cases, those checked are
 * numbers 0, 2, 5, 7, 10 and so on. */
static void check_small_cases(Checker *checker, size_t largest) {
    const Tester *const tester = checker->tester;
    size_t small_cases = 0;
    for (size_t i = 0; i < tester->trial_count; i++) {
        if (is_small(tester, &tester->trials[i], largest)) small_cases++;
    }

    size_t number = 0;
    for (size_t i = 0; i < tester->trial_count; i++) {
        if (!is_small(tester, &tester->trials[i], largest)) continue;

        const size_t next_number = checker->runs * small_cases / MOST_SMALL_CASES;
        if (number >= next_number) check(checker, &tester->trials[i]);
        number++;
    }
}

static void check_largest_cases(Checker *checker, size_t largest) {
    const Tester *const tester = checker->tester;
    const double end = checker->seconds + seconds_for_largest;

    for (size_t i = 0; i < tester->trial_count && checker->seconds < end; i++) {
        const Trial *const trial = &tester->trials[i];
        if (count_to_check(tester, trial) == largest) check(checker, trial);
    }
}

Checks check_passed_cases(const Tester *tester) {
    Checker checker = new_checker(tester);
    const size_t largest = largest_count(tester);
    check_small_cases(&checker, largest);
    check_largest_cases(&checker, largest);
    return findings_of(&checker);
}
