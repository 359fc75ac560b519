/* --check: a verdict on a saved output. */
#include <inttypes.h>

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

static void remark_on_limits(const Problem *problem, Integers input) {
    const Limits limits = problem->limits;
    const int64_t greatest = limits.greatest(input.count);
    bool inside = input.count <= limits.max_count;
    for (size_t i = 0; inside && i < input.count; i++) {
        inside = input.items[i] >= limits.least && input.items[i] <= greatest;
    }
    if (inside) return;
    printf("note: the input is outside %s's limits (N up to %zu, values from %" PRId64
           " to %" PRId64 "), so a correct solution may fail on it\n",
           limits.judge, limits.max_count, limits.least, greatest);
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
        remark_on_limits(rules.problem, solved.input);
    }
    solved_free(&solved);
    return checked;
}
