/* The options that every problem has, for both the parser and the help. */
#ifndef SOLVE_OPTIONS_H
#define SOLVE_OPTIONS_H

#include "cli.h"

typedef enum {
    OPTION_EXPLAIN,
    OPTION_TEST,
    OPTION_CHECK,
    OPTION_GENERATE,
    OPTION_VALIDATE,
    OPTION_JUDGE,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_SEED,
    OPTION_SHAPE,
    OPTION_IGNORE_LAYOUT,
    OPTION_COUNT,
} OptionId;

typedef struct {
    const char *name;
    const char *value_name; /* What the help calls its value, or "" if it takes none. */
    const char *summary;
    Mode mode; /* The mode that it chooses, or MODE_ANSWER if it chooses none. */
} Option;

extern const Option options[OPTION_COUNT];

/* The option in an argument of the form --name or --name=value, or NULL. */
const Option *find_option(const char *argument);

/* Checks the option's value, which is NULL if none was given, and puts it in the request. */
bool apply_option(const Option *option, const char *value, Request *request, Failure *failure);

/* Chooses the form of the problem that has this option. False if there is none. */
bool choose_form(const char *option, Rules *rules);

/* Starts a message about a name that is unknown, or missing if NULL. The choices follow it. */
void start_list_of_choices(const char *kind, const char *name, Failure *failure);

#endif
