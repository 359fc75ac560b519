/* The dispatcher: the list of problems, the modes and the exit status. */
#include <stdlib.h>

#include "cli.h"
#include "reader.h"
#include "writer.h"

#define VERSION "1.2.0"

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };
/* The modes that judge number their statuses as testlib does. */
enum { JUDGED_REJECTED = 1, JUDGED_LAYOUT_ONLY = 2, JUDGED_NO_VERDICT = 3 };

extern const Problem prev_problem, inverse_problem, mex_problem;
static const Problem *const problems[] = {&prev_problem, &inverse_problem, &mex_problem, NULL};

static bool answer(Rules rules, const char *path, Failure *failure) {
    /* The writer has its own blocks, which a second buffer would split and copy. */
    setvbuf(stdout, NULL, _IONBF, 0);
    Integers values;
    const bool answered = read_input_file(path, rules.problem->allow_negative, &values, failure) &&
                          rules.form->answer(&values, failure);
    if (answered) write_integers(stdout, values, rules.form->separator);
    free(values.items);
    return answered || fail_in(failure, path);
}

static bool generate(const Problem *problem, TestPlan plan, size_t count, Failure *failure) {
    const Integers input = generate_input(problem, plan.shape, count, plan.seed);
    if (!input.items) return fail_for_memory(failure);
    write_input(stdout, input);
    free(input.items);
    return true;
}

/* Each failure but the last is printed here, when the next one takes its place. */
static bool validate_each(const Problem *problem, const char *const *files, Failure *failure) {
    for (; *files; files++) {
        Failure next = {0};
        if (validate(problem, *files, &next)) continue;
        if (failure->file) failure_print(failure);
        *failure = next;
    }
    return !failure->file;
}

/* False on a failure. The verdict changes only in the modes that give one. */
static bool run(const Request *request, Verdict *verdict, Failure *failure) {
    const Problem *const problem = request->rules.problem;
    const char *const *const files = request->plan.files;
    const char *const input = files[0] ? files[0] : "-";
    switch (request->mode) {
    case MODE_NONE:
    case MODE_ANSWER:
        return answer(request->rules, input, failure);
    case MODE_EXPLAIN:
        return explain(request->rules, input, failure);
    case MODE_GENERATE:
        return generate(problem, request->plan, (size_t)request->count, failure);
    case MODE_CHECK:
        return check(request->rules, files, verdict, failure);
    case MODE_TEST:
        return test(request->rules, request->plan, verdict, failure);
    case MODE_VALIDATE:
        return files[0] ? validate_each(problem, files, failure) : validate(problem, "-", failure);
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
    Verdict verdict = ACCEPTED;
    const bool understood =
        parse_arguments(problems, (const char **)argv + (argc > 0), &request, &failure);
    if (understood && run(&request, &verdict, &failure) && finish_writing(stdout, &failure)) {
        if (verdict == ACCEPTED) return STATUS_DONE;
        return verdict == PRESENTATION_ERROR ? JUDGED_LAYOUT_ONLY : JUDGED_REJECTED;
    }
    failure_print(&failure);
    /* A script would take a 1 or a 2 for a verdict. */
    if (is_judging(request.mode)) return JUDGED_NO_VERDICT;
    return understood ? STATUS_FAILED : STATUS_USAGE;
}
