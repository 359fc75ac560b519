/* Runs the program on one input, and gives the verdict. */
#include <inttypes.h>

#include "run.h"
#include "tester.h"

enum { ERROR_LINES = 8 };

/* A limit comes first, since a program that is stopped for one also gets a bad status. */
static Judgement judge_ending(const Trial *trial, Ending ending, RunLimits limits) {
    const uint64_t most = (uint64_t)RUN_FILE_MIB << 20;
    const char *overgrown = ending.kind == FILE_TOO_LARGE ? "in a file of its own" : NULL;
    if (trial->errors.size >= most) overgrown = "on stderr";
    if (trial->output.size >= most) overgrown = "on stdout";
    Judgement judgement = {.verdict = ACCEPTED};
    if (overgrown) {
        judgement.verdict = OUTPUT_LIMIT;
        judgement.reason = phrase("%d MiB or more %s", RUN_FILE_MIB, overgrown);
    } else if (trial->seconds > limits.seconds) {
        judgement.verdict = TIME_LIMIT;
        judgement.reason = phrase("still running after %g s", limits.seconds);
        const char *const start_up = "; start-up and compiling count towards it";
        const bool is_tiny = trial->solved.input.count <= MOST_SHOWN;
        judgement.hint = phrase("--time-limit SECONDS sets the limit%s", is_tiny ? start_up : "");
    } else if (ending.status != 0) {
        const Phrase status = phrase("exit status %" PRIu32, ending.status);
        judgement.verdict = RUNTIME_ERROR;
        judgement.reason = ending.death ? phrase("%s (%s)", ending.death, status.text) : status;
        const char *const causes = "the usual causes are an index out of range and a full stack";
        if (ending.kind != BAD_ACCESS) return judgement;
        judgement.hint = phrase("%s, which has %" PRIu32 " MB at most", causes, limits.stack_mb);
    }
    return judgement;
}

bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure) {
    const RunLimits limits = {time_limit, tester->rules.problem->limits.stack_mb};
    tester->runs++;
    Run run;
    bool tried =
        run_command(&run, tester->plan.command, trial->solved.input, limits, failure) &&
        excerpt_read(&trial->output, run.paths[RUN_OUTPUT], MOST_SHOWN, " / ", failure) &&
        excerpt_read(&trial->errors, run.paths[RUN_ERRORS], ERROR_LINES, "\n" INDENT, failure);
    if (tried) {
        trial->seconds = run.seconds;
        trial->time_limit = time_limit;
        /* A program may end with such a status itself, but the shell also says why. */
        const bool only_complains = trial->output.size == 0 && trial->errors.size > 0;
        trial->never_started = run.ending.kind == NEVER_STARTED && only_complains;
        trial->judgement = judge_ending(trial, run.ending, limits);
        tried = trial->judgement.verdict != ACCEPTED ||
                judge(tester->rules, &trial->solved, run.paths[RUN_OUTPUT], FORGIVE_CRLF,
                      &trial->judgement, failure);
    }
    run_close(&run);
    return tried;
}
