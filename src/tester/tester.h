/* The state of one --test, and its steps in the order that test.c takes them. */
#ifndef SOLVE_TESTER_H
#define SOLVE_TESTER_H

#include "source.h"
#include "step_trial.h"
#include "test.h"

enum { MOST_SEEN = 512 }; /* More inputs than a test can make. */

/* Remembers inputs by their checksums, so that a program is not given the same one twice. */
typedef struct {
    uint64_t checksums[MOST_SEEN];
    size_t count;
} Seen;

/* What the checked build and the experiments have shown. */
typedef struct {
    Suspects suspects;
    bool has_other_answer; /* It named no line, but its output is not that of the judge's build. */
    const Trial *trial;    /* The case on which it showed either, or NULL. */
    const char *gap;       /* A note on what was left unchecked, or NULL. */
    Phrase experiment;     /* A note on what an experiment has shown, or empty. */
} Checks;

typedef struct Tester Tester;

struct Tester {
    /* These do not change during the test. */
    Rules rules;
    TestPlan plan;
    uint32_t stack_mb; /* What the program is meant to get. */
    Machine machine;

    uint32_t stop_mb;    /* The program is stopped if one process holds more. 0 for no limit. */
    uint32_t ceiling_mb; /* Any run is stopped if its processes hold more between them. */

    /* All that depends on whether COMMAND is a source file. */
    Source source;
    const char *command;    /* What is run for each case. */
    Phrase note_on_command; /* What to add to a serious rejection, or empty. */
    /* For a rejected trial whose scratch files are still there. Empty if the program did start. */
    Phrase (*why_not_started)(const Tester *tester, const Trial *trial);

    Trial *trials; /* One for each case, in the order to run them. */
    size_t trial_count;

    size_t cases_run;
    size_t runs;    /* How often the program was started, which counts second runs and shrinking. */
    double seconds; /* What those runs took between them. */
    bool has_printed; /* Whether it wrote on stdout in any of them. */
    Seen seen;
};

/* The stack that a program gets, as far as that is known. */
static inline uint32_t real_stack_mb(const Tester *tester) {
    const uint32_t real_mb = tester->machine.stack_kb / 1024;
    return real_mb > 0 ? real_mb : tester->stack_mb;
}

/* step_cases.c. Either of the first two fills in the list of trials. */

/* Reads every FILE, and fails if one of them is no input. */
bool load_own_cases(Tester *tester, Failure *failure);
/* Chooses the shapes and sizes. The inputs are left to generate_case(). */
void list_generated_cases(Tester *tester);

/* Whether a generated case is the largest of the problem's slowest shape. */
bool is_worst_case_for_time(const Problem *problem, Origin origin);

/* Whether it is one of the harsh cases that end a test. */
bool is_harsh_case(const Tester *tester, Origin origin);

/* The input for a listed case. It has no items if that size has no new input left, which happens
 * at a tiny N. */
Integers generate_case(Tester *tester, Origin *origin);

/* Adds the input. False if it was there already. */
bool seen_add(Seen *seen, Integers input);

/* step_trial.c */

RunSettings settings_for_program(const Tester *tester, double time_limit);

/* Compares the output in the scratch files with the trial's answer. */
bool check_output(const Tester *tester, const Trial *trial, Outcome *outcome, Failure *failure);

/* Of the output in the scratch files. */
uint64_t checksum_of_output(void);

/* Runs the program on the trial's input, and gives the trial its verdict. */
bool trial_run(Tester *tester, Trial *trial, Failure *failure);

/* The same, but with no second run for a program that is late. */
bool trial_run_once(Tester *tester, Trial *trial, double time_limit, Failure *failure);

/* step_shrink.c */

/* Gives a generated wrong answer or runtime error a smaller input, if one can be shown. */
void shrink(Tester *tester, Trial *rejected);

/* step_checks.c. Both do nothing unless the source is in C or C++. */

Checks check_rejection(const Tester *tester, const Trial *rejected);
Checks check_passed_cases(const Tester *tester);

/* step_experiments.c */

/* A note on the mistake that a changed build of C or C++ shows. Empty if it shows none. */
Phrase experiment_on(const Tester *tester, const Trial *rejected, const Checks *checks);

/* report_leads.c */

/* The hint in the trial's outcome, or a better one. */
Phrase hint_on_output(const Tester *tester, const Trial *rejected);

/* Prints notes on where to look for the cause of a rejection. */
void print_leads(const Tester *tester, const Trial *rejected, const Checks *checks);

/* report_progress.c */

/* Prints the rules in force, and how the source is built and run. */
void show_opening(const Tester *tester);

/* `previous` is the case that was run before this one, or NULL. */
void show_progress(const Tester *tester, const Trial *trial, const Trial *previous);

/* Call this before each run of the shrinker, with the number of its runs so far. */
void show_shrinking(size_t runs);

/* The same for each run of the checked build. */
void show_checking(size_t runs);

/* And after each build of an experiment that has worked. */
void show_experimenting(size_t builds);

/* Ends the last row, so that a report or a message starts on a line of its own. */
void end_progress(const Tester *tester);

/* report.c */

/* The rejection that gives the test its verdict, or NULL. */
const Trial *worst_trial(const Tester *tester);

/* Prints the worst trial, the notes and the last line, and returns the verdict. */
Verdict report(const Tester *tester, const Checks *checks);
/* The same for a source that could not be built. */
Verdict report_compile_error(const Tester *tester);

#endif
