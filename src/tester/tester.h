/* The steps of --test, a file each: choose the cases, run and judge one, shrink it, report it. */
#ifndef SOLVE_TESTER_H
#define SOLVE_TESTER_H

#include "excerpt.h"
#include "judge.h"

enum { MOST_SHOWN = 50 }; /* The largest input that a report prints. */

/* An input and its verdict. */
typedef struct {
    const char *file;   /* Where the input was read from, or NULL if it was generated */
    const Shape *shape; /* from this shape, count and seed. Shrinking leaves them as they were. */
    size_t count;
    uint64_t seed;
    SolvedInput solved;
    double seconds, time_limit; /* The limit that it got, which a busy machine stretches. */
    bool never_started;
    Judgement judgement;
    Excerpt output, errors;
} Trial;

typedef struct {
    Rules rules;
    TestPlan plan;
    Trial *trials;
    size_t count, done; /* How many trials there are, and how many of them have a verdict. */
    size_t runs;        /* How often the program has been started. */
    /* What shrinking found out about the failure. */
    bool shrunk, is_flaky;
    size_t failing_prefix; /* How many of its first values are enough, if it stays large, or 0. */
} Tester;

/* A fault of layout alone does not end the test, so that it hides nothing worse. */
static inline bool is_real_failure(const Trial *trial) {
    return trial->judgement.verdict != ACCEPTED && trial->judgement.verdict != PRESENTATION_ERROR;
}

/* Makes the trials, with their inputs, in the order to run them. The caller frees them and their
 * inputs, after a failure too. */
bool choose_cases(Tester *tester, Failure *failure);

/* Runs the program on the trial's input, and fills in the rest of the trial. */
bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure);
/* The same under the plan's limit, with a second chance for a run that is late. */
bool trial_run_fairly(Tester *tester, Trial *trial, Failure *failure);

/* Replaces a failed trial with a smaller one of the same verdict, if it finds one to show. */
void shrink(Tester *tester, Trial *failed);

/* Marks the latest verdict in a row of progress. */
void report_progress(const Tester *tester);
/* Marks that shrinking has made this many runs. */
void report_shrinking(size_t runs);
/* Prints the worst trial and the notes, then a line that starts with the verdict, and returns it.
 */
Verdict report(const Tester *tester);

#endif
