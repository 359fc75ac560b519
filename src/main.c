/* The dispatcher: the list of problems, the modes and the exit status. */
#include <stdlib.h>

#include "allocate.h"
#include "cli.h"
#include "reader.h"
#include "test.h"
#include "tools.h"
#include "writer.h"

#define VERSION "1.7.4"

extern const Problem prev_problem, inverse_problem, mex_problem;
static const Problem *const problems[] = {&prev_problem, &inverse_problem, &mex_problem, NULL};

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

/* The modes that give a verdict number their statuses as checkers written with testlib do. A script
 * takes their 1 or 2 for a verdict, so any failure of theirs has to be a 3. */
enum { STATUS_REJECTED = 1, STATUS_ONLY_LAYOUT_IS_WRONG = 2, STATUS_NO_VERDICT = 3 };

static const char *input_of(const Request *request) {
    return request->file_count > 0 ? request->files[0] : "-";
}

static bool read_and_solve(Rules rules, const char *path, Integers *values, Failure *failure) {
    if (!read_input_file(path, rules.problem->allow_negative, values, NULL, failure)) return false;
    return rules.form->answer(values, failure);
}

static bool answer(Rules rules, const char *path, Failure *failure) {
    /* The writer has its own blocks, which a second buffer would split and copy. */
    setvbuf(stdout, NULL, _IONBF, 0);

    Integers values;
    const bool is_solved = read_and_solve(rules, path, &values, failure);
    if (is_solved) write_integers(stdout, values, rules.form->separator);
    free(values.items);

    if (!is_solved) return fail_in(failure, path);
    return true;
}

/* Every bad file gets a message. main prints the last one, and the others are printed here. */
static bool validate_each(const Request *request, Failure *failure) {
    const Problem *const problem = request->rules.problem;
    if (request->file_count == 0) return validate(problem, "-", failure);

    bool all_are_valid = true;
    for (size_t i = 0; i < request->file_count; i++) {
        Failure latest = {0};
        if (validate(problem, request->files[i], &latest)) continue;

        if (!all_are_valid) failure_print(failure);
        *failure = latest;
        all_are_valid = false;
    }
    return all_are_valid;
}

static TestPlan plan_test(const Request *request) {
    return (TestPlan){
        .command = request->command,
        .solve_command = request->solve_command,
        .time_limit = request->time_limit,
        .memory_limit_mb = (uint32_t)request->memory_limit_mb,
        .seed = request->seed,
        .shape = request->shape,
        .files = request->files,
        .file_count = request->file_count,
    };
}

/* False on a failure. Only --check and --test set the verdict. */
static bool run_mode(const Request *request, Verdict *verdict, Failure *failure) {
    const Rules rules = request->rules;

    switch (request->mode) {
    case MODE_ANSWER:
        on_out_of_memory(STATUS_FAILED, input_of(request));
        return answer(rules, input_of(request), failure);
    case MODE_EXPLAIN:
        on_out_of_memory(STATUS_FAILED, input_of(request));
        return explain(rules, input_of(request), failure);
    case MODE_CHECK: {
        const CheckedFiles files = {request->files[0], request->files[1], request->files[2]};
        return check(rules, files, verdict, failure);
    }
    case MODE_TEST:
        return test(rules, plan_test(request), verdict, failure);
    case MODE_VALIDATE:
        return validate_each(request, failure);
    case MODE_GENERATE: {
        const uint64_t seed = request->has_seed ? request->seed : random_seed();
        generate(rules.problem, request->shape, (size_t)request->count, seed);
        break;
    }
    case MODE_HELP:
        print_help(problems, request);
        break;
    case MODE_VERSION:
        puts("solve " VERSION);
        break;
    }
    return true;
}

static int status_of(Verdict verdict) {
    if (verdict == NO_VERDICT || verdict == ACCEPTED) return STATUS_DONE;
    if (verdict == PRESENTATION_ERROR) return STATUS_ONLY_LAYOUT_IS_WRONG;
    return STATUS_REJECTED;
}

static int give_up(const Failure *failure, int status) {
    failure_print(failure);
    return status;
}

/* Does what the arguments ask for, and returns the exit status. */
static int run(char *const *argv, Request *request) {
    const bool wants_verdict = asks_for_verdict(argv);
    const int failure_status = wants_verdict ? STATUS_NO_VERDICT : STATUS_FAILED;
    const int usage_status = wants_verdict ? STATUS_NO_VERDICT : STATUS_USAGE;
    on_out_of_memory(failure_status, NULL);

    Failure failure = {0};
    if (!parse_arguments(problems, argv, request, &failure)) return give_up(&failure, usage_status);

    Verdict verdict = NO_VERDICT;
    if (!run_mode(request, &verdict, &failure)) return give_up(&failure, failure_status);
    if (!finish_writing(stdout, &failure)) return give_up(&failure, failure_status);
    return status_of(verdict);
}

int main(int argc, char **argv) {
    (void)argc;
    Request request;
    const int status = run(argv, &request);
    free(request.files);
    return status;
}
