/* --check: a verdict on a saved output. */
#include "compare.h"
#include "solved.h"
#include "tools.h"

/* If ANSWER and our own answer differ, one of the two is wrong, and no verdict can be trusted. */
static bool confirm_answer_file(Rules rules, const SolvedInput *solved, const char *path,
                                Failure *failure) {
    rules.ignore_layout = true;
    Outcome outcome;
    if (!compare_output(rules, solved, path, FORGIVE_ALL, &outcome, failure)) return false;
    if (outcome.verdict == ACCEPTED) return true;

    fail(failure, "this ANSWER file is not the right answer to INPUT (%s)", outcome.cause.text);
    if (outcome.other_form) {
        fail_further(failure, "; %s", advice_on_form(rules, outcome.other_form).text);
    }
    return fail_in(failure, path);
}

static bool check_files(Rules rules, CheckedFiles files, SolvedInput *solved, Verdict *verdict,
                        Failure *failure) {
    if (!solved_load(solved, rules, files.input, NULL, failure)) return false;
    if (files.answer) {
        if (!confirm_answer_file(rules, solved, files.answer, failure)) return false;
    }

    Outcome outcome;
    if (!compare_output(rules, solved, files.output, FORGIVE_SAVING, &outcome, failure)) {
        return false;
    }

    print_outcome(rules, solved, &outcome);
    print_note_on_limits(rules, solved->input);
    *verdict = outcome.verdict;
    return true;
}

bool check(Rules rules, CheckedFiles files, Verdict *verdict, Failure *failure) {
    SolvedInput solved;
    const bool is_checked = check_files(rules, files, &solved, verdict, failure);
    solved_free(&solved);
    return is_checked;
}
