/* The command line: what it asks for, and the help that describes it. */
#ifndef SOLVE_CLI_H
#define SOLVE_CLI_H

#include "tools.h"

typedef enum { MODE_ANSWER, MODE_EXPLAIN, MODE_GENERATE, MODE_CHECK, MODE_HELP, MODE_VERSION } Mode;

enum { MAX_FILES = 3 };

typedef struct {
    Mode mode;
    const Problem *problem; /* NULL in a bare --help or --version. */
    const Form *form;
    const char *files[MAX_FILES + 1]; /* NULL where not given. The last is only for a message. */
    uint64_t count;
    bool has_seed;
    uint64_t seed;
    const Shape *shape;
    bool ignore_layout;
} Request;

/* NULL ends `problems`, and `arguments`, which leave out the program's name.
 * After a failure, the mode is MODE_CHECK if --check is anywhere among them. */
bool parse_arguments(const Problem *const *problems, char *const *arguments, Request *request,
                     Failure *failure);

void print_general_help(const Problem *const *problems);
void print_problem_help(const Problem *problem);

#endif
