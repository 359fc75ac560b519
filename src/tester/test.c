/* --test is a local judge. It chooses the cases, runs them in order, shrinks the one that fails,
 * and writes the report. */
#include <stdlib.h>

#include "not_started.h"
#include "platform.h"
#include "solved.h"
#include "tester.h"
#include "writer.h"

static bool prepare(Tester *tester, Failure *failure) {
    if (!refuse_source_file(tester->plan.command, failure)) return false;

    if (tester->plan.file_count == 0) {
        list_generated_cases(tester);
    } else if (!load_own_cases(tester, failure)) {
        return false;
    }

    if (!inspect_machine(tester->stack_mb, &tester->machine, failure)) return false;
    if (tester->plan.must_measure_memory && !can_measure_memory(&tester->machine)) {
        return fail(failure, "--memory-limit: memory cannot be measured here; %s",
                    platform.advice_on_meter);
    }
    return true;
}

/* A first start, a Ctrl-Z or a busy machine can make any program late, so it gets a second run. */
static bool run_fairly(Tester *tester, Trial *trial, Failure *failure) {
    const double time_limit = tester->plan.time_limit;
    if (!trial_run(tester, trial, time_limit, failure)) return false;
    if (trial->outcome.verdict != TIME_LIMIT) return true;

    return trial_run(tester, trial, time_limit * measure_slowdown(), failure);
}

/* `previous` is the case that was run before this one, or NULL. */
static bool run_case(Tester *tester, Trial *trial, const Trial *previous, Failure *failure) {
    if (!run_fairly(tester, trial, failure)) return false;

    if (!is_empty(&trial->why_not_started)) {
        fail(failure, "cannot start %s: ", in_quotes(tester->plan.command).text);
        return fail_further(failure, "%s", trial->why_not_started.text);
    }

    tester->cases_run++;
    trial->number = tester->cases_run;
    if (!is_rejected(trial)) solved_free(&trial->solved);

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
    if (!is_rejected(trial) || !trial->origin.shape->harsh_advice) return false;
    return tester->rules.problem->generator->is_harsh(trial->solved.input);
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

static bool run_test(Tester *tester, Verdict *verdict, Failure *failure) {
    if (!prepare(tester, failure)) return false;

    const bool has_files = tester->plan.file_count > 0;
    const bool has_run =
        has_files ? run_own_cases(tester, failure) : run_generated_cases(tester, failure);
    end_progress(tester);
    if (!has_run) return false;

    *verdict = report(tester);
    return true;
}

bool test(Rules rules, TestPlan plan, Verdict *verdict, Failure *failure) {
    Tester tester = {.rules = rules, .plan = plan};
    tester.stack_mb = rules.judge ? rules.judge->stack_mb : rules.problem->stack_mb;

    const bool has_verdict = run_test(&tester, verdict, failure);

    for (size_t i = 0; i < tester.trial_count; i++) solved_free(&tester.trials[i].solved);
    free(tester.trials);
    return has_verdict;
}
