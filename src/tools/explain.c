/* --explain: a line for each step, then the answer. */
#include "solved.h"
#include "tools.h"
#include "writer.h"

bool explain(const Problem *problem, const Form *form, const char *path, Failure *failure) {
    SolvedInput solved;
    const bool explained =
        solved_load(&solved, problem, form, path, failure) &&
        (problem->explain(&solved, 0, solved.answer.count) || fail_for_memory(failure));
    if (explained && !ferror(stdout)) write_integers(stdout, solved.answer, form->separator);
    solved_free(&solved);
    return explained;
}
