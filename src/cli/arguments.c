/* Reads the command line from left to right: the problem, then options and files in any order. */
#include <string.h>

#include "allocate.h"
#include "options.h"
#include "shell_word.h"
#include "test.h"

#ifdef _WIN32
/* cmd leaves *.in as it is. This asks the start-up code of MinGW-w64 to expand it. */
int _dowildcard = -1;
#endif

/* `argument` may be NULL, past the last one. */
static bool is(const char *argument, const char *text) {
    return argument && strcmp(argument, text) == 0;
}

static bool is_option(const char *argument) {
    if (!argument || is(argument, "-")) return false;
    return argument[0] == '-';
}

/* The arguments after the program's name. Even that name can be missing. */
static char *const *arguments_in(char *const *argv) {
    return argv[0] ? argv + 1 : argv;
}

static Phrase solve_command_in(char *const *argv) {
    const Phrase typed = argv[0] && argv[0][0] ? shell_word(argv[0]) : NO_PHRASE;
    return is_empty(&typed) ? phrase("solve") : typed;
}

bool asks_for_verdict(char *const *argv) {
    for (char *const *argument = arguments_in(argv); *argument; argument++) {
        if (is(*argument, "--")) break;

        const Option *const option = find_option(*argument);
        if (!option) continue;
        if (option->mode == MODE_TEST || option->mode == MODE_CHECK) return true;
        if (option->mode == MODE_VALIDATE) return true;
    }
    return false;
}

/* --help and --version count at once, whatever follows them. False for any other argument. */
static bool take_help_or_version(const char *argument, Request *request) {
    if (is(argument, "-h") || is(argument, "--help")) {
        request->mode = MODE_HELP;
        return true;
    }
    if (is(argument, "--version")) {
        request->mode = MODE_VERSION;
        return true;
    }
    return false;
}

static const Problem *find_problem(const Problem *const *problems, const char *name) {
    for (size_t i = 0; problems[i]; i++) {
        if (is(name, problems[i]->name)) return problems[i];
    }
    return NULL;
}

/* The user's command with arguments[moved] put first. Empty if it cannot be printed. */
static Phrase reordered_command(const Request *request, char *const *arguments, size_t moved) {
    Phrase command = phrase("%s %s", request->solve_command.text, arguments[moved]);

    for (size_t i = 0; arguments[i]; i++) {
        if (i == moved) continue;

        const Phrase word = shell_word(arguments[i]);
        if (is_empty(&word)) return NO_PHRASE;
        const Phrase spaced = phrase(" %s", word.text);
        if (!append_whole(command.text, PRINTABLE_LIMIT, spaced.text)) return NO_PHRASE;
    }
    return command;
}

/* For a command line that does not start with a problem. */
static bool refuse_first_argument(const Problem *const *problems, char *const *arguments,
                                  const Request *request, Failure *failure) {
    const bool starts_with_option = is_option(arguments[0]);
    for (size_t i = 1; starts_with_option && arguments[i]; i++) {
        if (!find_problem(problems, arguments[i])) continue;

        const Phrase command = reordered_command(request, arguments, i);
        fail(failure, "the problem comes before the options");
        if (!is_empty(&command)) fail_further(failure, ": %s", command.text);
        return false;
    }

    start_list_of_choices("problem", starts_with_option ? NULL : arguments[0], failure);
    for (size_t i = 0; problems[i]; i++) fail_further(failure, " %s,", problems[i]->name);
    fail_further(failure, " --help");
    if (starts_with_option) fail_further(failure, "; the order is solve PROBLEM [OPTIONS]");
    return false;
}

static bool refuse_option(const char *argument, const Request *request, Failure *failure) {
    const Form *const forms = request->rules.problem->forms;

    start_list_of_choices("option", argument, failure);
    for (size_t i = 1; forms[i].option; i++) fail_further(failure, " %s,", forms[i].option);
    for (size_t i = 0; i < OPTION_COUNT; i++) fail_further(failure, " %s,", options[i].name);
    fail_further(failure, " --help");

    /* It may have been meant for the tested program, as in --test python3 -u a.py. */
    if (request->mode == MODE_TEST) fail_further(failure, "; " ADVICE_ON_QUOTES);
    return false;
}

static bool choose_mode(const Option *option, Request *request, Failure *failure) {
    if (option->mode == MODE_ANSWER) return true;

    if (request->mode != MODE_ANSWER && request->mode != option->mode) {
        const char *const modes = "--explain, --test, --check, --generate and --validate";
        return fail(failure, "%s: choose only one of %s", option->name, modes);
    }
    request->mode = option->mode;
    return true;
}

