#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "options.h"
#include "reader.h"

const Option options[OPTION_COUNT] = {
    [OPTION_EXPLAIN] = {"--explain", "", "print each step, then the answer", MODE_EXPLAIN},
    [OPTION_TEST] = {"--test", "COMMAND", "find a case that your program fails", MODE_TEST},
    [OPTION_CHECK] = {"--check", "", "judge OUTPUT; it or INPUT may be -", MODE_CHECK},
    [OPTION_GENERATE] = {"--generate", "N", "print a random valid input of size N", MODE_GENERATE},
    [OPTION_VALIDATE] = {"--validate", "", "refuse what the judge could not give", MODE_VALIDATE},
    [OPTION_TIME_LIMIT] = {"--time-limit", "SECONDS", "for each run of --test; 2 by default",
                           MODE_NONE},
    [OPTION_SEED] = {"--seed", "S", "choose the random input or cases (0 to 2^64 - 1)", MODE_NONE},
    [OPTION_SHAPE] = {"--shape", "NAME", "use one kind of input (see PROBLEM --help)", MODE_NONE},
    [OPTION_IGNORE_LAYOUT] = {"--ignore-layout", "", "accept any layout of the values", MODE_NONE},
};

static const double default_seconds = 2, least_time_limit = 0.001, greatest_time_limit = 86400;

static bool is(const char *argument, const char *name) {
    return argument && strcmp(argument, name) == 0;
}

static bool is_option(const char *argument) {
    return argument && argument[0] == '-' && argument[1] != '\0';
}

/* The option in --name or --name=value, or OPTION_COUNT. */
static OptionId find_option(const char *argument) {
    const size_t length = strcspn(argument, "=");
    OptionId id = OPTION_EXPLAIN;
    while (id < OPTION_COUNT &&
           (strncmp(argument, options[id].name, length) != 0 || options[id].name[length] != '\0')) {
        id++;
    }
    return id;
}

static bool asks_about_program(const char *argument, Request *request) {
    if (is(argument, "-h") || is(argument, "--help")) request->mode = MODE_HELP;
    if (is(argument, "--version")) request->mode = MODE_VERSION;
    return request->mode == MODE_HELP || request->mode == MODE_VERSION;
}

/* Starts a message that goes on to list the choices. */
static bool fail_unknown(const char *kind, const char *argument, Failure *failure) {
    if (!argument) return fail(failure, "no %s given; the choices are", kind);
    return fail(failure, "unknown %s %s; the choices are", kind, quote_string(argument).text);
}

static const Problem *find_problem(const Problem *const *problems, const char *name) {
    while (*problems && !is(name, (*problems)->name)) problems++;
    return *problems;
}

static bool fail_for_problem(const Problem *const *problems, const char **arguments,
                             Failure *failure) {
    for (size_t i = 1; is_option(arguments[0]) && arguments[i]; i++) {
        if (!find_problem(problems, arguments[i])) continue;
        return fail(failure, "the problem comes before the options: solve %s %s%s", arguments[i],
                    quote_name(arguments[0]).text, i > 1 || arguments[2] ? " ..." : "");
    }
    fail_unknown("problem", is_option(arguments[0]) ? NULL : arguments[0], failure);
    for (; *problems; problems++) fail_further(failure, " %s,", (*problems)->name);
    return fail_further(failure, " --help%s",
                        is_option(arguments[0]) ? "; the order is solve PROBLEM [OPTIONS]" : "");
}

/* Each form refines the one before it, so of two the later in the list counts. */
static bool parse_form(const char *option, Rules *rules, Failure *failure) {
    const Form *const choices = rules->problem->forms + 1;
    for (const Form *form = choices; form->option; form++) {
        if (!is(option, form->option)) continue;
        if (form > rules->form) rules->form = form;
        return true;
    }
    fail_unknown("option", option, failure);
    for (size_t i = 0; choices[i].option; i++) fail_further(failure, " %s,", choices[i].option);
    for (size_t i = 0; i < OPTION_COUNT; i++) fail_further(failure, " %s,", options[i].name);
    return fail_further(failure, " --help");
}

static bool parse_shape(const char *name, const Shape *shapes, TestPlan *plan, Failure *failure) {
    for (plan->shape = shapes; plan->shape->name; plan->shape++) {
        if (is(name, plan->shape->name)) return true;
    }
    fail_unknown("--shape", name, failure);
    for (size_t i = 0; shapes[i].name; i++)
        fail_further(failure, i ? ", %s" : " %s", shapes[i].name);
    return false;
}

static bool fail_value(OptionId id, Phrase expected, const char *value, Failure *failure) {
    return fail(failure, "%s: expected %s, found %s", options[id].name, expected.text,
                value ? quote_string(value).text : "nothing");
}

static bool consists_of(const char *value, const char *characters) {
    return value && value[0] && value[strspn(value, characters)] == '\0';
}

static bool parse_integer(OptionId id, const char *value, uint64_t least, uint64_t greatest,
                          uint64_t *number, Failure *failure) {
    if (consists_of(value, "0123456789")) {
        errno = 0;
        *number = strtoull(value, NULL, 10);
        if (errno == 0 && *number >= least && *number <= greatest) return true;
    }
    return fail_value(id, phrase("an integer from %" PRIu64 " to %" PRIu64, least, greatest), value,
                      failure);
}

static bool parse_seconds(const char *value, double *seconds, Failure *failure) {
    if (consists_of(value, "0123456789.")) {
        char *end = NULL;
        *seconds = strtod(value, &end);
        if (!*end && *seconds >= least_time_limit && *seconds <= greatest_time_limit) return true;
    }
    return fail_value(OPTION_TIME_LIMIT,
                      phrase("seconds from %g to %g", least_time_limit, greatest_time_limit), value,
                      failure);
}

