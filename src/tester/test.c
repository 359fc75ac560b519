/* --test is a local judge. It chooses the cases, builds the program if it is a source file, runs
 * the cases in order, shrinks the one that is rejected, runs the checked build and the
 * experiments, and writes the report. */
#include <stdlib.h>

#include "run_platform.h"
#include "solved.h"
#include "source_libraries.h"
#include "step_not_started.h"
#include "tester.h"
#include "writer.h"

static const double default_time_limit = 2;

/* A run is stopped when it is far over its limit. Only the user's own limit lifts the ceiling. */
static void choose_stops(Tester *tester, bool has_own_limit) {
    tester->stop_mb = far_over_mb(tester->plan.memory_limit_mb);

    const bool lifts_ceiling = has_own_limit && tester->stop_mb > CEILING_MB;
    tester->ceiling_mb = lifts_ceiling ? tester->stop_mb : CEILING_MB;
}

/* Each limit is the user's own, or else the judge's for this language, or else the default. */
static void choose_limits(Tester *tester) {
    const Judge *const judge = tester->rules.judge;
    const LanguageRules judged = rules_for_language(judge, tester->source.language->name);
    TestPlan *const plan = &tester->plan;

    tester->source.rules = judged;
    if (plan->time_limit == 0) plan->time_limit = judge ? judged.seconds : default_time_limit;
    if (plan->memory_limit_mb == 0) plan->memory_limit_mb = judged.memory_mb;
    tester->stack_mb = judge ? judge->stack_mb : tester->rules.problem->stack_mb;
}

/* A source was built by us, so much less can be missing than for a COMMAND. But a library may be
 * imported in any case, not just the first. */
static Phrase why_source_did_not_start(const Tester *tester, const Trial *trial) {
    const bool needs_no_runner = !tester->source.language->runner.arguments;
    const bool shell_gave_up = trial->run.exit.kind == NEVER_STARTED && shell_has_complained(trial);
    if (needs_no_runner && shell_gave_up && tester->cases_run == 0) {
        return phrase("the program that was built cannot be run in %s; set %s to another folder",
                      printable_path(temporary_folder()).text, platform.folder_variable);
    }
    return missing_library(&tester->source, trial->errors.whole_error.text);
}

static void take_source_file(Tester *tester) {
    load_source(&tester->source, tester->plan.command);
    tester->command = tester->source.command.text;
    tester->why_not_started = why_source_did_not_start;
}

/* Once a COMMAND has been seen to start, a "not found" is a fault of its own. */
static Phrase why_command_did_not_start(const Tester *tester, const Trial *trial) {
    return tester->cases_run == 0 ? why_not_started(tester->command, trial) : NO_PHRASE;
}

static bool take_command(Tester *tester, Failure *failure) {
    tester->source.language = &unknown_language;
    tester->command = tester->plan.command;
    tester->why_not_started = why_command_did_not_start;

    /* With a bare name such as `test`, the shell may run a program of the system's. */
    tester->note_on_command = advice_on_path(tester->command);
    return refuse_command(tester->command, failure);
}

static bool build(Tester *tester, Failure *failure) {
    Source *const source = &tester->source;
    source->test_rules = tester->rules;
    source->memory_limit_mb = tester->plan.memory_limit_mb;
    source->stack_mb = real_stack_mb(tester);
    source->ceiling_mb = tester->ceiling_mb;
    return build_source(source, failure);
}

static bool prepare(Tester *tester, Failure *failure) {
    const bool has_source = is_source_file(tester->plan.command);
    if (has_source) {
        take_source_file(tester);
    } else if (!take_command(tester, failure)) {
        return false;
    }

    const uint32_t own_limit_mb = tester->plan.memory_limit_mb;
    choose_limits(tester);
    choose_stops(tester, own_limit_mb > 0);

    if (tester->plan.file_count == 0) {
        list_generated_cases(tester);
    } else if (!load_own_cases(tester, failure)) {
        return false;
    }

    /* A runner's own stack may be smaller than the system's, and is then the one to report. */
    const uint32_t runner_mb = tester->source.rules.runner_stack_mb;
    const uint32_t stack_mb = runner_mb > 0 ? runner_mb : tester->stack_mb;
    if (!run_make_folder(failure)) return false;
    if (!inspect_machine(stack_mb, &tester->machine, failure)) return false;

    /* A limit that lifts the ceiling is of use even where it cannot be measured. */
    const bool must_measure_memory = own_limit_mb > 0 && own_limit_mb <= CEILING_MB;
    if (must_measure_memory && !can_measure_memory(&tester->machine)) {
        return fail(failure, "--memory-limit: memory cannot be measured here; %s",
                    platform.advice_on_meter);
    }

    return has_source ? build(tester, failure) : true;
}

