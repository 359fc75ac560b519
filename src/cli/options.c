#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "reader.h"

const Option options[OPTION_COUNT] = {
    [OPTION_EXPLAIN] = {"--explain", "", "print each step, then the answer", MODE_EXPLAIN},
    [OPTION_TEST] = {"--test", "COMMAND", "try your source file or your command on many cases",
                     MODE_TEST},
    [OPTION_CHECK] = {"--check", "", "compare a saved OUTPUT with the right answer", MODE_CHECK},
    [OPTION_GENERATE] = {"--generate", "N", "print a random valid input with N values",
                         MODE_GENERATE},
    [OPTION_VALIDATE] = {"--validate", "", "check that each FILE is an input fit for a judge",
                         MODE_VALIDATE},
    [OPTION_JUDGE] = {"--judge", "NAME", "test by that judge's limits and rules", MODE_ANSWER},
    [OPTION_TIME_LIMIT] = {"--time-limit", "SECONDS",
                           "time allowed for each case (default: the judge's, or 2)", MODE_ANSWER},
    [OPTION_MEMORY_LIMIT] = {"--memory-limit", "MB",
                             "memory allowed (default: the judge's, or else 2048)", MODE_ANSWER},
    [OPTION_SEED] = {"--seed", "S", "a number that decides which random inputs are made",
                     MODE_ANSWER},
    [OPTION_SHAPE] = {"--shape", "NAME", "make only one kind of input", MODE_ANSWER},
    [OPTION_IGNORE_LAYOUT] = {"--ignore-layout", "", "do not mind stray spaces and line breaks",
                              MODE_ANSWER},
};

enum { GREATEST_MEMORY_LIMIT_MB = 1 << 20 };
static const double least_time_limit = 0.001;
static const double greatest_time_limit = 86400;

const Option *find_option(const char *argument) {
    const size_t length = strcspn(argument, "=");

    for (const Option *option = options; option < options + OPTION_COUNT; option++) {
        if (strlen(option->name) != length) continue;
        if (strncmp(option->name, argument, length) == 0) return option;
    }
    return NULL;
}

bool choose_form(const char *option, Rules *rules) {
    for (const Form *form = rules->problem->forms; form->option; form++) {
        if (strcmp(option, form->option) != 0) continue;

        /* Each form refines the one before it, so of two the later in the list counts. */
        if (form > rules->form) rules->form = form;
        return true;
    }
    return false;
}

void start_list_of_choices(const char *kind, const char *name, Failure *failure) {
    if (name) {
        fail(failure, "unknown %s %s", kind, in_quotes(name).text);
    } else {
        fail(failure, "no %s given", kind);
    }
    fail_further(failure, "; the choices are");
}

static bool parse_shape(const char *name, Request *request, Failure *failure) {
    const Shape *const shapes = request->rules.problem->generator->shapes;
    for (const Shape *shape = shapes; name && shape->name; shape++) {
        if (strcmp(name, shape->name) != 0) continue;
        request->shape = shape;
        return true;
    }

    start_list_of_choices("--shape", name, failure);
    for (size_t i = 0; shapes[i].name; i++) {
        fail_further(failure, "%s %s", i > 0 ? "," : "", shapes[i].name);
    }
    return false;
}

static bool equals_in_any_case(const char *text, const char *lower_case) {
    if (strlen(text) != strlen(lower_case)) return false;

    for (size_t i = 0; text[i]; i++) {
        if (tolower((uint8_t)text[i]) != lower_case[i]) return false;
    }
    return true;
}

static bool parse_judge(const char *name, Request *request, Failure *failure) {
    const Judge *const judges = request->rules.problem->judges;
    for (const Judge *judge = judges; name && judge->name; judge++) {
        if (!equals_in_any_case(name, judge->option_value)) continue;
        request->rules.judge = judge;
        return true;
    }

    start_list_of_choices("--judge", name, failure);
    for (size_t i = 0; judges[i].name; i++) {
        fail_further(failure, "%s %s", i > 0 ? "," : "", judges[i].option_value);
    }
    return fail_further(failure, " (for %s)", request->rules.problem->name);
}

static bool refuse_value(const Option *option, const char *expected, const char *value,
                         Failure *failure) {
    const Phrase found = value ? in_quotes(value) : phrase("nothing");
    return fail(failure, "%s: expected %s, found %s", option->name, expected, found.text);
}

/* strtoull and strtod alone would also take blanks, signs, "1e3" and "nan". */
static bool consists_of(const char *value, const char *characters) {
    if (!value || value[0] == '\0') return false;
    return strspn(value, characters) == strlen(value);
}

static bool parse_integer(const Option *option, const char *value, uint64_t least,
                          uint64_t greatest, uint64_t *number, Failure *failure) {
    if (consists_of(value, "0123456789")) {
        errno = 0;
        *number = strtoull(value, NULL, 10);
        const bool is_in_range = *number >= least && *number <= greatest;
        if (errno == 0 && is_in_range) return true;
    }

    const Phrase expected = phrase("an integer from %" PRIu64 " to %" PRIu64, least, greatest);
    return refuse_value(option, expected.text, value, failure);
}

static bool parse_seconds(const Option *option, const char *value, double *seconds,
                          Failure *failure) {
    if (consists_of(value, "0123456789.")) {
        char *end = NULL;
        *seconds = strtod(value, &end);
        const bool is_in_range = *seconds >= least_time_limit && *seconds <= greatest_time_limit;
        if (*end == '\0' && is_in_range) return true;
    }

    const Phrase expected = phrase("seconds from %g to %g", least_time_limit, greatest_time_limit);
    return refuse_value(option, expected.text, value, failure);
}

/* A value that starts with a dash is the next option, and COMMAND was left out. */
static bool could_be_command(const char *value) {
    if (!value || value[0] == '-') return false;
    return strspn(value, " \t\n") < strlen(value);
}

bool apply_option(const Option *option, const char *value, Request *request, Failure *failure) {
    switch (option - options) {
    case OPTION_TEST:
        request->command = value;
        if (could_be_command(value)) return true;
        return refuse_value(option, "a COMMAND such as mine.cpp or ./mine", value, failure);
    case OPTION_GENERATE:
        return parse_integer(option, value, 1, MAX_COUNT, &request->count, failure);
    case OPTION_JUDGE:
        return parse_judge(value, request, failure);
    case OPTION_TIME_LIMIT:
        return parse_seconds(option, value, &request->time_limit, failure);
    case OPTION_MEMORY_LIMIT:
        return parse_integer(option, value, 1, GREATEST_MEMORY_LIMIT_MB, &request->memory_limit_mb,
                             failure);
    case OPTION_SEED:
        request->has_seed = true;
        return parse_integer(option, value, 0, UINT64_MAX, &request->seed, failure);
    case OPTION_SHAPE:
        return parse_shape(value, request, failure);
    case OPTION_IGNORE_LAYOUT:
        request->rules.ignore_layout = true;
        break;
    default:
        break;
    }

    /* The options that are left take no value. */
    if (value) return refuse_value(option, "no value", value, failure);
    return true;
}