static bool apply_option(OptionId id, const char *value, Request *request, Failure *failure) {
    switch (id) {
    case OPTION_TEST:
        request->plan.command = value;
        return (value && value[0] != '-' && value[strspn(value, " \t\n")]) ||
               fail_value(id, phrase("a COMMAND such as ./mine"), value, failure);
    case OPTION_GENERATE:
        return parse_integer(id, value, 1, MAX_COUNT, &request->count, failure);
    case OPTION_TIME_LIMIT:
        request->has_time_limit = true;
        return parse_seconds(value, &request->plan.time_limit, failure);
    case OPTION_SEED:
        request->has_seed = true;
        return parse_integer(id, value, 0, UINT64_MAX, &request->plan.seed, failure);
    case OPTION_SHAPE:
        return parse_shape(value, request->rules.problem->shapes, &request->plan, failure);
    default:
        request->rules.ignore_layout |= id == OPTION_IGNORE_LAYOUT;
        return !value || fail_value(id, phrase("no value"), value, failure);
    }
}

/* Moves *at on to the option's value, if that is the next argument. */
static bool parse_option(const char **arguments, size_t *at, Request *request, Failure *failure) {
    const char *const argument = arguments[*at];
    const OptionId id = find_option(argument);
    if (id == OPTION_COUNT) {
        return parse_form(argument, &request->rules, failure) ||
               (request->mode == MODE_TEST && fail_further(failure, "; " ADVICE_ON_QUOTES));
    }
    const Mode mode = options[id].mode;
    if (mode != MODE_NONE && request->mode != MODE_ANSWER && request->mode != mode) {
        const char *const modes = "--explain, --test, --check, --generate and --validate";
        return fail(failure, "%s: choose only one of %s", options[id].name, modes);
    }
    if (mode != MODE_NONE) request->mode = mode;
    const char *const equals = strchr(argument, '=');
    if (equals) return apply_option(id, equals + 1, request, failure);
    if (!options[id].value[0]) return apply_option(id, NULL, request, failure);
    *at += 1;
    return apply_option(id, arguments[*at], request, failure);
}

static bool options_fit_mode(const Request *request, Failure *failure) {
    const char *const chooser = request->has_seed ? "--seed" : "--shape";
    const bool chooses_input = request->has_seed || request->plan.shape;
    if (request->mode == MODE_TEST) {
        return !chooses_input || !request->plan.files[0] ||
               fail(failure, "%s goes with no FILE; " ADVICE_ON_QUOTES, chooser);
    }
    if (request->has_time_limit) return fail(failure, "--time-limit goes with --test COMMAND");
    if (request->mode != MODE_GENERATE && chooses_input) {
        return fail(failure, "%s goes with --generate N or --test COMMAND", chooser);
    }
    return request->mode == MODE_CHECK || !request->rules.ignore_layout ||
           fail(failure, "--ignore-layout goes with --check INPUT OUTPUT or --test COMMAND");
}

static bool files_fit_mode(Mode mode, const char *const *files, size_t count, Failure *failure) {
    if (mode == MODE_TEST || mode == MODE_VALIDATE) return true;
    size_t most = mode == MODE_GENERATE ? 0 : 1;
    const char *rule = most ? "give one FILE at most" : "--generate reads no FILE";
    if (mode == MODE_CHECK) {
        most = 3;
        rule = "--check takes INPUT OUTPUT [ANSWER]";
        if (count < 2) return fail(failure, "%s", rule);
        if ((is(files[0], "-") && is(files[1], "-")) || is(files[2], "-")) {
            return fail(failure, "%s, and \"-\" can stand for only one of INPUT and OUTPUT", rule);
        }
    }
    return count <= most ||
           fail(failure, "unexpected argument %s: %s", quote_string(files[most]).text, rule);
}

static bool parse(const Problem *const *problems, const char **arguments, Request *request,
                  Failure *failure) {
    if (asks_about_program(arguments[0], request)) return true;
    request->rules.problem = find_problem(problems, arguments[0]);
    if (!request->rules.problem) return fail_for_problem(problems, arguments, failure);
    request->rules.form = request->rules.problem->forms;
    bool only_files = false;
    size_t file_count = 0;
    for (size_t at = 1; arguments[at]; at++) {
        const char *const argument = arguments[at];
        if (only_files || !is_option(argument)) {
            arguments[file_count++] = argument;
        } else if (is(argument, "--")) {
            only_files = true;
        } else if (asks_about_program(argument, request)) {
            return true;
        } else if (!parse_option(arguments, &at, request, failure)) {
            return false;
        }
    }
    arguments[file_count] = NULL;
    if (request->mode == MODE_GENERATE && !request->has_seed) request->plan.seed = random_seed();
    return options_fit_mode(request, failure) &&
           files_fit_mode(request->mode, arguments, file_count, failure);
}

bool parse_arguments(const Problem *const *problems, const char **arguments, Request *request,
                     Failure *failure) {
    Mode judging = MODE_NONE;
    for (size_t at = 0; arguments[at] && !is(arguments[at], "--"); at++) {
        const OptionId id = find_option(arguments[at]);
        if (id < OPTION_COUNT && is_judging(options[id].mode)) judging = options[id].mode;
    }
    *request =
        (Request){.mode = MODE_ANSWER, .plan = {.time_limit = default_seconds, .files = arguments}};
    if (parse(problems, arguments, request, failure)) return true;
    if (judging != MODE_NONE) request->mode = judging;
    return false;
}
