/* Runs the program on one input, and gathers all that a report may need from the scratch files. */
#include <stdlib.h>
#include <string.h>

#include "not_started.h"
#include "tester.h"
#include "verdict.h"

static Phrase without_indent(Phrase line) {
    return phrase("%s", line.text + strspn(line.text, " "));
}

/* A line that ends in a colon, as Rust's does, leaves the error itself to the next line. */
static Phrase error_at(Capture errors, size_t offset) {
    const Phrase line = without_indent(line_around(errors, offset));
    const size_t next = end_of_line(errors, offset) + 1;
    if (!has_ending(line.text, ":") || next >= errors.size) return line;

    const Phrase more = without_indent(line_around(errors, next));
    Phrase both = phrase("%s ", line.text);
    return append_whole(both.text, PRINTABLE_LIMIT, more.text) ? both : line;
}

static void read_errors(Errors *errors) {
    const Capture searched = capture_read_for_search(SCRATCH_ERRORS);
    const Trace trace = trace_find(searched);
    free(searched.bytes);

    const Capture written = capture_read(SCRATCH_ERRORS);
    errors->size = written.size;
    excerpt_of_errors(written, &trace, &errors->excerpt);

    const bool has_error = trace.last_error < written.size;
    errors->error = has_error ? error_at(written, trace.last_error) : NO_PHRASE;
    errors->has_own_frame = trace.first_frame != NOWHERE;
    errors->overflow = trace.overflow;
    free(written.bytes);
}

static void read_output_excerpt(Excerpt *excerpt) {
    const Capture output = capture_read(SCRATCH_OUTPUT);
    excerpt_of_output(output, excerpt);
    free(output.bytes);
}

static bool examine_run(const Tester *tester, Trial *trial, Failure *failure) {
    trial->peak_kb = read_peak_kb(&tester->machine);
    trial->output_size = captured_size(SCRATCH_OUTPUT);
    trial->errors = (Errors){0};
    if (captured_size(SCRATCH_ERRORS) > 0) read_errors(&trial->errors);

    if (!give_verdict(tester, trial, failure)) return false;
    if (!has_failed(trial)) return true;

    read_output_excerpt(&trial->output);

    /* Once the program has been seen to start, a "not found" is a fault of its own. */
    const bool is_first_case = tester->cases_run == 0;
    if (is_first_case) trial->why_not_started = why_not_started(tester->plan.command, trial);

    return scratch_has_room(failure);
}

bool trial_run(Tester *tester, Trial *trial, double time_limit, Failure *failure) {
    const RunSettings settings = {time_limit, tester->stack_mb, tester->machine.meter};
    trial->time_limit = time_limit;
    tester->runs++;

    const char *const command = tester->plan.command;
    if (!run_command(command, trial->solved.input, settings, &trial->run, failure)) {
        run_close();
        return false;
    }

    const bool has_verdict = examine_run(tester, trial, failure);
    run_close();
    return has_verdict;
}
