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
    OPTION_TIME_LIMIT,
    OPTION_SEED,
    OPTION_SHAPE,
    OPTION_IGNORE_LAYOUT,
    OPTION_COUNT,
} OptionId;

typedef struct {
    const char *name;
    const char *value; /* What the help calls its value, or "" if it takes none. */
    const char *summary;
    Mode mode; /* The one that it chooses. */
} Option;

extern const Option options[OPTION_COUNT];

#endif
