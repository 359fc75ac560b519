/* The state of one --test, and its steps in the order that test.c takes them. */
#ifndef SOLVE_TESTER_H
#define SOLVE_TESTER_H

#include "test.h"
#include "trial.h"

enum { MOST_SEEN = 512 }; /* More inputs than a test can make. */

/* Remembers inputs by their checksums, so that a program is not given the same one twice. */
typedef struct {
    uint64_t checksums[MOST_SEEN];
    size_t count;
} Seen;

typedef struct {
    /* These do not change during the test. */
    Rules rules;
    TestPlan plan;
    uint32_t stack_mb; /* What the program is meant to get. */
    Machine machine;

    Trial *trials; /* One for each case, in the order to run them. */
    size_t trial_count;

    size_t cases_run;
    size_t runs; /* How often the program was started, which counts second runs and shrinking. */
    Seen seen;
} Tester;

/* cases.c. Either of the first two fills in the list of trials. */

/* Reads every FILE, and fails if one of them is no input. */
bool load_own_cases(Tester *tester, Failure *failure);
/* Chooses the shapes and sizes. The inputs are left to generate_case(). */
void list_generated_cases(Tester *tester);

/* The input for a listed case. It has no items if that size has no new input left, which happens
 * at a tiny N. */
Integers generate_case(Tester *tester, Origin *origin);

/* Adds the input. False if it was there already. */
bool seen_add(Seen *seen, Integers input);

/* trial.c */

/* Runs the program on the trial's input, and gives the trial its verdict. */
bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure);

/* shrink.c */

/* Gives a generated wrong answer or runtime error a smaller input, if one can be shown. */
void shrink(Tester *tester, Trial *rejected);

/* progress.c */

/* `previous` is the case that was run before this one, or NULL. */
void show_progress(const Tester *tester, const Trial *trial, const Trial *previous);

/* Call this before each run of the shrinker, with the number of its runs so far. */
void show_shrinking(size_t runs);

/* Ends the last row, so that a report or a message starts on a line of its own. */
void end_progress(const Tester *tester);

/* report.c */

/* Prints the worst trial, the notes and the last line, and returns the verdict. */
Verdict report(const Tester *tester);

#endif
