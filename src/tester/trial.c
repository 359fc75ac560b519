#include "trial.h"

#include <inttypes.h>

#include "run.h"
#include "solved.h"

enum { MOST_SHOWN = 10 };

/* The caller calls solved_free(), after a failure too. */
static bool make_input(SolvedInput *solved, const Trial *trial, Rules rules, Failure *failure) {
    *solved = (SolvedInput){0};
    return generate_values(rules.problem, trial->shape, trial->count, trial->seed, &solved->input,
                           failure) &&
           answer_copy(rules.form, solved->input, &solved->answer, failure);
}

/* A limit comes first, since a program that is stopped for one also gets a bad status. */
static Judgement judge_ending(const Trial *trial, const Run *run, double time_limit) {
    const uint64_t most = (uint64_t)16 << 20;
    if (trial->output.size >= most || trial->errors.size >= most) {
        return (Judgement){.verdict = OUTPUT_LIMIT,
                           .reason = phrase("%d MiB or more on %s", 16,
                                            trial->output.size >= most ? "stdout" : "stderr")};
    }
    if (run->seconds > time_limit) {
        return (Judgement){.verdict = TIME_LIMIT,
                           .reason = phrase("still running after %g s", time_limit)};
    }
    if (run->ending.status == 0) return (Judgement){.verdict = ACCEPTED};
    return (Judgement){.verdict = RUNTIME_ERROR,
                       .reason = run->ending.description
                                     ? phrase("%s (exit status %" PRIu32 ")",
                                              run->ending.description, run->ending.status)
                                     : phrase("exit status %" PRIu32, run->ending.status)};
}

bool trial_run(Trial *trial, Rules rules, TestPlan plan, Failure *failure) {
    SolvedInput solved;
    Run run = {0};
    bool tried =
        make_input(&solved, trial, rules, failure) &&
        run_command(&run, plan.command, solved.input,
                    (RunLimits){plan.time_limit, rules.problem->limits.stack_mb, 16}, failure) &&
        excerpt_read(&trial->output, run.paths[RUN_OUTPUT], failure) &&
        excerpt_read(&trial->errors, run.paths[RUN_ERRORS], failure);
    if (tried) {
        trial->seconds = run.seconds;
        /* A program may end with such a status itself, but the shell also says why. */
        trial->not_started =
            run.ending.kind == NEVER_STARTED && trial->output.size == 0 && trial->errors.size > 0;
        trial->judgement = judge_ending(trial, &run, plan.time_limit);
        tried =
            trial->judgement.verdict != ACCEPTED ||
            judge(rules, &solved, run.paths[RUN_OUTPUT], FORGIVE_CRLF, &trial->judgement, failure);
    }
    run_close(&run);
    solved_free(&solved);
    return tried;
}

/* A " / " stands for a line break. */
static void print_values(Integers values, char separator) {
    for (size_t i = 0; i < values.count; i++) {
        printf("%s%" PRId64, i == 0 ? "" : separator == ' ' ? " " : " / ", values.items[i]);
    }
    puts(values.count ? "" : "(an empty line)");
}

bool trial_print(const Trial *trial, Rules rules, Failure *failure) {
    SolvedInput solved;
    const bool made = make_input(&solved, trial, rules, failure);
    if (made) {
        printf("The smallest failure (%s: %s)\n", trial->shape->name, trial->shape->summary);
        if (trial->count <= MOST_SHOWN) {
            printf("input        %zu / ", trial->count);
            print_values(solved.input, ' ');
            fputs("expected     ", stdout);
            print_values(solved.answer, rules.form->separator);
            fputs("your output  ", stdout);
            excerpt_print(&trial->output, " / ");
        } else {
            printf("input        N = %zu, too large to show\n", trial->count);
        }
        trial_print_errors(trial);
        print_judgement(rules.problem, &solved, &trial->judgement, "--test");
        trial_print_recipe(trial, rules.problem);
    }
    solved_free(&solved);
    return made;
}

void trial_print_errors(const Trial *trial) {
    if (trial->errors.size == 0) return;
    fputs("your stderr  ", stdout);
    excerpt_print(&trial->errors, "\n             ");
}

void trial_print_recipe(const Trial *trial, const Problem *problem) {
    printf("to get this input: solve %s --generate %zu --seed %" PRIu64 " --shape %s\n",
           problem->name, trial->count, trial->seed, trial->shape->name);
}
