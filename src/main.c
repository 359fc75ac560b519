/* The dispatcher: one table of problems, and the one place where failures become messages. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli.h"
#include "reader.h"
#include "solvers.h"
#include "writer.h"

#define VERSION "1.0.0"

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

static bool answer_prev(Integers *values, Failure *failure) {
    return prev_solve(values->items, values->count) || fail_for_memory(failure);
}

static bool answer_inverse(Integers *table, Failure *failure) {
    const InverseResult result = inverse_solve(table->items, table->count);
    if (result.status == INVERSE_NO_MEMORY) return fail_for_memory(failure);
    if (result.status == INVERSE_SOLVED) {
        table->count = result.key_count;
        return true;
    }
    fail(failure, "no insertion order gives this table: key %" PRId64 " in slot %zu ",
         table->items[result.slot], result.slot);
    if (result.status == INVERSE_REPEAT) {
        return fail_further(failure, "is repeated in slot %zu", result.other_slot);
    }
    if (result.status == INVERSE_GAP) {
        return fail_further(failure, "has a probe path that crosses empty slot %zu",
                            result.other_slot);
    }
    return fail_further(failure, "and key %" PRId64 " in slot %zu wait for one another",
                        table->items[result.other_slot], result.other_slot);
}

static bool answer_mex(Integers *values, bool true_minimum, Failure *failure) {
    if (!mex_solve(values->items, values->count, true_minimum)) return fail_for_memory(failure);
    values->count++;
    return true;
}

static bool answer_mex_formula(Integers *values, Failure *failure) {
    return answer_mex(values, false, failure);
}

static bool answer_mex_minimum(Integers *values, Failure *failure) {
    return answer_mex(values, true, failure);
}

static const Problem problems[] = {
    {
        .name = "prev",
        .summary = "the previous occurrence of each value",
        .statement =
            "For each position, counted from 1, print the latest earlier position that holds\n"
            "the same value, or -1.",
        .allow_negative = true,
        .forms = (const Form[]){{"", "the previous occurrences", ' ', answer_prev}, {0}},
        .tools = &prev_tools,
    },
    {
        .name = "inverse",
        .summary = "the insertion order behind a linear-probing table",
        .statement =
            "The values are the slots of a table built with H(x) = x mod N and linear\n"
            "probing; any negative value is an empty slot. Print the keys in an order of\n"
            "insertion that gives this table, the smallest first wherever there is a choice.",
        .allow_negative = true,
        .forms = (const Form[]){{"", "the insertion order", ' ', answer_inverse}, {0}},
        .tools = &inverse_tools,
    },
    {
        .name = "mex",
        .summary = "the fewest changes for each target MEX",
        .statement =
            "For each target 0..N, print how many elements must be changed to make the target\n"
            "the least non-negative integer that is not in the array.",
        .caution =
            "mex follows its statement's formula, which prints -1 for some targets that can\n"
            "be reached: 2 / 2 2 gives 0 -1 2. mex --minimum prints the true minimum, 0 1 2,\n"
            "and mex --usaco prints that one answer per line, as USACO and Luogu want.",
        .allow_negative = false,
        .forms =
            (const Form[]){
                {"", "the statement's formula", ' ', answer_mex_formula},
                {"--minimum", "the true minimum", ' ', answer_mex_minimum},
                {"--usaco", "the true minimum, one answer per line", '\n', answer_mex_minimum},
                {0},
            },
        .tools = &mex_tools,
    },
    {0},
};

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
                       (Submission){input, files[1], files[2], request->ignore_layout}, failure);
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
