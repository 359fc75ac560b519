/* --help, on all the problems or on one. */
#include <inttypes.h>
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
         "The input is a count N, then N integers. It is read from FILE, or else from\n"
         "stdin. A file named - is stdin too. To end typed input, press Ctrl-D at the\n"
         "start of a line.\n");
}

static void print_entry(const char *name, const char *summary) {
    printf("  %-22s%s\n", name, summary);
}

static void print_shared_options(void) {
    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        print_entry(phrase("%s %s", option->name, option->value_name).text, option->summary);
    }
    print_entry("-h, --help", "print help; after a PROBLEM, with its judges and shapes");
    print_entry("--version", "print the version");
    puts("\n--test is no sandbox: the tested program can do whatever you can.");
}

static void print_examples(const char *solve, const Problem *problem) {
    const char *const judge = problem->judges[0].option_value;

    puts("\nExamples:");
    printf("  %s %s --test mine.cpp", solve, problem->name);
    if (judge) printf(" --judge %s", judge);
    printf("\n  %s %s --test \"pypy3 a.py\" cases/*.in\n", solve, problem->name);
}

static void print_exit_statuses(void) {
    puts("\n"
         "Exit status:\n"
         "  --test, --check   0 accepted, 1 rejected, 2 only the layout is wrong,\n"
         "                    3 no verdict could be given\n"
         "  --validate        0 every FILE is valid, 3 one is not\n"
         "  otherwise         0 done, 1 bad input or a failed write, 2 wrong usage");
}

static void print_general_help(const Problem *const *problems) {
    print_usage("PROBLEM");

    puts("Problems:");
    for (size_t i = 0; problems[i]; i++) print_entry(problems[i]->name, problems[i]->summary);
    for (size_t i = 0; problems[i]; i++) {
        if (problems[i]->caution) printf("\n%s\n", problems[i]->caution);
    }

    puts("\nOptions:");
    print_shared_options();
}

static void print_judges(const Judge *judges) {
    puts("\nJudges, for --judge:");
    for (const Judge *judge = judges; judge->name; judge++) {
        printf("  %-15s%s: %g s, %" PRIu32 " MB", judge->option_value, judge->name, judge->seconds,
               judge->memory_mb);
        if (judge->caveat) printf(" (%s)", judge->caveat);
        if (judge->form_option) printf(", with the answers of %s", judge->form_option);
        putchar('\n');
    }
}

static void print_shapes(const Generator *generator) {
    puts("\nShapes, for --shape:");
    for (const Shape *shape = generator->shapes; shape->name; shape++) {
        printf("  %-15s%s%s\n", shape->name, shape->harsh_advice ? "harsh: " : "", shape->summary);
    }

    printf("\nWith no --shape, --generate picks one of the first %zu.\n", generator->seeded_shapes);
    if (generator->is_harsh) puts("A harsh input is valid, but a judge may have nothing like it.");
}

static void print_problem_help(const Problem *problem) {
    print_usage(problem->name);

    puts(problem->statement);
    printf("A judge's inputs have N up to %zu.\n", problem->limits.max_count);
    if (problem->caution) printf("\n%s\n", problem->caution);

    puts("\nOptions:");
    for (const Form *form = problem->forms + 1; form->option; form++) {
        print_entry(form->option, phrase("print %s", form->summary).text);
    }
    print_shared_options();

    print_judges(problem->judges);
    print_shapes(problem->generator);
}

void print_help(const Problem *const *problems, const Request *request) {
    const Problem *const problem = request->rules.problem;
    if (problem) {
        print_problem_help(problem);
    } else {
        print_general_help(problems);
    }

    print_examples(request->solve_command.text, problem ? problem : problems[0]);
    print_exit_statuses();
}
