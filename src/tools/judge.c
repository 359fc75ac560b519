#include "judge.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "output_reader.h"
#include "solved.h"

/* How many of the expected values the output starts with. */
static size_t agreement(const Output *output, Integers expected) {
    size_t count = 0;
    while (count < output->values.count && count < expected.count &&
           output->values.items[count] == expected.items[count]) {
        count++;
    }
    return count;
}

static bool has_values(const Output *output, Integers expected) {
    return !output->stray.text[0] && output->values.count == expected.count &&
           agreement(output, expected) == expected.count;
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static Phrase first_difference(const Problem *problem, const Output *output, Integers expected,
                               size_t at) {
    const size_t found = output->values.count;
    const bool at_stray = at == found && output->stray.text[0];
    if (at < expected.count && (at < found || at_stray)) {
        return phrase(
            "%s %zu of %zu: expected %" PRId64 ", found %s", problem->step_name,
            problem->first_step + at, problem->first_step + expected.count - 1, expected.items[at],
            at_stray ? output->stray.text : phrase("%" PRId64, output->values.items[at]).text);
    }
    if (at_stray) {
        return phrase("after %zu right value%s: expected the end of the output, found %s", at,
                      plural(at), output->stray.text);
    }
    if (output->is_empty) {
        return phrase("no output, expected %zu value%s", expected.count, plural(expected.count));
    }
    return phrase("found %s%zu value%s, expected %zu", output->endless ? "at least " : "", found,
                  plural(found), expected.count);
}

static Phrase likely_cause(const Output *output, Integers expected, size_t at) {
    const size_t found = output->values.count;
    if (output->is_empty) {
        return phrase("the usual causes are writing to a file, as with freopen, and ending before "
                      "the output is printed or flushed");
    }
    if (at == expected.count || found <= expected.count) return (Phrase){""};
    const size_t extra = found - expected.count, bytes = expected.count * sizeof *expected.items;
    if (memcmp(output->values.items + extra, expected.items, bytes) != 0) return (Phrase){""};
    return phrase("the right values follow %zu extra one%s", extra, plural(extra));
}

/* Finds a form whose values the output has, if the problem has several and there is one. The last
 * whose layout it has too is preferred. */
static bool find_form(Rules rules, const SolvedInput *solved, const Output *output,
                      const Form **match, Failure *failure) {
    if (!rules.problem->forms[1].option) return true;
    for (const Form *form = rules.problem->forms; form->option; form++) {
        Integers answer;
        const bool answered = answer_copy(form, solved->input, &answer, failure);
        const bool matches = answered && has_values(output, answer);
        free(answer.items);
        if (!answered) return false;
        if (matches && (!*match || form->separator == output->separator)) *match = form;
    }
    if (*match == rules.form) *match = NULL;
    return true;
}

static bool weigh(Rules rules, const SolvedInput *solved, const Output *output,
                  Judgement *judgement, Failure *failure) {
    *judgement = (Judgement){.lacks_final_newline = !output->has_final_newline};
    if (!has_values(output, solved->answer)) {
        judgement->verdict = WRONG_ANSWER;
        judgement->step = agreement(output, solved->answer);
        judgement->reason =
            first_difference(rules.problem, output, solved->answer, judgement->step);
        judgement->hint = likely_cause(output, solved->answer, judgement->step);
    } else if (output->layout_fault.text[0] && !rules.ignore_layout) {
        judgement->verdict = PRESENTATION_ERROR;
        judgement->reason = output->layout_fault;
        judgement->hint = phrase("the values are right, so --ignore-layout accepts them; %s",
                                 rules.problem->note_on_layout);
        if (output->separator == rules.form->separator) return true;
    }
    return judgement->verdict == ACCEPTED ||
           find_form(rules, solved, output, &judgement->other_form, failure);
}

bool judge(Rules rules, const SolvedInput *solved, const char *path, Leniency leniency,
           Judgement *judgement, Failure *failure) {
    Text text;
    if (!text_open(&text, path, leniency, failure)) return fail_in(failure, path);
    Output output;
    const bool read =
        output_read(&output, rules, &text, solved->answer.count) || fail_for_memory(failure);
    const bool closed = text_close(&text, failure) || fail_in(failure, path);
    const bool judged = closed && read && weigh(rules, solved, &output, judgement, failure);
    free(output.values.items);
    return judged;
}

const char *const verdict_names[] = {
    [ACCEPTED] = "accepted",
    [WRONG_ANSWER] = "wrong answer",
    [PRESENTATION_ERROR] = "presentation error",
    [RUNTIME_ERROR] = "runtime error",
    [TIME_LIMIT] = "time limit",
    [OUTPUT_LIMIT] = "output limit",
};

Phrase advice_on(const Problem *problem, const Form *form, const char *mode) {
    return phrase("it is right as %s; to check that form, use `solve %s%s%s %s`", form->summary,
                  problem->name, form->option[0] ? " " : "", form->option, mode);
}

void print_judgement(const Problem *problem, const SolvedInput *solved, const Judgement *judgement,
                     const char *mode) {
    const Verdict verdict = judgement->verdict;
    printf("%s%s%s\n", verdict_names[verdict], verdict == ACCEPTED ? "" : ": ",
           judgement->reason.text);
    if (verdict == WRONG_ANSWER && judgement->step < solved->answer.count &&
        !problem->explain(solved, judgement->step, judgement->step + 1)) {
        print_note("there is not enough memory to explain that step");
    }
    print_note(judgement->hint.text);
    if (judgement->other_form) print_note(advice_on(problem, judgement->other_form, mode).text);
    if (verdict == ACCEPTED && judgement->lacks_final_newline) print_note(NOTE_ON_NEWLINE);
}

void print_note(const char *note) {
    if (note && note[0]) printf("note: %s\n", note);
}

void print_note_on_limits(const Problem *problem, Integers input) {
    const Limits limits = problem->limits;
    const int64_t greatest = greatest_value(limits, input.count);
    bool inside = input.count <= limits.max_count;
    for (size_t i = 0; inside && i < input.count; i++) {
        inside = input.items[i] >= limits.least && input.items[i] <= greatest;
    }
    if (inside) return;
    printf("note: the input is outside %s's limits (N up to %zu, values from %" PRId64
           " to %" PRId64 "), so a correct solution may fail on it\n",
           limits.judge, limits.max_count, limits.least, greatest);
}
