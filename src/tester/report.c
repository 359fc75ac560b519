/* All that --test prints. */
#include <inttypes.h>
#include <string.h>

#include "tester.h"

enum { RUNS_A_DOT = 4 };

static const char *row_of(const Trial *trial) {
    const size_t count = trial->solved.input.count;
    if (!trial->shape) return "your cases";
    if (trial->shape->harsh) return "harsh cases";
    if (count <= 5) return count == 1 ? "N = 1" : "N = 2 to 5";
    if (count <= 10) return "N = 6 to 10";
    return count <= 1000 ? "N up to 1000" : "larger N";
}

void report_progress(const Tester *tester) {
    const Trial *const trial = &tester->trials[tester->done - 1];
    const char *const row = row_of(trial);
    if (tester->done == 1 || strcmp(row_of(trial - 1), row) != 0) printf("%-14s", row);
    putchar(is_real_failure(trial) ? 'X' : '.');
    const bool goes_on = tester->done < tester->count && !is_real_failure(trial);
    if (goes_on && strcmp(row_of(trial + 1), row) != 0) putchar('\n');
}

void report_shrinking(size_t runs) {
    if (runs == 0) printf("\n%-14s", "shrinking");
    if (runs % RUNS_A_DOT == 0) putchar('.');
    fflush(stdout);
}

static void print_values(Integers values, const char *separator) {
    for (size_t i = 0; i < values.count; i++)
        printf("%s%" PRId64, i ? separator : "", values.items[i]);
    puts(values.count ? "" : "(an empty line)");
}

static void print_case(const Tester *tester, const Trial *trial) {
    const Integers input = trial->solved.input;
    if (input.count <= MOST_SHOWN) {
        printf("input        %zu / ", input.count);
        print_values(input, " ");
        fputs("expected     ", stdout);
        print_values(trial->solved.answer, tester->rules.form->separator == ' ' ? " " : " / ");
        const char *const blank = trial->output.size ? "(an empty line)" : "(nothing)";
        printf("your output  %s\n", trial->output.text[0] ? trial->output.text : blank);
    } else {
        printf("input        N = %zu, too large to show", input.count);
        if (tester->shrunk && tester->failing_prefix < input.count) {
            printf("; its first %zu values are enough%s", tester->failing_prefix,
                   tester->rules.problem->mend ? ", once made valid for that N" : "");
        }
        putchar('\n');
    }
    if (trial->errors.size) printf("your stderr  %s\n", trial->errors.text);
}

static void print_failure(const Tester *tester, const Trial *trial, bool others_passed) {
    const Problem *const problem = tester->rules.problem;
    print_case(tester, trial);
    print_judgement(problem, &trial->solved, &trial->judgement, "--test");
    if (trial->judgement.verdict == TIME_LIMIT) print_note(problem->note_on_time);
    if (tester->is_flaky) print_note("a second run ended differently: is a variable never set?");
    if (!trial->shape) print_note_on_limits(problem, trial->solved.input);
    if (trial->shape && trial->shape->harsh) {
        printf("note: %sthe judge may not test this; %s\n",
               others_passed ? "all ordinary cases passed, and " : "", trial->shape->harsh);
    }
    if (is_real_failure(trial)) print_note(advice_on_path(tester->plan.command).text);
    printf("the input%s: %s\n", tester->shrunk ? " before shrinking" : "", trial->source.text);
}

/* What the trials have shown between them. A pointer is NULL where there is no such trial. */
typedef struct {
    const Trial *layout_fault, *chatter;
    double slowest, longest_limit;
    bool lacks_final_newline;
} Findings;

static Findings gather(const Tester *tester) {
    Findings all = {0};
    for (const Trial *trial = tester->trials; trial < tester->trials + tester->done; trial++) {
        if (!all.layout_fault && trial->judgement.verdict == PRESENTATION_ERROR)
            all.layout_fault = trial;
        /* What a sanitizer found is worth more than a debugging line. */
        const bool says_more =
            !all.chatter || (trial->errors.has_finding && !all.chatter->errors.has_finding);
        if (trial->errors.size > 0 && says_more) all.chatter = trial;
        if (trial->seconds > all.slowest) all.slowest = trial->seconds;
        if (trial->time_limit > all.longest_limit) all.longest_limit = trial->time_limit;
        all.lacks_final_newline |= trial->judgement.lacks_final_newline;
    }
    return all;
}

Verdict report(const Tester *tester) {
    const Findings all = gather(tester);
    const Trial *const last = &tester->trials[tester->done - 1];
    const bool layout_only = all.layout_fault && !is_real_failure(last);
    const Trial *const worst = layout_only ? all.layout_fault : last;
    const Verdict verdict = worst->judgement.verdict;
    putchar('\n');
    const bool others_passed = !tester->plan.shape && (layout_only || !all.layout_fault);
    if (verdict != ACCEPTED) print_failure(tester, worst, others_passed);
    if (all.layout_fault && !layout_only) {
        printf("note: also a presentation error, with N = %zu, %s\n",
               all.layout_fault->solved.input.count, all.layout_fault->judgement.reason.text);
    }
    if (all.longest_limit > tester->plan.time_limit) {
        printf("note: the machine was busy, so the time limit was stretched to %g s\n",
               all.longest_limit);
    }
    if (!is_real_failure(worst) && all.lacks_final_newline) print_note(NOTE_ON_NEWLINE);
    if (!is_real_failure(worst) && all.chatter) {
        print_note("the program writes on stderr; Mooshak fails that, and UBSan reports there");
        printf("your stderr  %s\nthe input: %s\n", all.chatter->errors.text,
               all.chatter->source.text);
    }
    if (verdict == ACCEPTED) {
        printf("accepted: %zu case%s, slowest %.2f s; memory was not judged\n", tester->count,
               tester->count == 1 ? "" : "s", all.slowest);
    } else {
        printf("\n%s: case %zu of %zu (%s)\n", verdict_names[verdict],
               (size_t)(worst - tester->trials) + 1, tester->count,
               worst->shape ? worst->shape->summary : worst->source.text);
    }
    return verdict;
}
