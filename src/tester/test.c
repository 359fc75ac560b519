/* --test: a local judge. It runs the cases in order, up to the first real failure. */
#include <stdlib.h>

#include "command.h"
#include "solved.h"
#include "tester.h"
#include "writer.h"

static bool fail_to_start(const char *command, const Trial *trial, Failure *failure) {
    const Line *const said = &trial->errors.head[0];
    const Phrase advice = advice_on_path(command);
    fail(failure, "cannot start %s: %s", quote_string(command).text,
         quote_bare(said->bytes, said->length).text);
    return advice.text[0] && fail_further(failure, "; %s", advice.text);
}

static bool run_cases(Tester *tester, Failure *failure) {
    while (tester->done < tester->count) {
        Trial *const trial = &tester->trials[tester->done];
        if (!trial_run_fairly(tester, trial, failure)) return false;
        /* Once the program has been started, "not found" is a fault of its own. */
        if (tester->done == 0 && trial->never_started)
            return fail_to_start(tester->plan.command, trial, failure);
        tester->done++;
        report_progress(tester);
        if (!finish_writing(stdout, failure)) return false;
        const Verdict verdict = trial->judgement.verdict;
        if (!trial->file && (verdict == WRONG_ANSWER || verdict == RUNTIME_ERROR))
            shrink(tester, trial);
        if (is_real_failure(trial)) break;
    }
    return true;
}

bool test(Rules rules, TestPlan plan, Verdict *verdict, Failure *failure) {
    Tester tester = {.rules = rules, .plan = plan};
    const bool tested = refuse_source_file(plan.command, failure) &&
                        choose_cases(&tester, failure) && run_cases(&tester, failure);
    /* After a failure, this ends the row of progress, so that the message gets a line of its own.
     */
    if (tester.done > 0) putchar('\n');
    fflush(stdout);
    if (tested) *verdict = report(&tester);
    for (size_t i = 0; i < tester.count; i++) solved_free(&tester.trials[i].solved);
    free(tester.trials);
    return tested;
}
