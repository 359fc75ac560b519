/* --check: a verdict on a saved output. */
#include "judge.h"
#include "solved.h"

static bool confirm_answer_file(Rules rules, const SolvedInput *solved, const char *path,
                                Failure *failure) {
    rules.ignore_layout = true;
    Judgement theirs;
    if (!judge(rules, solved, path, FORGIVE_ALL, &theirs, failure)) return false;
    if (theirs.verdict == ACCEPTED) return true;
    const Form *const other = theirs.other_form;
    fail(failure, "ANSWER disagrees with ours (%s): %s", theirs.reason.text,
         other ? advice_on(rules.problem, other, "--check").text : "the test itself is wrong");
    return fail_in(failure, path);
}

bool check(Rules rules, const char *const files[3], Verdict *verdict, Failure *failure) {
    SolvedInput solved;
    Judgement judgement;
    const bool checked = solved_load(&solved, rules, files[0], failure) &&
                         (!files[2] || confirm_answer_file(rules, &solved, files[2], failure)) &&
                         judge(rules, &solved, files[1], FORGIVE_SAVING, &judgement, failure);
    if (checked) {
        *verdict = judgement.verdict;
        print_judgement(rules.problem, &solved, &judgement, "--check");
        print_note_on_limits(rules.problem, solved.input);
    }
    solved_free(&solved);
    return checked;
}
