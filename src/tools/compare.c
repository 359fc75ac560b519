#include "compare.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "layout.h"

/* Reading the output, and noting what a judge would object to */

typedef struct {
    Integers values;     /* The integers that it starts with, surplus included. */
    bool is_endless;     /* The surplus was so large that reading stopped. */
    Phrase stray_text;   /* The line from the first token that is not an integer, or empty. */
    Phrase layout_fault; /* The first difference from the expected layout, or empty. */
    char separator;      /* Between the first two values: '\n', ' ', or 0 if there are fewer. */
    bool has_no_bytes;
    bool has_final_newline;
} Output;

/* A program that prints in an endless loop still gets its verdict. The fuzzer sets less. */
#ifndef MAX_SURPLUS
#define MAX_SURPLUS 1000000
#endif

/* Says where a gap is that follows `values_before` values. */
static Phrase place_of_gap(const Steps *steps, Gap gap, size_t values_before) {
    if (gap.ends_text) return phrase("at the end");
    if (values_before == 0) return phrase("at the start");

    const size_t next = steps->first_number + values_before;
    return phrase("between %ss %zu and %zu", steps->name, next - 1, next);
}

static void note_gap(Output *output, Rules rules, Gap gap) {
    const size_t values_before = output->values.count;
    if (values_before == 0) output->has_no_bytes = gap.ends_text && gap.length == 0;
    if (values_before == 1 && !gap.ends_text) output->separator = gap.line_ends > 0 ? '\n' : ' ';
    output->has_final_newline = gap.last == '\n';

    GapRole role = rules.form->separator == ' ' ? GAP_SPACE : GAP_LINE_END;
    if (values_before == 0) role = GAP_NOTHING;

    const char *const fault = gap_fault(gap, role);
    if (fault && is_empty(&output->layout_fault)) {
        const Phrase place = place_of_gap(&rules.problem->steps, gap, values_before);
        output->layout_fault = phrase("%s: %s", place.text, fault);
    }
}

static void note_value(Output *output, const Steps *steps, const Token *token) {
    const size_t index = output->values.count;
    output->values.items[index] = token->value;
    output->values.count++;

    if (!is_plainly_spelled(token) && is_empty(&output->layout_fault)) {
        output->layout_fault =
            phrase("%s %zu: %s in place of %" PRId64, steps->name, steps->first_number + index,
                   token_describe(token).text, token->value);
    }
}

/* Expects `count` values. The caller frees values.items. */
static Output read_output(Rules rules, Text *text, size_t count) {
    const size_t room = count + MAX_SURPLUS;
    Output output = {.values = integers_allocate(room)};
    output.values.count = 0;

    while (output.values.count < room) {
        const Gap gap = gap_read(text);
        note_gap(&output, rules, gap);

        Token token = token_read(text);
        if (token.kind == TOKEN_END) return output;
        if (token.kind != TOKEN_INTEGER) {
            /* A prompt such as "Enter n:" is only recognised when it is quoted whole. */
            token_take_rest_of_line(&token, text);
            output.stray_text = token_describe(&token);
            return output;
        }
        note_value(&output, &rules.problem->steps, &token);
    }

    output.is_endless = true;
    return output;
}

/* Comparing it with the answer */

/* How many of the expected values the output starts with. */
static size_t count_right_values(const Output *output, Integers expected) {
    const Integers found = output->values;
    const size_t common = found.count < expected.count ? found.count : expected.count;

    size_t count = 0;
    while (count < common && found.items[count] == expected.items[count]) count++;
    return count;
}

static bool has_just_these_values(const Output *output, Integers expected) {
    if (!is_empty(&output->stray_text)) return false;
    if (output->values.count != expected.count) return false;
    return count_right_values(output, expected) == expected.count;
}

static Phrase describe_wrong_count(const Output *output, size_t expected) {
    if (output->has_no_bytes) {
        return phrase("no output, expected %zu value%s", expected, plural(expected));
    }

    const size_t found = output->values.count;
    const char *const at_least = output->is_endless ? "at least " : "";
    return phrase("found %s%zu value%s, expected %zu", at_least, found, plural(found), expected);
}

