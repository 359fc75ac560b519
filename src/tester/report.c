/* The report: the worst failure in full, then notes on the test as a whole, then the last line. */
#include <inttypes.h>
#include <string.h>

#include "findings.h"
#include "platform.h"
#include "show_trial.h"

static void print_verdict_and_cause(const Trial *trial) {
    printf("%s: %s (", name_of_verdict(trial->outcome.verdict), trial->outcome.cause.text);
    print_case_name(trial);
    putchar(')');
}

static void print_note_on_runner_up(const Trial *runner_up) {
    fputs("note: there is also this ", stdout);
    print_verdict_and_cause(runner_up);
    putchar('\n');
}

static void print_note_on_tidied_files(const Tester *tester) {
    size_t count = 0;
    for (size_t i = 0; i < tester->trial_count; i++) {
        const Source source = tester->trials[i].source;
        if (!source.was_tidied) continue;

        fputs(count == 0 ? "note: your program got a tidied copy of " : ", ", stdout);
        fputs(printable_path(source.path).text, stdout);
        count++;
    }
    if (count == 0) return;

    putchar('\n');
    print_note("tidying mends CRLF, stray spaces and the like; to see how your program takes "
               "those, run it on the file yourself");
}

/* The chosen judge, or else one that minds stderr, or NULL. */
static const Judge *judge_of_stderr(Rules rules) {
    if (rules.judge) return rules.judge;

    for (const Judge *judge = rules.problem->judges; judge->name; judge++) {
        if (judge->rejects_stderr) return judge;
    }
    return NULL;
}

static void print_note_on_chatter(const Tester *tester, const Trial *chatter) {
    const bool names_error = !is_empty(&chatter->errors.error);
    printf("note: your program %s on stderr", names_error ? "reported an error" : "wrote");

    const Judge *const judge = judge_of_stderr(tester->rules);
    if (!judge) {
        puts(", which does not change the verdict");
    } else if (judge->rejects_stderr) {
        printf(", and %s fails a program that writes there\n", judge->name);
    } else {
        printf(", which %s ignores\n", judge->name);
    }

    print_errors(chatter);
    print_source(tester, chatter);
}

/* Says so if a program that passed here has broken one of this judge's limits. */
static void print_notes_on_judge(const Tester *tester, const Judge *judge) {
    double slowest = 0;
    uint64_t peak_kb = 0;
    for (size_t i = 0; i < tester->trial_count; i++) {
        const Trial *const trial = &tester->trials[i];
        const Shape *const shape = trial->source.shape;
        if (shape && judge_leaves_out(judge, shape->name)) continue;

        if (trial->run.seconds > slowest) slowest = trial->run.seconds;
        if (trial->peak_kb > peak_kb) peak_kb = trial->peak_kb;
    }

    const Phrase advice = phrase("to test by its rules, add --judge %s", judge->option_value);
    if (slowest > judge->seconds) {
        printf("note: a case took %.2f s, but %s allows only %g s; %s\n", slowest, judge->name,
               judge->seconds, advice.text);
    }
    if (peak_kb > (uint64_t)judge->memory_mb * 1024) {
        printf("note: a case took %s, but %s allows only %" PRIu32 " MB; %s\n",
               megabytes(peak_kb).text, judge->name, judge->memory_mb, advice.text);
    }
}

/* A program that gives another form of the answer than a judge wants is not meant for it. */
static void print_notes_on_judges(const Tester *tester) {
    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        const bool wants_this_form = strcmp(judge->form_option, tester->rules.form->option) == 0;
        if (wants_this_form) print_notes_on_judge(tester, judge);
    }
}

/* These would only distract from a real failure. */
static void print_minor_notes(const Tester *tester, const Findings *findings) {
    const Judge *const judge = tester->rules.judge;
    const bool newline_may_matter = !judge || !judge->takes_any_layout;
    if (findings->lacks_final_newline && newline_may_matter) print_note_on_newline();

    if (findings->chatter) print_note_on_chatter(tester, findings->chatter);
    if (!findings->worst && !judge) print_notes_on_judges(tester);
}

static void print_notes(const Tester *tester, const Findings *findings) {
    if (findings->runner_up) print_note_on_runner_up(findings->runner_up);
    print_note_on_tidied_files(tester);

    if (findings->longest_limit > tester->plan.time_limit) {
        printf("note: the machine was busy, so the time limit was stretched to %g s\n",
               findings->longest_limit);
    }
    if (!can_measure_memory(&tester->machine)) {
        printf("note: memory was not measured; %s\n", platform.advice_on_meter);
    }

    if (!findings->worst || !is_real_failure(findings->worst)) print_minor_notes(tester, findings);
}

/* It has to make sense by itself, as it is all that a script or a hurried reader sees. */
static void print_last_line(const Tester *tester, const Findings *findings) {
    if (findings->worst) {
        putchar('\n');
        print_verdict_and_cause(findings->worst);
    } else {
        printf("%s: %zu case%s, slowest %.2f s", name_of_verdict(ACCEPTED), tester->cases_run,
               plural(tester->cases_run), findings->slowest);
        if (findings->peak_kb > 0) printf(", peak memory %s", megabytes(findings->peak_kb).text);
    }

    const size_t file_count = tester->plan.file_count;
    if (file_count > 0) printf(", %zu of %zu passed", findings->passed, file_count);
    putchar('\n');
}

Verdict report(const Tester *tester) {
    const Findings findings = gather_findings(tester->trials, tester->trial_count);
    putchar('\n');

    if (findings.worst) {
        /* With --shape, the other shapes were not run at all. */
        const bool others_passed = !tester->plan.shape;
        print_failure(tester, findings.worst, others_passed);
    }
    print_notes(tester, &findings);
    print_last_line(tester, &findings);

    return findings.worst ? findings.worst->outcome.verdict : ACCEPTED;
}
