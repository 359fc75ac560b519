#include "usage.h"

#include <string.h>

#include "test.h"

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

bool check_usage(const Request *request, Failure *failure) {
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
