/* The command line: what it asks for, and the help that describes it. NULL ends each list. */
#ifndef SOLVE_CLI_H
#define SOLVE_CLI_H

#include "problem.h"

typedef enum {
    MODE_ANSWER,
    MODE_EXPLAIN,
    MODE_GENERATE,
    MODE_HELP,
    MODE_VERSION,
    MODE_CHECK,
    MODE_TEST,
    MODE_VALIDATE,
} Mode;

typedef struct {
    Phrase solve_command; /* What the user typed to run `solve`, such as ./solve. */
    Mode mode;
    Rules rules; /* Its problem is NULL in a bare --help or --version. */

    const char **files; /* The arguments that are no options, then NULL. The caller frees it. */
    size_t file_count;

    /* The values of the options. Each is 0 or NULL unless its option was given. */
    const char *command;
    uint64_t count;
    const Shape *shape;
    uint64_t seed;
    bool has_seed;
    double time_limit;
    uint64_t memory_limit_mb;
} Request;

/* Both take main's argv. */

/* Whether --test, --check or --validate is among the arguments, even if those make no sense. */
bool asks_for_verdict(char *const *argv);
bool parse_arguments(const Problem *const *problems, char *const *argv, Request *request,
                     Failure *failure);

/* Prints the help on the request's problem, or on all of them. */
void print_help(const Problem *const *problems, const Request *request);

#endif
