/* The state of one --test, and its steps in the order that test.c takes them. */
#ifndef SOLVE_TESTER_H
#define SOLVE_TESTER_H

#include "machine.h"
#include "seen.h"
#include "test.h"
#include "trial.h"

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

/* Choosing the cases. Either of these fills in the list of trials. */

/* Reads every FILE, and fails if one of them is no input. */
bool load_own_cases(Tester *tester, Failure *failure);
/* Chooses the shapes and sizes. The inputs are left to generate_case(). */
void list_generated_cases(Tester *tester);

/* The input for a listed case. It has no items if that size has no new input left, which happens
 * at a tiny N. */
Integers generate_case(Tester *tester, Source *source);

/* Runs the program on the trial's input, and gives the trial its verdict. */
bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure);

/* Gives a generated wrong answer or runtime error a smaller input, if one can be shown. */
void shrink(Tester *tester, Trial *failed);

/* Prints the worst trial, the notes and the last line, and returns the verdict. */
Verdict report(const Tester *tester);

#endif
