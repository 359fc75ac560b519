#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "reader.h"

static bool is(const char *argument, const char *name) {
    return argument && strcmp(argument, name) == 0;
}

static bool asks_about_program(const char *argument, Request *request) {
    if (is(argument, "-h") || is(argument, "--help")) request->mode = MODE_HELP;
    if (is(argument, "--version")) request->mode = MODE_VERSION;
    return request->mode == MODE_HELP || request->mode == MODE_VERSION;
}

/* Starts a message that goes on to list the choices. */
static void fail_unknown(const char *kind, const char *argument, Failure *failure) {
    if (argument) {
        fail(failure, "unknown %s %s; the choices are", kind, quote_string(argument).text);
    } else {
        fail(failure, "no %s given; the choices are", kind);
    }
}

static bool parse_problem(const Problem *const *problems, const char *name, Request *request,
                          Failure *failure) {
    for (size_t i = 0; problems[i]; i++) {
        if (!is(name, problems[i]->name)) continue;
        request->problem = problems[i];
        request->form = problems[i]->forms;
        return true;
    }
    fail_unknown("problem", name, failure);
    for (; *problems; problems++) fail_further(failure, " %s,", (*problems)->name);
    fail_further(failure, " --help");
    return false;
}

/* Each form refines the one before it, so of two the later in the list counts. */
static bool parse_form(const char *option, Request *request, Failure *failure) {
    const Form *const choices = request->problem->forms + 1;
    for (const Form *form = choices; form->option; form++) {
        if (!is(option, form->option)) continue;
        if (form > request->form) request->form = form;
        return true;
    }
    fail_unknown("option", option, failure);
    for (const Form *form = choices; form->option; form++)
        fail_further(failure, " %s,", form->option);
    return fail_further(
        failure, " --explain, --generate, --seed, --shape, --check, --ignore-layout, --help");
}

static bool parse_shape(const char *name, Request *request, Failure *failure) {
    const Shape *const shapes = request->problem->shapes;
    for (request->shape = shapes; request->shape->name; request->shape++) {
        if (is(name, request->shape->name)) return true;
    }
    fail_unknown("--shape", name, failure);
    for (const Shape *shape = shapes; shape->name; shape++) {
        fail_further(failure, " %s%s", shape->name, shape[1].name ? "," : "");
    }
    return false;
}

/* Reads the number that follows the option at option[0]. */
static bool parse_number(char *const *option, uint64_t least, uint64_t greatest, uint64_t *number,
                         Failure *failure) {
    const char *const text = option[1];
    if (text && text[0] && strspn(text, "0123456789") == strlen(text)) {
        errno = 0;
        *number = strtoull(text, NULL, 10);
        if (errno == 0 && *number >= least && *number <= greatest) return true;
    }
    return fail(failure, "%s: expected an integer from %" PRIu64 " to %" PRIu64 ", found %s",
                option[0], least, greatest, text ? quote_string(text).text : "nothing");
}

static bool set_mode(Mode mode, const char *option, Request *request, Failure *failure) {
    if (request->mode != MODE_ANSWER && request->mode != mode) {
        return fail(failure, "%s: choose only one of --explain, --generate and --check", option);
    }
    request->mode = mode;
    return true;
}

/* Moves *cursor on to the option's value, if it takes one. */
static bool parse_option(char *const **cursor, Request *request, Failure *failure) {
    const char *const option = **cursor;
    if (is(option, "--explain")) return set_mode(MODE_EXPLAIN, option, request, failure);
    if (is(option, "--check")) return set_mode(MODE_CHECK, option, request, failure);
    if (is(option, "--generate")) {
        return set_mode(MODE_GENERATE, option, request, failure) &&
               parse_number((*cursor)++, 1, MAX_COUNT, &request->count, failure);
    }
    if (is(option, "--seed")) {
        request->has_seed = true;
        return parse_number((*cursor)++, 0, UINT64_MAX, &request->seed, failure);
    }
    if (is(option, "--shape")) return parse_shape(*++*cursor, request, failure);
    if (is(option, "--ignore-layout")) {
        request->ignore_layout = true;
        return true;
    }
    return parse_form(option, request, failure);
}

static bool options_fit_mode(const Request *request, Failure *failure) {
    if (request->mode != MODE_GENERATE && (request->has_seed || request->shape)) {
        return fail(failure, "%s goes with --generate N", request->has_seed ? "--seed" : "--shape");
    }
    if (request->mode != MODE_CHECK && request->ignore_layout) {
        return fail(failure, "--ignore-layout goes with --check INPUT OUTPUT");
    }
    return true;
}

static bool at_most_files(size_t most, const char *rule, const Request *request, Failure *failure) {
    const char *const extra = request->files[most];
    return !extra || fail(failure, "unexpected argument %s: %s", quote_string(extra).text, rule);
}

static bool files_fit_mode(const Request *request, Failure *failure) {
    if (request->mode == MODE_GENERATE)
        return at_most_files(0, "--generate reads no FILE", request, failure);
    if (request->mode != MODE_CHECK)
        return at_most_files(1, "give one FILE at most", request, failure);
    const char *const *const files = request->files;
    const char *const rule = "--check takes INPUT OUTPUT [ANSWER]";
    if (!files[1]) return fail(failure, "%s", rule);
    if ((is(files[0], "-") && is(files[1], "-")) || is(files[2], "-")) {
        return fail(failure, "%s, and \"-\" can stand for only one of INPUT and OUTPUT", rule);
    }
    return at_most_files(MAX_FILES, rule, request, failure);
}

static bool parse(const Problem *const *problems, char *const *cursor, Request *request,
                  Failure *failure) {
    if (asks_about_program(*cursor, request)) return true;
    if (!parse_problem(problems, *cursor, request, failure)) return false;
    size_t file_count = 0;
    while (*++cursor) {
        if (asks_about_program(*cursor, request)) return true;
        if (**cursor == '-' && !is(*cursor, "-")) {
            if (!parse_option(&cursor, request, failure)) return false;
        } else if (file_count <= MAX_FILES) {
            request->files[file_count++] = *cursor;
        }
    }
    return options_fit_mode(request, failure) && files_fit_mode(request, failure);
}

bool parse_arguments(const Problem *const *problems, char *const *arguments, Request *request,
                     Failure *failure) {
    *request = (Request){.mode = MODE_ANSWER};
    if (parse(problems, arguments, request, failure)) return true;
    for (; *arguments; arguments++) {
        if (is(*arguments, "--check")) request->mode = MODE_CHECK;
    }
    return false;
}