/* `index` is that of the first value that is not right. */
static Phrase describe_difference(const Steps *steps, const Output *output, Integers expected,
                                  size_t index) {
    const bool found_value = index < output->values.count;
    const Phrase found =
        found_value ? phrase("%" PRId64, output->values.items[index]) : output->stray_text;
    if (is_empty(&found)) return describe_wrong_count(output, expected.count);

    if (index < expected.count) {
        return phrase("%s %zu: expected %" PRId64 ", found %s", steps->name,
                      steps->first_number + index, expected.items[index], found.text);
    }

    if (found_value) return describe_wrong_count(output, expected.count);
    return phrase("after %zu right value%s: expected the end of the output, found %s", index,
                  plural(index), found.text);
}

static Phrase guess_why_wrong(const Output *output, Integers expected, size_t right_values) {
    if (output->has_no_bytes) {
        return phrase("the usual causes are writing to a file, as with freopen, and ending before "
                      "the output is printed or flushed");
    }

    /* A debugging line may have been printed before the right answer. */
    const Integers found = output->values;
    if (right_values == expected.count || found.count <= expected.count) return NO_PHRASE;

    const size_t extra = found.count - expected.count;
    const size_t bytes = expected.count * sizeof *expected.items;
    if (memcmp(found.items + extra, expected.items, bytes) != 0) return NO_PHRASE;
    return phrase("the output ends with the right answer, but has %zu extra value%s before it",
                  extra, plural(extra));
}

static Outcome wrong_answer(const Steps *steps, const Output *output, Integers expected) {
    Outcome outcome = {.verdict = WRONG_ANSWER};
    outcome.right_values = count_right_values(output, expected);
    outcome.cause = describe_difference(steps, output, expected, outcome.right_values);
    outcome.hint = guess_why_wrong(output, expected, outcome.right_values);

    outcome.has_wrong_value = outcome.right_values < output->values.count;
    if (outcome.has_wrong_value) outcome.wrong_value = output->values.items[outcome.right_values];
    return outcome;
}

static bool has_values_of_form(const Output *output, const Form *form, Integers input) {
    Integers answer = integers_copy(input);
    Failure ignored = {0};
    const bool is_answered = form->answer(&answer, &ignored);

    const bool matches = is_answered && has_just_these_values(output, answer);
    free(answer.items);
    return matches;
}

/* Looks for another form of the answer that has the output's values. Of several, the best is the
 * last one that has its layout too. */
static void look_for_other_form(Rules rules, Integers input, const Output *output,
                                Outcome *outcome) {
    const Form *const forms = rules.problem->forms;
    const bool has_other_forms = forms[1].option != NULL;
    if (!has_other_forms) return;

    const Form *best = NULL;
    for (const Form *form = forms; form->option; form++) {
        if (!has_values_of_form(output, form, input)) continue;

        const bool has_its_layout = form->separator == output->separator;
        if (!best || has_its_layout) best = form;
        if (form == forms && has_its_layout) outcome->is_in_default_form = true;
    }
    if (best != rules.form) outcome->other_form = best;
}

static Outcome outcome_of(Rules rules, const SolvedInput *solved, const Output *output) {
    Outcome outcome = {.verdict = ACCEPTED};
    const bool has_other_layout = output->separator && output->separator != rules.form->separator;

    if (!has_just_these_values(output, solved->answer)) {
        outcome = wrong_answer(&rules.problem->steps, output, solved->answer);
        look_for_other_form(rules, solved->input, output, &outcome);
    } else if (!is_empty(&output->layout_fault) && !rules.ignore_layout) {
        outcome.verdict = PRESENTATION_ERROR;
        outcome.cause = output->layout_fault;
        /* A mere stray space is no sign that another form was meant. */
        if (has_other_layout) look_for_other_form(rules, solved->input, output, &outcome);
    } else if (!output->has_final_newline && wants_exact_bytes(rules)) {
        outcome.verdict = PRESENTATION_ERROR;
        outcome.cause = phrase("at the end: no newline");
    }

    outcome.has_other_layout = has_other_layout;
    outcome.lacks_final_newline = !output->has_final_newline;
    return outcome;
}

bool compare_output(Rules rules, const SolvedInput *solved, const char *path, Leniency leniency,
                    Outcome *outcome, Failure *failure) {
    Text text;
    if (!text_open(&text, path, leniency, NULL, failure)) return fail_in(failure, path);
    const Output output = read_output(rules, &text, solved->answer.count);
    const bool is_read = text_close(&text, failure);

    if (is_read) *outcome = outcome_of(rules, solved, &output);
    free(output.values.items);

    if (!is_read) return fail_in(failure, path);
    return true;
}
