/* --check: a verdict on a saved output. */
#include "judge.h"
#include "solved.h"

static bool confirm_answer_file(Rules rules, const SolvedInput *solved, const char *path,
                                Failure *failure) {
    rules.ignore_layout = true;
    Judgement theirs;
    if (!judge(rules, solved, path, FORGIVE_ALL, &theirs, failure)) return false;
    return theirs.verdict == ACCEPTED ||
           fail(failure, "ANSWER disagrees with ours (%s): %s", theirs.reason.text,
                theirs.other_form ? advice_on(rules.problem, theirs.other_form, "--check").text
                                  : "the test itself is wrong");
}

bool check(Rules rules, const char *const files[3], Verdict *verdict, Failure *failure) {
    SolvedInput solved;
    Judgement judgement;
    const bool checked = solved_load(&solved, rules.problem, rules.form, files[0], failure) &&
                         (!files[2] || confirm_answer_file(rules, &solved, files[2], failure) ||
                          fail_in(failure, files[2])) &&
                         (judge(rules, &solved, files[1], FORGIVE_SAVING, &judgement, failure) ||
                          fail_in(failure, files[1]));
    if (checked) {
        *verdict = judgement.verdict;
        print_judgement(rules.problem, &solved, &judgement, "--check");
        print_note_on_limits(rules.problem, solved.input);
    }
    solved_free(&solved);
    return checked;
}
