/* --explain: a line for each step, then the answer. */
#include "solved.h"
#include "tools.h"
#include "writer.h"

bool explain(Rules rules, const char *path, Failure *failure) {
    SolvedInput solved;
    const bool is_solved = solved_load(&solved, rules, path, NULL, failure);

    if (is_solved) {
        rules.problem->steps.explain(&solved, 0, solved.answer.count);
        if (!ferror(stdout)) write_integers(stdout, solved.answer, rules.form->separator);
    }

    solved_free(&solved);
    return is_solved;
}