/* Takes the option at arguments[*at]. If its value is the next argument, *at moves on to that. */
static bool take_option(char *const *arguments, size_t *at, Request *request, Failure *failure) {
    const char *const argument = arguments[*at];
    if (choose_form(argument, &request->rules)) return true;

    const Option *const option = find_option(argument);
    if (!option) return refuse_option(argument, request, failure);
    if (!choose_mode(option, request, failure)) return false;

    const char *const equals = strchr(argument, '=');
    const char *value = NULL;
    if (equals) {
        value = equals + 1;
    } else if (option->value_name[0] != '\0') {
        *at += 1;
        value = arguments[*at];
    }
    return apply_option(option, value, request, failure);
}

/* Which options and files go with which mode */

/* An option that was given and that only --test takes, or NULL. */
static const char *option_for_test(const Request *request) {
    if (request->rules.judge) return "--judge";
    if (request->time_limit > 0) return "--time-limit";
    if (request->memory_limit_mb > 0) return "--memory-limit";
    return NULL;
}

/* An option that was given and that is about generated inputs, or NULL. */
static const char *option_for_generating(const Request *request) {
    if (request->has_seed) return "--seed";
    if (request->shape) return "--shape";
    return NULL;
}

static bool check_test_options(const Request *request, Failure *failure) {
    const char *const option = option_for_generating(request);
    if (!option || request->file_count == 0) return true;

    return fail(failure, "%s is for generated cases, so it cannot be used with the FILE %s; %s",
                option, in_quotes(request->files[0]).text, ADVICE_ON_QUOTES);
}

static bool check_other_options(const Request *request, Failure *failure) {
    const char *const for_test = option_for_test(request);
    if (for_test) return fail(failure, "%s can only be used with --test COMMAND", for_test);

    const char *const for_generating = option_for_generating(request);
    if (for_generating && request->mode != MODE_GENERATE) {
        return fail(failure, "%s can only be used with --generate N or --test COMMAND",
                    for_generating);
    }

    if (request->rules.ignore_layout && request->mode != MODE_CHECK) {
        return fail(failure, "--ignore-layout can only be used with --check or --test");
    }
    return true;
}

static bool has_at_most(size_t most, const Request *request, const char *rule, Failure *failure) {
    if (request->file_count <= most) return true;
    return fail(failure, "unexpected argument %s: %s", in_quotes(request->files[most]).text, rule);
}

static bool is_stdin(const Request *request, size_t index) {
    return index < request->file_count && strcmp(request->files[index], "-") == 0;
}

static bool check_files_of_check(const Request *request, Failure *failure) {
    const char *const rule = "--check takes the files INPUT OUTPUT [ANSWER]";
    if (request->file_count < 2) return fail(failure, "%s", rule);

    const bool reads_stdin_twice = is_stdin(request, 0) && is_stdin(request, 1);
    if (reads_stdin_twice || is_stdin(request, 2)) {
        return fail(failure, "--check can read only one file from stdin (\"-\"), and that has to "
                             "be INPUT or OUTPUT");
    }
    return has_at_most(3, request, rule, failure);
}

/* Fails if the request has an option or a file that its mode has no use for, or lacks a file. */
static bool check_usage(const Request *request, Failure *failure) {
    if (request->mode == MODE_TEST) return check_test_options(request, failure);
    if (!check_other_options(request, failure)) return false;

    switch (request->mode) {
    case MODE_VALIDATE:
        return true;
    case MODE_CHECK:
        return check_files_of_check(request, failure);
    case MODE_GENERATE:
        return has_at_most(0, request, "--generate reads no FILE", failure);
    default:
        return has_at_most(1, request, "give one FILE at most", failure);
    }
}

/* The whole command line */

static size_t count_of(char *const *arguments) {
    size_t count = 0;
    while (arguments[count]) count++;
    return count;
}

/* A judge brings its form of the answer and its view of layout. Its limits are left to --test. */
static void follow_judge(Rules *rules) {
    choose_form(form_option_of(rules->judge), rules);
    if (rules->judge->takes_any_layout) rules->ignore_layout = true;
}

bool parse_arguments(const Problem *const *problems, char *const *argv, Request *request,
                     Failure *failure) {
    char *const *const arguments = arguments_in(argv);
    *request = (Request){.solve_command = solve_command_in(argv), .mode = MODE_ANSWER};
    request->files = allocate(count_of(arguments) + 1, sizeof *request->files);
    if (take_help_or_version(arguments[0], request)) return true;

    request->rules.problem = find_problem(problems, arguments[0]);
    if (!request->rules.problem) {
        return refuse_first_argument(problems, arguments, request, failure);
    }
    request->rules.form = &request->rules.problem->forms[0];

    bool options_are_over = false;
    for (size_t at = 1; arguments[at]; at++) {
        if (options_are_over || !is_option(arguments[at])) {
            request->files[request->file_count++] = arguments[at];
        } else if (is(arguments[at], "--")) {
            options_are_over = true;
        } else if (take_help_or_version(arguments[at], request)) {
            return true;
        } else if (!take_option(arguments, &at, request, failure)) {
            return false;
        }
    }

    if (request->rules.judge) follow_judge(&request->rules);
    return check_usage(request, failure);
}
