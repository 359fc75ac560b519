/* The verdict on one output, and the reasons for it. --check and --test share them. */
#ifndef SOLVE_JUDGE_H
#define SOLVE_JUDGE_H

#include "text.h"
#include "tools.h"

typedef struct {
    Verdict verdict;
    Phrase reason;
    Phrase hint;            /* The likely cause, or empty. */
    size_t step;            /* For a wrong answer, how many values were right before it. */
    const Form *other_form; /* One that the output is right for, or NULL. */
    bool lacks_final_newline;
} Judgement;

/* Fails only if `path` cannot be read or memory runs out. */
bool judge(Rules rules, const SolvedInput *solved, const char *path, Leniency leniency,
           Judgement *judgement, Failure *failure);

extern const char *const verdict_names[];
/* How to be judged by another form, in the mode whose option is `mode`. */
Phrase advice_on(const Problem *problem, const Form *form, const char *mode);
/* Prints the verdict and its reason, the step that went wrong, and any notes. */
void print_judgement(const Problem *problem, const SolvedInput *solved, const Judgement *judgement,
                     const char *mode);
/* Prints nothing for NULL or an empty note. */
void print_note(const char *note);
/* Prints a note if the input is outside the judge's limits. */
void print_note_on_limits(const Problem *problem, Integers input);

#define NOTE_ON_NEWLINE "the final newline is missing, which byte-exact judges reject"

#endif
