/* The steps of --test, a file each: choose the cases, run and judge one, shrink it, report it. */
#ifndef SOLVE_TESTER_H
#define SOLVE_TESTER_H

#include "judge.h"

/* The largest input that a report prints, and more inputs than a test can make. */
enum { MOST_SHOWN = 50, MOST_SEEN = 512 };

typedef struct {
    uint64_t size;    /* Of all that the program wrote. */
    bool has_finding; /* Whether a sanitizer names a fault in it. */
    char text[3000];
} Excerpt;

/* An input and its verdict. */
typedef struct {
    const Shape *shape; /* NULL for a file of the user's. */
    Phrase source; /* The file's name, or the command that generates the input before shrinking. */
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
    size_t count, done;       /* How many trials there are, and how many of them have a verdict. */
    size_t runs;              /* How often the program has been started. */
    uint64_t seen[MOST_SEEN]; /* A hash of each input so far. */
    size_t seen_count;
    /* What shrinking found out about the failure. */
    bool shrunk, is_flaky;
    size_t failing_prefix; /* How many of its first values are enough. */
} Tester;

/* A fault of layout alone does not end the test, so that it hides nothing worse. */
static inline bool is_real_failure(const Trial *trial) {
    return trial->judgement.verdict != ACCEPTED && trial->judgement.verdict != PRESENTATION_ERROR;
}

/* Makes the trials, with their inputs, in the order to run them. The caller frees them and their
 * inputs, after a failure too. */
bool choose_cases(Tester *tester, Failure *failure);
/* Whether the input has not been seen before. From now on it has. */
bool is_new(Tester *tester, Integers input);

/* Runs the program on the trial's input, and fills in the rest of the trial. */
bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure);
/* Keeps the first `head_lines` and the last few, and puts `line_break` between them. */
bool excerpt_read(Excerpt *excerpt, const char *path, size_t head_lines, const char *line_break,
                  Failure *failure);

/* Replaces a generated wrong answer or runtime error with a smaller one, if that can be shown. */
void shrink(Tester *tester, Trial *failed);

/* Whether the name or the first bytes are those of a source file, a script or a built program. */
bool is_program(const char *path);
/* Fails if COMMAND starts with a source file, whose lines a shell would take for commands. */
bool refuse_source_file(const char *command, Failure *failure);
/* How to name the file that COMMAND starts with, if it is in the current folder, or else empty. */
Phrase advice_on_path(const char *command);

/* Marks the latest verdict in a row of progress. */
void report_progress(const Tester *tester);
/* Marks that shrinking has made this many runs. */
void report_shrinking(size_t runs);
/* Prints the worst trial, the notes and a last line, and returns the verdict. */
Verdict report(const Tester *tester);

#define INDENT "             " /* As wide as the labels in a report. */

#endif
