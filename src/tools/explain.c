/* --explain: a line for each step, then the answer. */
#include "tools.h"
#include "writer.h"

int width_of(int64_t value) {
    int width = value < 0 ? 2 : 1;
    for (; value / 10 != 0; value /= 10) width++;
    return width;
}

int widest_of(Integers values) {
    int widest = 1;
    for (size_t i = 0; i < values.count; i++) {
        const int width = width_of(values.items[i]);
        if (width > widest) widest = width;
    }
    return widest;
}

bool explain(const Problem *problem, const Form *form, const char *path, Failure *failure) {
    Case solved;
    const bool explained =
        case_load(&solved, problem, form, path, failure) &&
        (problem->tools->explain(&solved, 0, solved.answer.count) || fail_for_memory(failure));
    if (explained) write_integers(stdout, solved.answer, form->separator);
    case_free(&solved);
    return explained;
}
