/* --explain: a line for each step, then the answer. */
#include "solved.h"
#include "writer.h"

bool explain(Rules rules, const char *path, Failure *failure) {
    SolvedInput solved;
    const bool explained =
        solved_load(&solved, rules, path, failure) &&
        (rules.problem->explain(&solved, 0, solved.answer.count) || fail_for_memory(failure));
    if (explained && !ferror(stdout)) write_integers(stdout, solved.answer, rules.form->separator);
    solved_free(&solved);
    return explained;
}
