#include "solved.h"

#include <stdlib.h>
#include <string.h>

#include "reader.h"

bool answer_copy(const Form *form, Integers input, Integers *answer, Failure *failure) {
    *answer = (Integers){malloc((input.count + 1) * sizeof *input.items), input.count};
    if (!answer->items) return fail_for_memory(failure);
    memcpy(answer->items, input.items, input.count * sizeof *input.items);
    return form->answer(answer, failure);
}

bool solved_load(SolvedInput *solved, Rules rules, const char *path, Failure *failure) {
    *solved = (SolvedInput){0};
    const bool read = read_input_file(path, rules.problem->allow_negative, &solved->input, failure);
    if (read && answer_copy(rules.form, solved->input, &solved->answer, failure)) return true;
    return fail_in(failure, path);
}

void solved_free(SolvedInput *solved) {
    free(solved->input.items);
    free(solved->answer.items);
}
