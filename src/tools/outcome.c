/* Puts an outcome into words. */
#include "outcome.h"

#include <inttypes.h>
#include <stdio.h>

const char *name_of_verdict(Verdict verdict) {
    static const char *const names[] = {
        [NO_VERDICT] = "no verdict",       [ACCEPTED] = "accepted",
        [WRONG_ANSWER] = "wrong answer",   [PRESENTATION_ERROR] = "presentation error",
        [RUNTIME_ERROR] = "runtime error", [TIME_LIMIT] = "time limit",
        [MEMORY_LIMIT] = "memory limit",   [OUTPUT_LIMIT] = "output limit",
        [COMPILE_ERROR] = "compile error",
    };
    return names[verdict];
}

void print_note(const char *note) {
    if (note && note[0] != '\0') printf("note: %s\n", note);
}

void print_note_on_newline(void) {
    print_note("the output does not end in a newline, which a very strict judge would reject");
}

static void print_wrong_step(Rules rules, const SolvedInput *solved, const Outcome *outcome) {
    const Steps *const steps = &rules.problem->steps;
    const size_t index = outcome->right_values;
    if (index == solved->answer.count) return;

    if (rules.form->explain_step) {
        rules.form->explain_step(solved, index);
    } else {
        steps->explain(solved, index, index + 1);
    }

    if (steps->explain_mistake && outcome->has_wrong_value) {
        print_note(steps->explain_mistake(solved, index, outcome->wrong_value).text);
    }
}

static void print_notes_on_layout(Rules rules) {
    if (rules.judge) {
        printf("note: the values are right, but %s also checks the spaces and lines around them\n",
               rules.judge->name);
        return;
    }

    print_note("the values are right, so --ignore-layout would accept them");
    print_note(rules.problem->note_on_layout);
}

Phrase advice_on_form(Rules rules, const Form *other_form) {
    const Phrase change = other_form->option[0] == '\0'
                              ? phrase("leave out %s", rules.form->option)
                              : phrase("use the option %s", other_form->option);
    return phrase("it is right as %s; if that is what your judge wants, %s", other_form->summary,
                  change.text);
}

/* Where a judge insists on this form, passing under another one would be no help to the user. */
static void print_notes_on_form(Rules rules, const Outcome *outcome) {
    const Form *const form = rules.form;
    const Form *const other_form = outcome->other_form;
    if (!form->demand) {
        if (other_form) print_note(advice_on_form(rules, other_form).text);
        return;
    }

    if (other_form || outcome->has_other_layout) print_note(form->demand);
    if (outcome->is_in_default_form) print_note(form->note_on_default_form);
}

void print_outcome(Rules rules, const SolvedInput *solved, const Outcome *outcome) {
    if (outcome->verdict == ACCEPTED) {
        puts(name_of_verdict(ACCEPTED));
        if (outcome->lacks_final_newline) print_note_on_newline();
        return;
    }

    printf("%s: %s\n", name_of_verdict(outcome->verdict), outcome->cause.text);
    if (outcome->verdict == WRONG_ANSWER) print_wrong_step(rules, solved, outcome);
    if (outcome->verdict == PRESENTATION_ERROR) print_notes_on_layout(rules);
    print_note(outcome->hint.text);
    print_notes_on_form(rules, outcome);
}

static bool is_inside(Limits limits, Integers input) {
    if (input.count > limits.max_count) return false;

    const int64_t greatest = greatest_value(limits, input.count);
    for (size_t i = 0; i < input.count; i++) {
        if (input.items[i] < limits.least || input.items[i] > greatest) return false;
    }
    return true;
}

void print_note_on_limits(Rules rules, Integers input) {
    const Limits limits = rules.problem->limits;
    if (is_inside(limits, input)) return;

    /* The limits may come from another judge than the chosen one, who is not to be brought up. */
    const char *const source = rules.judge ? "the problem" : limits.source;
    printf("note: the input is outside %s's limits ", source);
    printf("(N up to %zu, values from %" PRId64 " to %" PRId64 "), ", limits.max_count,
           limits.least, greatest_value(limits, input.count));
    puts("so a correct solution may fail on it");
}
