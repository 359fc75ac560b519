/* All that --test prints. */
#include <inttypes.h>
#include <string.h>

#include "command.h"
#include "tester.h"

enum { RUNS_A_DOT = 4 };

static const char *row_of(const Trial *trial) {
    if (trial->file) return "your cases";
    if (trial->shape->harsh) return "harsh cases";
    if (trial->count <= 5) return trial->count == 1 ? "N = 1" : "N = 2 to 5";
    if (trial->count <= 10) return "N = 6 to 10";
    return trial->count <= 1000 ? "N up to 1000" : "larger N";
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

static void print_errors(const Trial *trial) {
    if (trial->errors.size == 0) return;
    fputs("your stderr  ", stdout);
    excerpt_print(&trial->errors, "\n             ");
}

static void print_source(const Trial *trial, const Problem *problem, bool shrunk) {
    if (trial->file) {
        printf("the input is %s\n", quote_path(trial->file).text);
        return;
    }
    printf("%s: solve %s --generate %zu --seed %" PRIu64 " --shape %s\n",
           shrunk ? "the input before shrinking" : "to get this input", problem->name, trial->count,
           trial->seed, trial->shape->name);
}

static void print_case(const Tester *tester, const Trial *trial) {
    const Integers input = trial->solved.input;
    if (input.count <= MOST_SHOWN) {
        printf("input        %zu / ", input.count);
        print_values(input, " ");
        fputs("expected     ", stdout);
        print_values(trial->solved.answer, tester->rules.form->separator == ' ' ? " " : " / ");
        fputs("your output  ", stdout);
        excerpt_print(&trial->output, "");
    } else {
        printf("input        N = %zu, too large to show", input.count);
        if (tester->failing_prefix) {
            printf("; its first %zu values are enough%s", tester->failing_prefix,
                   tester->rules.problem->mend ? ", once made valid for that N" : "");
        }
        putchar('\n');
    }
    print_errors(trial);
}

static void print_failure(const Tester *tester, const Trial *trial) {
    const Problem *const problem = tester->rules.problem;
    print_case(tester, trial);
    print_judgement(problem, &trial->solved, &trial->judgement, "--test");
    if (trial->judgement.verdict == TIME_LIMIT) print_note(problem->note_on_time);
    if (tester->is_flaky)
        print_note("a second run ended differently; look for an uninitialised variable");
    if (trial->file) print_note_on_limits(problem, trial->solved.input);
    if (!trial->file && trial->shape->harsh) {
        printf("note: %sthe judge may not test this; %s\n",
               tester->plan.shape ? "" : "all ordinary cases passed, and ", trial->shape->harsh);
    }
    if (is_real_failure(trial)) print_note(advice_on_path(tester->plan.command).text);
    print_source(trial, problem, tester->shrunk);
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
            !all.chatter || (trial->errors.finding.length && !all.chatter->errors.finding.length);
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
    const Trial *const worst =
        (is_real_failure(last) || !all.layout_fault) ? last : all.layout_fault;
    const Verdict verdict = worst->judgement.verdict;
    putchar('\n');
    if (verdict != ACCEPTED) print_failure(tester, worst);
    if (all.layout_fault && all.layout_fault != worst) {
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
        print_errors(all.chatter);
        print_source(all.chatter, tester->rules.problem, false);
    }
    if (verdict == ACCEPTED) {
        printf("accepted: %zu case%s, slowest %.2f s; memory was not judged\n", tester->count,
               tester->count == 1 ? "" : "s", all.slowest);
    } else {
        const Phrase name = worst->file
                                ? quote_path(worst->file)
                                : phrase("%s: %s", worst->shape->name, worst->shape->summary);
        printf("\n%s: case %zu of %zu (%s)\n", verdict_name(verdict),
               (size_t)(worst - tester->trials) + 1, tester->count, name.text);
    }
    return verdict;
}
