/* Runs the program on one input, and gives the verdict. */
#include <inttypes.h>

#include "run.h"
#include "tester.h"

/* The user's own cases may have answers that need more than OUTPUT_MIB. */
enum { OUTPUT_MIB = 16, VALUES_A_MIB = 40000 };

/* A limit comes first, since a program that is stopped for one also gets a bad status. */
static Judgement judge_ending(const Trial *trial, Ending ending, RunLimits limits) {
    const uint64_t most = (uint64_t)limits.file_mib << 20;
    const char *overgrown = ending.kind == FILE_TOO_LARGE ? "in a file of its own" : NULL;
    if (trial->errors.size >= most) overgrown = "on stderr";
    if (trial->output.size >= most) overgrown = "on stdout";
    Judgement judgement = {.verdict = ACCEPTED};
    if (overgrown) {
        judgement.verdict = OUTPUT_LIMIT;
        judgement.reason = phrase("%" PRIu32 " MiB or more %s", limits.file_mib, overgrown);
    } else if (trial->seconds > limits.seconds) {
        judgement.verdict = TIME_LIMIT;
        judgement.reason = phrase("still running after %g s", limits.seconds);
        judgement.hint = phrase("--time-limit SECONDS sets the limit%s",
                                trial->solved.input.count > MOST_SHOWN
                                    ? ""
                                    : "; start-up and compiling count towards it");
    } else if (ending.status != 0) {
        const Phrase status = phrase("exit status %" PRIu32, ending.status);
        judgement.verdict = RUNTIME_ERROR;
        judgement.reason =
            ending.description ? phrase("%s (%s)", ending.description, status.text) : status;
        if (ending.kind != BAD_ACCESS) return judgement;
        judgement.hint =
            phrase("the usual causes are an index out of range, and recursion or local "
                   "arrays that overflow the stack (at most %" PRIu32 " MB)",
                   limits.stack_mb);
    }
    return judgement;
}

bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure) {
    const uint32_t needed_mib = (uint32_t)(trial->solved.answer.count / VALUES_A_MIB);
    const RunLimits limits = {time_limit, tester->rules.problem->limits.stack_mb,
                              needed_mib > OUTPUT_MIB ? needed_mib : OUTPUT_MIB};
    tester->runs++;
    Run run;
    bool tried = run_command(&run, tester->plan.command, trial->solved.input, limits, failure) &&
                 excerpt_read(&trial->output, run.paths[RUN_OUTPUT], true, failure) &&
                 excerpt_read(&trial->errors, run.paths[RUN_ERRORS], false, failure);
    if (tried) {
        trial->seconds = run.seconds;
        trial->time_limit = time_limit;
        /* A program may end with such a status itself, but the shell also says why. */
        trial->never_started =
            run.ending.kind == NEVER_STARTED && !trial->output.size && trial->errors.size;
        trial->judgement = judge_ending(trial, run.ending, limits);
        tried = trial->judgement.verdict != ACCEPTED ||
                judge(tester->rules, &trial->solved, run.paths[RUN_OUTPUT], FORGIVE_CRLF,
                      &trial->judgement, failure);
    }
    run_close(&run);
    return tried;
}

/* A first start, a Ctrl-Z or a busy machine can make any program late. */
bool trial_run_fairly(Tester *tester, Trial *trial, Failure *failure) {
    const double limit = tester->plan.time_limit;
    return trial_run(tester, trial, limit, failure) &&
           (trial->judgement.verdict != TIME_LIMIT ||
            trial_run(tester, trial, limit * measure_slowdown(), failure));
}
