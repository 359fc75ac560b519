#include <stdio.h>

#include "cli.h"

static void print_usage(const char *name) {
    printf("usage: solve %s [OPTIONS] [FILE]\n", name);
    printf("       solve %s [OPTIONS] --explain [FILE]\n", name);
    printf("       solve %s --generate N [--seed S] [--shape NAME]\n", name);
    printf("       solve %s [OPTIONS] [--ignore-layout] --check INPUT OUTPUT [ANSWER]\n", name);
    puts("\n"
         "The input is a count N, then N integers. With no FILE, or with -, it is read\n"
         "from stdin. Typed input ends at one Ctrl-D at the start of a line.\n");
}

static void print_entry(const char *name, const char *summary) {
    printf("  %-17s%s\n", name, summary);
}

static void print_shared_options(void) {
    print_entry("--explain", "print a line for each step, then the answer");
    print_entry("--generate N", "print a random valid input of size N");
    print_entry("--seed S", "generate the same input each time (S is 0 to 2^64 - 1)");
    print_entry("--shape NAME", "generate this kind of input (PROBLEM --help lists them)");
    print_entry("--check", "judge someone's OUTPUT; INPUT or OUTPUT may be -");
    print_entry("--ignore-layout", "let --check accept right values in any layout");
    print_entry("-h, --help", "print help; after a PROBLEM, on that problem");
    print_entry("--version", "print the version");
}

static void print_statuses(void) {
    puts("\n"
         "Exit status: 0 an answer, 1 refused input or an I/O failure, 2 wrong usage.\n"
         "With --check: 0 accepted, 1 wrong answer, 2 presentation error, 3 no check made.");
}

void print_general_help(const Problem *const *problems) {
    print_usage("PROBLEM");
    puts("Problems:");
    for (size_t i = 0; problems[i]; i++) print_entry(problems[i]->name, problems[i]->summary);
    for (size_t i = 0; problems[i]; i++) {
        if (problems[i]->caution) printf("\n%s\n", problems[i]->caution);
    }
    puts("\nOptions:");
    print_shared_options();
    print_statuses();
}

void print_problem_help(const Problem *problem) {
    print_usage(problem->name);
    const Limits limits = problem->limits(1);
    printf("%s\nInside %s limits: N up to %zu.\n", problem->statement, limits.judge,
           limits.max_count);
    if (problem->caution) printf("\n%s\n", problem->caution);
    puts("\nOptions:");
    for (const Form *form = problem->forms + 1; form->option; form++) {
        print_entry(form->option, form->summary);
    }
    print_shared_options();
    puts("\nShapes (without --shape, the seed picks one):");
    for (const Shape *shape = problem->shapes; shape->name; shape++) {
        print_entry(shape->name, shape->summary);
    }
    print_statuses();
}
