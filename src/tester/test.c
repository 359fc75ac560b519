/* --test: a local judge. It runs the cases in order, up to the first real failure. */
#include <stdlib.h>
#include <string.h>

#include "run.h"
#include "solved.h"
#include "tester.h"
#include "writer.h"

static bool fail_to_start(const char *command, const Trial *trial, Failure *failure) {
    const Phrase said = quote_bare(trial->errors.text, strcspn(trial->errors.text, "\n"));
    const Phrase advice = advice_on_path(command);
    fail(failure, "cannot start %s: %s", quote_string(command).text, said.text);
    return advice.text[0] && fail_further(failure, "; %s", advice.text);
}

/* A first start, a Ctrl-Z or a busy machine can make any program late, so it gets a second run. */
static bool run_fairly(Tester *tester, Trial *trial, Failure *failure) {
    if (!trial_run(tester, trial, tester->plan.time_limit, failure)) return false;
    return trial->judgement.verdict != TIME_LIMIT ||
           trial_run(tester, trial, tester->plan.time_limit * measure_slowdown(), failure);
}

static bool run_cases(Tester *tester, Failure *failure) {
    for (Trial *trial = tester->trials; tester->done < tester->count; trial++) {
        if (!run_fairly(tester, trial, failure)) return false;
        /* Once the program has been started, "not found" is a fault of its own. */
        if (tester->done == 0 && trial->never_started)
            return fail_to_start(tester->plan.command, trial, failure);
        tester->done++;
        report_progress(tester);
        if (!finish_writing(stdout, failure)) return false;
        if (is_real_failure(trial)) {
            shrink(tester, trial);
            break;
        }
    }
    return true;
}

bool test(Rules rules, TestPlan plan, Verdict *verdict, Failure *failure) {
    Tester tester = {.rules = rules, .plan = plan};
    const bool tested = refuse_source_file(plan.command, failure) &&
                        choose_cases(&tester, failure) && run_cases(&tester, failure);
    /* This ends the row of progress, so that a message too gets a line of its own. */
    if (tester.done > 0) putchar('\n');
    fflush(stdout);
    if (tested) *verdict = report(&tester);
    for (size_t i = 0; i < tester.count; i++) solved_free(&tester.trials[i].solved);
    free(tester.trials);
    return tested;
}
