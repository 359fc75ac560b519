/* The dispatcher: the list of problems, the modes and the exit status. */
#include <stdlib.h>

#include "cli.h"
#include "reader.h"
#include "writer.h"

#define VERSION "1.0.0"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

extern const Problem prev_problem, inverse_problem, mex_problem;
static const Problem *const problems[] = {&prev_problem, &inverse_problem, &mex_problem, NULL};

static bool answer(const Problem *problem, const Form *form, const char *path, Failure *failure) {
    /* The writer has its own blocks, which a second buffer would split and copy. */
    setvbuf(stdout, NULL, _IONBF, 0);
    Integers values;
    const bool answered = read_input_file(path, problem->allow_negative, &values, failure) &&
                          form->answer(&values, failure);
    if (answered) write_integers(stdout, values, form->separator);
    free(values.items);
    return answered;
}

/* False on a failure. Only --check has a status of its own to give otherwise. */
static bool run(const Request *request, int *status, Failure *failure) {
    const Problem *const problem = request->problem;
    const char *const *const files = request->files;
    const char *const input = files[0] ? files[0] : "-";
    switch (request->mode) {
    case MODE_ANSWER:
        return answer(problem, request->form, input, failure);
    case MODE_EXPLAIN:
        return explain(problem, request->form, input, failure);
    case MODE_GENERATE:
        return generate(problem, request->shape, (size_t)request->count,
                        request->has_seed ? request->seed : random_seed(), failure);
    case MODE_CHECK:
        *status =
            (int)check(problem, request->form,
                       (CheckRequest){input, files[1], files[2], request->ignore_layout}, failure);
        return *status != CHECK_FAILED;
    case MODE_HELP:
        problem ? print_problem_help(problem) : print_general_help(problems);
        break;
    case MODE_VERSION:
        puts("solve " VERSION);
        break;
    }
    return true;
}

int main(int argc, char **argv) {
    Request request;
    Failure failure = {0};
    int status = STATUS_DONE;
    const bool understood = parse_arguments(problems, argv + (argc > 0), &request, &failure);
    if (understood && run(&request, &status, &failure) && finish_writing(stdout, &failure)) {
        return status;
    }
    failure_print(&failure);
    /* A script would take a 1 or a 2 from --check for a verdict. */
    if (request.mode == MODE_CHECK) return CHECK_FAILED;
    return understood ? STATUS_FAILED : STATUS_USAGE;
}
