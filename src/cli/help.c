#include <stdio.h>

#include "options.h"

static void print_usage(const char *name) {
    printf("usage: solve %s [OPTIONS] [FILE]\n", name);
    printf("       solve %s [OPTIONS] --explain [FILE]\n", name);
    printf("       solve %s [OPTIONS] --test COMMAND [FILE...]\n", name);
    printf("       solve %s [OPTIONS] --check INPUT OUTPUT [ANSWER]\n", name);
    printf("       solve %s --generate N [--seed S] [--shape NAME]\n", name);
    printf("       solve %s --validate [FILE...]\n", name);
    puts("\n"
         "The input is a count N, then N integers. With no FILE, or with -, it is read\n"
         "from stdin. Typed input ends at one Ctrl-D at the start of a line.\n");
}

static void print_entry(const char *name, const char *summary) {
    printf("  %-22s%s\n", name, summary);
}

static void print_shared_options(void) {
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        print_entry(phrase("%s %s", option->name, option->value).text, option->summary);
    }
    print_entry("-h, --help", "print help; after a PROBLEM, on that problem");
    print_entry("--version", "print the version");
}

static void print_ending(const char *name) {
    printf("\nExamples:\n  solve %s --test ./mine\n", name);
    printf("  solve %s --test 'python3 a.py' cases/*.in\n", name);
    puts("\n"
         "Exit status: 0 an answer, 1 refused input or an I/O failure, 2 wrong usage.\n"
         "With --test and --check: 0 accepted, 1 rejected, 2 layout only, 3 no verdict.\n"
         "With --validate: 0 valid, 3 not.");
}

void print_general_help(const Problem *const *problems) {
    const char *const example = problems[0]->name;
    print_usage("PROBLEM");
    puts("Problems:");
    for (size_t i = 0; problems[i]; i++) print_entry(problems[i]->name, problems[i]->summary);
    for (size_t i = 0; problems[i]; i++) {
        if (problems[i]->caution) printf("\n%s\n", problems[i]->caution);
    }
    puts("\nOptions:");
    print_shared_options();
    print_ending(example);
}

void print_problem_help(const Problem *problem) {
    print_usage(problem->name);
    printf("%s\nInside %s's limits: N up to %zu.\n", problem->statement, problem->limits.judge,
           problem->limits.max_count);
    if (problem->caution) printf("\n%s\n", problem->caution);
    puts("\nOptions:");
    for (const Form *form = problem->forms + 1; form->option; form++) {
        print_entry(form->option, form->summary);
    }
    print_shared_options();
    printf("\nShapes (with --generate and no --shape, the seed picks one of the first %zu):\n",
           problem->seeded_shapes);
    for (const Shape *shape = problem->shapes; shape->name; shape++) {
        printf("  %-15s%s%s\n", shape->name, shape->harsh ? "harsh: " : "", shape->summary);
    }
    print_ending(problem->name);
}
