#include "show_trial.h"

#include <inttypes.h>

#include "command.h"

static void print_values(Integers values, const char *separator) {
    for (size_t i = 0; i < values.count; i++) {
        printf("%s%" PRId64, i > 0 ? separator : "", values.items[i]);
    }
    puts(values.count > 0 ? "" : "(an empty line)");
}

static const char *output_of(const Trial *trial) {
    if (trial->output_size == 0) return "(nothing)";
    if (trial->output.text[0] == '\0') return "(an empty line)";
    return trial->output.text;
}

static void print_input_and_outputs(const Tester *tester, const Trial *trial) {
    const Integers input = trial->solved.input;
    if (input.count > MOST_SHOWN) {
        printf("input        N = %zu, too large to show\n", input.count);
        return;
    }

    printf("input        %zu / ", input.count);
    print_values(input, " ");

    fputs("expected     ", stdout);
    print_values(trial->solved.answer, tester->rules.form->separator == ' ' ? " " : " / ");

    printf("your output  %s\n", output_of(trial));
}

void print_errors(const Trial *trial) {
    if (trial->errors.size > 0) printf("your stderr  %s\n", trial->errors.excerpt.text);
}

static const char *why_flaky(const Trial *trial) {
    /* The room that a call takes can vary, as when Java compiles a method while it runs. */
    if (trial->errors.overflow) return "the stack may be only just too small";
    return "the usual cause is a variable that is read before it is set";
}

static void print_notes_on_shrinking(const Tester *tester, const Trial *trial) {
    if (trial->shrinking.is_flaky) {
        print_note(
            phrase("a second run on this input ended differently; %s", why_flaky(trial)).text);
    }

    const size_t prefix = trial->shrinking.failing_prefix;
    if (prefix == 0 || prefix == trial->solved.input.count) return;

    printf("note: the program also fails on just the first %zu values", prefix);
    if (tester->rules.problem->generator->mend) {
        fputs(", when they are adjusted to make a valid input of that size", stdout);
    }
    putchar('\n');
}

/* Once a judge is chosen, the others are of no interest to the user. */
static bool may_mention(const Tester *tester, const Judge *judge) {
    return !tester->rules.judge || tester->rules.judge == judge;
}

static void print_notes_on_time(const Tester *tester) {
    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        const bool has_more_time = tester->plan.time_limit > judge->seconds;
        if (may_mention(tester, judge) && !has_more_time) print_note(judge->note_on_time);
    }
}

static void print_notes_on_harshness(const Tester *tester, const Shape *shape, bool others_passed) {
    const Judge *const chosen = tester->rules.judge;
    printf("note: %s%s may not test this harsh case\n",
           others_passed ? "all ordinary cases passed, and " : "",
           chosen ? chosen->name : "your judge");

    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        if (may_mention(tester, judge) && judge_leaves_out(judge, shape->name)) {
            printf("note: %s has accepted programs that fail on it\n", judge->name);
        }
    }
    print_note(shape->harsh_advice);
}

void print_source(const Tester *tester, const Trial *trial) {
    const Source source = trial->source;
    printf("the input%s: ", trial->shrinking.has_new_input ? " before shrinking" : "");

    if (!source.shape) {
        puts(printable_path(source.path).text);
        return;
    }

    printf("%s %s ", tester->plan.solve_command.text, tester->rules.problem->name);
    printf("--generate %zu --seed %" PRIu64 " --shape %s\n", source.count, source.seed,
           source.shape->name);
}

void print_failure(const Tester *tester, const Trial *trial, bool others_passed) {
    print_input_and_outputs(tester, trial);
    print_errors(trial);
    print_outcome(tester->rules, &trial->solved, &trial->outcome);

    print_notes_on_shrinking(tester, trial);
    if (trial->outcome.verdict == TIME_LIMIT) print_notes_on_time(tester);
    if (trial->is_harsh) print_notes_on_harshness(tester, trial->source.shape, others_passed);
    if (!trial->source.shape) print_note_on_limits(tester->rules, trial->solved.input);

    /* With a bare name such as `test`, the shell may have run a program of the system's. */
    if (is_real_failure(trial)) print_note(advice_on_path(tester->plan.command).text);

    print_source(tester, trial);
}

void print_case_name(const Trial *trial) {
    const Shape *const shape = trial->source.shape;
    if (shape) {
        printf("%scase %zu: %s", trial->is_harsh ? "harsh " : "", trial->number, shape->summary);
    } else {
        fputs(printable_path(trial->source.path).text, stdout);
    }
}
