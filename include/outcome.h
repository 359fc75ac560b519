/* The verdict on someone's program for one input, and why. --check and --test share this. */
#ifndef SOLVE_OUTCOME_H
#define SOLVE_OUTCOME_H

#include "problem.h"

typedef enum {
    NO_VERDICT,
    ACCEPTED,
    WRONG_ANSWER,
    PRESENTATION_ERROR, /* The values are right, but the spaces or lines around them are not. */
    RUNTIME_ERROR,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    COMPILE_ERROR,
} Verdict;

const char *name_of_verdict(Verdict verdict);

typedef struct {
    Verdict verdict;
    Phrase cause; /* What went wrong. */
    Phrase hint;  /* Why it probably did, or empty. */

    /* The rest is set only where the output was compared with the answer. */
    size_t right_values;  /* How many values are right before the first that is not. */
    bool has_wrong_value; /* False if the output ends there, or goes on with text. */
    int64_t wrong_value;
    const Form *other_form;  /* Another form of the answer that has these values, or NULL. */
    bool has_other_layout;   /* It is one line where it should be many, or the other way round. */
    bool is_in_default_form; /* It has both the values and the layout of the default form. */
    bool lacks_final_newline;
} Outcome;

/* Prints the verdict and its cause, the step that went wrong, and any notes. */
void print_outcome(Rules rules, const SolvedInput *solved, const Outcome *outcome);

/* Says which option chooses the form that an output is right for. */
Phrase advice_on_form(Rules rules, const Form *other_form);

/* Prints nothing for NULL or an empty note. */
void print_note(const char *note);
void print_note_on_newline(void);
/* Prints a note if the input is outside the problem's limits. */
void print_note_on_limits(Rules rules, Integers input);

#endif
