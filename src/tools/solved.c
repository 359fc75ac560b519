#include "solved.h"

#include <stdlib.h>

#include "reader.h"

bool solved_from(SolvedInput *solved, const Form *form, Integers input, Failure *failure) {
    solved->input = input;
    solved->answer = integers_copy(input);
    return form->answer(&solved->answer, failure);
}

bool solved_load(SolvedInput *solved, Rules rules, const char *path, uint64_t *checksum,
                 Failure *failure) {
    *solved = (SolvedInput){0};
    if (!read_input_file(path, rules.problem->allow_negative, &solved->input, checksum, failure)) {
        return fail_in(failure, path);
    }

    if (!solved_from(solved, rules.form, solved->input, failure)) return fail_in(failure, path);
    return true;
}

void solved_free(SolvedInput *solved) {
    free(solved->input.items);
    free(solved->answer.items);
    solved->input.items = NULL;
    solved->answer.items = NULL;
}
