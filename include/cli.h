/* The command line: what it asks for, and the help that describes it. */
#ifndef SOLVE_CLI_H
#define SOLVE_CLI_H

#include "tools.h"

typedef enum {
    MODE_NONE, /* Of an option that chooses no mode. A request always has one. */
    MODE_ANSWER,
    MODE_EXPLAIN,
    MODE_GENERATE,
    MODE_HELP,
    MODE_VERSION,
    MODE_CHECK,
    MODE_TEST,
    MODE_VALIDATE,
} Mode;

static inline bool is_judging(Mode mode) {
    return mode == MODE_CHECK || mode == MODE_TEST || mode == MODE_VALIDATE;
}

typedef struct {
    Mode mode;
    Rules rules;   /* Its problem is NULL in a bare --help or --version. */
    TestPlan plan; /* The other modes use its seed, shape and files too. */
    uint64_t count;
    bool has_seed, has_time_limit;
} Request;

/* NULL ends `problems`, and `arguments`, which leave out the program's name and are overwritten by
 * the list of files. After a failure, the mode is a judging one if any of them asks for one. */
bool parse_arguments(const Problem *const *problems, const char **arguments, Request *request,
                     Failure *failure);

void print_general_help(const Problem *const *problems);
void print_problem_help(const Problem *problem);

#endif
