/* --test: a local judge. This file chooses the cases and sums up their verdicts. */
#include "command.h"
#include "run.h"
#include "trial.h"
#include "writer.h"

/* Each shape gets SEEDS_EACH cases at every N up to SMALL, and then one at each larger size. */
enum { SMALL = 10, SEEDS_EACH = 3, SMALL_CASES = SMALL * SEEDS_EACH, SEEDS_A_PLAN = 100 };
static const size_t larger_sizes[] = {30, 100, 300, 1000, 10000, SIZE_MAX};

enum { HARMLESS, LAYOUT_ONLY, REAL };

/* What the cases of one shape, or of all, have shown. */
typedef struct {
    Trial worst;   /* The smallest real failure, or else the smallest presentation error. */
    Trial layout;  /* The first presentation error. */
    Trial chatter; /* A case with something on stderr. */
    size_t cases;
    double slowest;
    bool lacks_final_newline;
} Findings;

static size_t size_of_case(size_t index, size_t largest) {
    const size_t size =
        index < SMALL_CASES ? 1 + index / SEEDS_EACH : larger_sizes[index - SMALL_CASES];
    return size < largest ? size : largest;
}

static int32_t severity(const Trial *trial) {
    const Verdict verdict = trial->judgement.verdict;
    return verdict == ACCEPTED ? HARMLESS : verdict == PRESENTATION_ERROR ? LAYOUT_ONLY : REAL;
}

static void note_trial(Findings *findings, const Trial *trial) {
    const int32_t worse = severity(trial) - severity(&findings->worst);
    if (worse > 0 || (worse == 0 && trial->count < findings->worst.count)) findings->worst = *trial;
    if (severity(trial) == LAYOUT_ONLY && !findings->layout.shape) findings->layout = *trial;
    /* What a sanitizer found is worth more than a debugging line. */
    const bool better = trial->errors.finding.length && !findings->chatter.errors.finding.length;
    if (trial->errors.size > 0 && (!findings->chatter.shape || better)) findings->chatter = *trial;
    findings->cases++;
    if (trial->seconds > findings->slowest) findings->slowest = trial->seconds;
    findings->lacks_final_newline |= trial->judgement.lacks_final_newline;
}

static bool fail_to_start(const char *command, const Trial *trial, Failure *failure) {
    const Line *const said = &trial->errors.head[0];
    const Phrase advice = advice_on_path(command);
    return fail(failure, "cannot start %s: %s%s%s", quote_string(command).text,
                quote_bare(said->bytes, said->length).text, advice.text[0] ? "; " : "",
                advice.text);
}

static void print_row(const Shape *shape, const Findings *own, size_t passed_count) {
    const Trial *const worst = &own->worst;
    printf("%-15s%-20s", shape->name, verdict_name(worst->judgement.verdict));
    if (severity(worst) != HARMLESS) printf("N = %zu", worst->count);
    if (severity(worst) == LAYOUT_ONLY) fputs("; right values in ", stdout);
    if (severity(worst) != REAL) {
        printf("%zu cases, slowest %.2f s", own->cases, own->slowest);
    } else if (worst->count > SMALL) {
        printf(", passed N = %zu", passed_count);
    }
    putchar('\n');
}

/* Runs the cases of one shape up to its first real failure. `tally` counts shapes by severity. */
static bool test_shape(Rules rules, TestPlan plan, const Shape *shape, Findings *all, size_t *tally,
                       Failure *failure) {
    const size_t largest = rules.problem->limits.max_count;
    Findings own = {0};
    size_t passed_count = 0;
    for (Trial trial = {.shape = shape}; trial.count < largest && severity(&trial) != REAL;) {
        passed_count = trial.count;
        trial.count = size_of_case(own.cases, largest);
        trial.seed = plan.seed * SEEDS_A_PLAN + own.cases + 1;
        if (!trial_run(&trial, rules, plan, failure)) return false;
        if (all->cases == 0 && trial.not_started)
            return fail_to_start(plan.command, &trial, failure);
        note_trial(&own, &trial);
        note_trial(all, &trial);
    }
    tally[severity(&own.worst)]++;
    print_row(shape, &own, passed_count);
    return finish_writing(stdout, failure);
}

static void print_notes(const Findings *all, const Problem *problem, const char *command) {
    if (severity(&all->worst) == REAL) {
        const Phrase advice = advice_on_path(command);
        if (advice.text[0]) printf("note: %s\n", advice.text);
        if (!all->layout.shape) return;
        printf("note: also a presentation error, with N = %zu, %s\n", all->layout.count,
               all->layout.judgement.reason.text);
        return;
    }
    if (all->lacks_final_newline) print_newline_note();
    if (!all->chatter.shape) return;
    puts("note: the program writes on stderr; Mooshak fails that, and UBSan reports there");
    trial_print_errors(&all->chatter);
    trial_print_recipe(&all->chatter, problem);
}

bool test(Rules rules, TestPlan plan, Verdict *verdict, Failure *failure) {
    if (!refuse_source_file(plan.command, failure)) return false;
    Findings all = {0};
    size_t tally[REAL + 1] = {0};
    bool tested = true;
    for (const Shape *shape = rules.problem->shapes; tested && shape->name; shape++) {
        if (!plan.shape || plan.shape == shape)
            tested = test_shape(rules, plan, shape, &all, tally, failure);
    }
    if (!tested) return false;

    *verdict = all.worst.judgement.verdict;
    putchar('\n');
    if (*verdict != ACCEPTED && !trial_print(&all.worst, rules, failure)) return false;
    print_notes(&all, rules.problem, plan.command);
    const size_t shapes = tally[HARMLESS] + tally[LAYOUT_ONLY] + tally[REAL];
    if (*verdict == ACCEPTED) {
        printf("accepted: %zu cases\n", all.cases);
    } else {
        printf("\n%s: %zu of %zu shape%s failed\n", verdict_name(*verdict),
               tally[severity(&all.worst)], shapes, shapes == 1 ? "" : "s");
    }
    return true;
}
