/* What --test prints while it runs: the rules in force, and then rows with a mark for each case. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tester.h"

enum { RUNS_FOR_A_DOT = 4, LABEL_WIDTH = 14 };

/* These are the rules as they are applied, so the user's own limits replace the judge's, and so
 * does the ceiling on memory. */
static void print_rules(const Tester *tester) {
    const Judge *const judge = tester->rules.judge;
    fputs(judge ? judge->name : "No judge", stdout);
    if (judge && judge->caveat) printf(" (%s)", judge->caveat);

    printf(": %g s", tester->plan.time_limit);
    const uint32_t limit_mb = tester->plan.memory_limit_mb;
    if (limit_mb > 0) {
        printf(", %" PRIu32 " MB", limit_mb < tester->ceiling_mb ? limit_mb : tester->ceiling_mb);
    } else {
        fputs(", no memory limit", stdout);
    }

    /* A language with a stack of its own has a known size only if the judge sets one. */
    const Source *const source = &tester->source;
    const bool uses_stack = !source->language->has_own_stack || source->rules.runner_stack_mb > 0;
    const uint32_t stack_kb = tester->machine.stack_kb;
    if (uses_stack && stack_kb > 0) printf(", %s of stack", megabytes(stack_kb).text);

    printf(", %s layout", tester->rules.ignore_layout ? "any" : "exact");
    printf(", %s\n", judge && judge->rejects_stderr ? "nothing on stderr" : "stderr ignored");
}

static void print_command(const char *label, const CommandLine *command) {
    if (command->text[0] != '\0') printf("%-*s%s\n", LABEL_WIDTH, label, command->text);
}

void show_opening(const Tester *tester) {
    if (tester->rules.judge || tester->source.language->name) print_rules(tester);
    print_command("build", &tester->source.shown_build);
    print_command("run", &tester->source.shown_run);
}

static const char *row_of(const Tester *tester, const Trial *trial) {
    if (!trial->origin.shape) return "your cases";
    if (is_harsh_case(tester, trial->origin)) return "harsh cases";

    const size_t count = trial->origin.count;
    if (count == 1) return "N = 1";
    if (count <= 5) return "N = 2 to 5";
    if (count <= 10) return "N = 6 to 10";
    if (count <= 1000) return "N up to 1000";
    return "larger N";
}

static char mark_of(const Trial *trial) {
    if (is_serious(trial)) return 'X';
    return is_rejected(trial) ? 'p' : '.';
}

void show_progress(const Tester *tester, const Trial *trial, const Trial *previous) {
    const char *const row = row_of(tester, trial);

    if (!previous) {
        show_opening(tester);
        printf("%-*s", LABEL_WIDTH, row);
    } else if (strcmp(row, row_of(tester, previous)) != 0) {
        printf("\n%-*s", LABEL_WIDTH, row);
    }
    putchar(mark_of(trial));
}

static void show_dot(const char *row, size_t dots_so_far) {
    if (dots_so_far == 0) printf("\n%-*s", LABEL_WIDTH, row);
    putchar('.');
    fflush(stdout);
}

void show_shrinking(size_t runs) {
    if (runs % RUNS_FOR_A_DOT == 0) show_dot("shrinking", runs);
}

void show_checking(size_t runs) {
    show_dot("checking", runs);
}

void show_experimenting(size_t builds) {
    show_dot("experiments", builds);
}

void end_progress(const Tester *tester) {
    if (tester->cases_run > 0) putchar('\n');
    fflush(stdout);
}
