/* --check: a verdict on someone's output, and the reason for it. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "output_reader.h"
#include "tools.h"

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
    return !output->stray.text[0] && output->found == expected.count &&
           agreement(output, expected) == expected.count;
}

typedef struct {
    char text[256];
} Phrase;

static Phrase first_difference(const Output *output, Integers expected) {
    Phrase difference;
    char *const text = difference.text;
    const size_t size = sizeof difference.text;
    const size_t at = agreement(output, expected);
    const bool at_stray = at == output->found && output->stray.text[0];
    if (at < output->values.count) {
        snprintf(text, size, "position %zu of %zu: expected %" PRId64 ", found %" PRId64, at + 1,
                 expected.count, expected.items[at], output->values.items[at]);
    } else if (at_stray && at < expected.count) {
        snprintf(text, size, "position %zu of %zu: expected %" PRId64 ", found %s", at + 1,
                 expected.count, expected.items[at], output->stray.text);
    } else if (at_stray) {
        snprintf(text, size, "position %zu: expected the end of the output, found %s", at + 1,
                 output->stray.text);
    } else {
        snprintf(text, size, "found %s%zu value%s, expected %zu",
                 output->endless ? "at least " : "", output->found, output->found == 1 ? "" : "s",
                 expected.count);
    }
    return difference;
}

/* Finds a form whose values the output has, if the problem has several and there is one. The last
 * whose layout it has too is preferred. */
static bool find_form(const Problem *problem, const SolvedInput *solved, const Output *output,
                      const Form **match, Failure *failure) {
    if (!problem->forms[1].option) return true;
    for (const Form *form = problem->forms; form->option; form++) {
        Integers answer;
        const bool answered = answer_copy(form, solved->input, &answer, failure);
        const bool matches = answered && has_values(output, answer);
        free(answer.items);
        if (!answered) return false;
        if (matches && (!*match || form->separator == output->separator)) *match = form;
    }
    return true;
}

static Phrase advice_on(const Problem *problem, const Form *form) {
    Phrase advice;
    snprintf(advice.text, sizeof advice.text,
             "it is right as %s; to check that form, use `solve %s%s%s --check`", form->summary,
             problem->name, form->option[0] ? " " : "", form->option);
    return advice;
}

static bool dispute(const Problem *problem, const SolvedInput *solved, const Output *theirs,
                    Failure *failure) {
    const Form *other = NULL;
    if (!find_form(problem, solved, theirs, &other, failure)) return false;
    return fail(failure, "ANSWER disagrees with ours (%s): %s",
                first_difference(theirs, solved->answer).text,
                other ? advice_on(problem, other).text : "the test itself is wrong");
}

static bool confirm_answer_file(const Problem *problem, const SolvedInput *solved, const char *path,
                                Failure *failure) {
    Output theirs;
    const bool confirmed =
        output_read(&theirs, path, solved->answer.count, ' ', failure) &&
        (has_values(&theirs, solved->answer) || dispute(problem, solved, &theirs, failure));
    free(theirs.values.items);
    return confirmed;
}

static Verdict verdict_on(const Output *output, Integers expected, bool ignore_layout) {
    if (!has_values(output, expected)) return WRONG_ANSWER;
    return output->layout_fault[0] && !ignore_layout ? PRESENTATION_ERROR : ACCEPTED;
}

static void print_verdict(Verdict verdict, const Problem *problem, const SolvedInput *solved,
                          const Output *output) {
    if (verdict == WRONG_ANSWER) {
        printf("wrong answer: %s\n", first_difference(output, solved->answer).text);
        const size_t step = agreement(output, solved->answer);
        if (step < solved->answer.count && !problem->explain(solved, step, step + 1)) {
            puts("note: there is not enough memory to explain that step");
        }
    } else if (verdict == PRESENTATION_ERROR) {
        printf("presentation error: %s\n", output->layout_fault);
        puts("note: the values are right; only strict judges mind, and --ignore-layout accepts it");
    } else {
        puts("accepted");
        if (!output->has_final_newline) {
            puts("note: the final newline is missing, which byte-exact judges reject");
        }
    }
}

static void remark_on_limits(const Problem *problem, Integers input) {
    const Limits limits = problem->limits(input.count);
    bool inside = input.count <= limits.max_count;
    for (size_t i = 0; inside && i < input.count; i++) {
        inside = input.items[i] >= limits.least && input.items[i] <= limits.greatest;
    }
    if (inside) return;
    printf("note: the input is outside %s limits (N up to %zu, values from %" PRId64 " to %" PRId64
           "), so a correct solution may fail on it\n",
           limits.judge, limits.max_count, limits.least, limits.greatest);
}

static Verdict judge(const Problem *problem, const Form *form, const SolvedInput *solved,
                     const Output *output, bool ignore_layout, Failure *failure) {
    const Verdict verdict = verdict_on(output, solved->answer, ignore_layout);
    const Form *other = NULL;
    const bool other_layout = verdict == PRESENTATION_ERROR && output->separator != form->separator;
    if ((verdict == WRONG_ANSWER || other_layout) &&
        !find_form(problem, solved, output, &other, failure)) {
        return CHECK_FAILED;
    }
    print_verdict(verdict, problem, solved, output);
    if (other && other != form) printf("note: %s\n", advice_on(problem, other).text);
    remark_on_limits(problem, solved->input);
    return verdict;
}

Verdict check(const Problem *problem, const Form *form, CheckRequest request, Failure *failure) {
    Verdict verdict = CHECK_FAILED;
    SolvedInput solved;
    Output output = {0};
    if (solved_load(&solved, problem, form, request.input, failure) &&
        (!request.answer || confirm_answer_file(problem, &solved, request.answer, failure)) &&
        output_read(&output, request.output, solved.answer.count, form->separator, failure)) {
        verdict = judge(problem, form, &solved, &output, request.ignore_layout, failure);
    }
    free(output.values.items);
    solved_free(&solved);
    return verdict;
}