/* `previous` is the case that was run before this one, or NULL. */
static bool run_case(Tester *tester, Trial *trial, const Trial *previous, Failure *failure) {
    if (!trial_run(tester, trial, failure)) return false;

    if (!is_empty(&trial->why_not_started)) {
        fail(failure, "cannot start %s: ", in_quotes(tester->plan.command).text);
        return fail_further(failure, "%s", trial->why_not_started.text);
    }

    tester->cases_run++;
    trial->number = tester->cases_run;

    const bool is_needed_again = is_rejected(trial) || tester->source.checked.is_made;
    if (!is_needed_again) solved_free(&trial->solved);

    show_progress(tester, trial, previous);
    return finish_writing(stdout, failure);
}

/* Every FILE is run, so that the report can give a score. */
static bool run_own_cases(Tester *tester, Failure *failure) {
    for (size_t i = 0; i < tester->trial_count; i++) {
        const Trial *const previous = i > 0 ? &tester->trials[i - 1] : NULL;
        if (!run_case(tester, &tester->trials[i], previous, failure)) return false;
    }
    return true;
}

static bool is_harsh_rejection(const Tester *tester, const Trial *trial) {
    const Problem *const problem = tester->rules.problem;
    if (is_worst_case_for_time(problem, trial->origin)) return trial->outcome.verdict == TIME_LIMIT;

    if (!is_rejected(trial) || !trial->origin.shape->harsh_advice) return false;
    return problem->generator->is_harsh(trial->solved.input);
}

/* These end at the first serious rejection. Each input is made only when its turn comes. */
static bool run_generated_cases(Tester *tester, Failure *failure) {
    const Trial *previous = NULL;

    for (size_t i = 0; i < tester->trial_count; i++) {
        Trial *const trial = &tester->trials[i];
        const Integers input = generate_case(tester, &trial->origin);
        if (!input.items) continue;

        if (!solved_from(&trial->solved, tester->rules.form, input, failure)) return false;
        if (!run_case(tester, trial, previous, failure)) return false;
        previous = trial;

        if (is_serious(trial)) shrink(tester, trial);
        trial->is_harsh = is_harsh_rejection(tester, trial);
        if (is_serious(trial)) break;
    }
    return true;
}

static Checks run_checks(const Tester *tester) {
    const Trial *const worst = worst_trial(tester);
    if (!worst) return check_passed_cases(tester);

    Checks checks = check_rejection(tester, worst);
    checks.experiment = experiment_on(tester, worst, &checks);
    return checks;
}

static bool run_test(Tester *tester, Verdict *verdict, Failure *failure) {
    if (!prepare(tester, failure)) return false;

    if (tester->source.outcome.verdict == COMPILE_ERROR) {
        show_opening(tester);
        *verdict = report_compile_error(tester);
        return true;
    }

    const bool has_files = tester->plan.file_count > 0;
    const bool has_run =
        has_files ? run_own_cases(tester, failure) : run_generated_cases(tester, failure);
    const Checks checks = has_run ? run_checks(tester) : (Checks){0};
    end_progress(tester);
    if (!has_run) return false;

    *verdict = report(tester, &checks);
    return true;
}

bool test(Rules rules, TestPlan plan, Verdict *verdict, Failure *failure) {
    Tester tester = {.rules = rules, .plan = plan};
    const bool has_verdict = run_test(&tester, verdict, failure);
    run_remove_folder();

    free(tester.source.text.bytes);
    for (size_t i = 0; i < tester.trial_count; i++) solved_free(&tester.trials[i].solved);
    free(tester.trials);
    return has_verdict;
}
