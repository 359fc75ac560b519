/* A verdict says what happened. A lead is a note that says where to look for the cause. */
#include <inttypes.h>
#include <stdio.h>

#include "source_libraries.h"
#include "tester.h"

/* The stack */

/* Such as "; the program had 8 MB of stack", or empty if the size is not known. */
static Phrase remark_on_stack(const Machine *machine) {
    if (machine->stack_kb == 0) return NO_PHRASE;
    return phrase("; the program had %s of stack", megabytes(machine->stack_kb).text);
}

static Phrase note_on_full_stack(const Machine *machine) {
    return phrase("the stack was full%s", remark_on_stack(machine).text);
}

static Phrase lead_on_overflow(const Tester *tester, const Language *language) {
    const Around advice = language->advice_on_stack;
    const char *const in_source = language->advice_on_stack_in_source;
    const bool has_advice = advice.before || in_source;
    if (tester->source.rules.runner_stack_mb > 0 || !has_advice) {
        return note_on_full_stack(&tester->machine);
    }

    const bool can_take_option = advice.before && language != tester->source.language;
    if (in_source && !can_take_option) return phrase("%s", in_source);

    /* A language's own limit is no use above the real one. */
    const uint32_t size = real_stack_mb(tester) * language->units_for_a_mb;
    return phrase("%s%" PRIu32 "%s", advice.before, size, advice.after);
}

/* A crash */

static Phrase lead_on_crash(const Tester *tester, const Trial *trial, const Suspects *suspects) {
    if (suspects->has_full_stack) return note_on_full_stack(&tester->machine);

    const Exit exited = trial->run.exit;
    if (exited.kind == BAD_ACCESS && suspects->count == 0) {
        return phrase("the usual causes are an index out of range and a full stack%s",
                      remark_on_stack(&tester->machine).text);
    }

    const bool exited_calmly = !exited.death && is_empty(&trial->errors.error);
    if (exited_calmly && trial->has_right_values) {
        const char *const advice = tester->source.language->advice_on_status;
        return phrase("the values are right, but a judge treats any exit status other than 0 as a "
                      "crash%s%s",
                      advice ? "; " : "", advice ? advice : "");
    }
    return NO_PHRASE;
}

/* Memory */

static void print_leads_on_memory(const Tester *tester, const Trial *trial) {
    print_note("the usual causes of so much memory are an array with a place for every possible "
               "value, and a loop or a recursion without end");

    if (took_too_much_memory(trial)) {
        print_note("the memory of a sanitizer or a language's runtime counts too");
    }
    if (trial->run.total_kb_at_ceiling > 0) {
        print_note(note_on_ceiling(tester->ceiling_mb).text);
    } else if (trial->outcome.verdict == MEMORY_LIMIT && !tester->rules.judge) {
        print_note("--memory-limit MB sets the limit");
    }
}

/* Time */

/* The slowest of the largest cases that were in time and right, or NULL. */
static const Trial *largest_passed(const Tester *tester) {
    const Trial *best = NULL;
    for (size_t i = 0; i < tester->trial_count; i++) {
        const Trial *const trial = &tester->trials[i];
        if (trial->outcome.verdict == NO_VERDICT || is_serious(trial)) continue;
        if (best && trial->origin.count < best->origin.count) continue;

        const bool is_larger = !best || trial->origin.count > best->origin.count;
        if (is_larger || trial->run.seconds > best->run.seconds) best = trial;
    }
    return best;
}

static Phrase lead_on_size(const Tester *tester, const Trial *late) {
    const Trial *const passed = largest_passed(tester);
    if (!passed) return NO_PHRASE;

    const size_t count = passed->origin.count;
    const bool is_smaller = count < late->origin.count;
    return phrase("a case with N = %zu still passed, in %.2f s%s", count, passed->run.seconds,
                  is_smaller ? "" : ", so the kind of input matters as well as its size");
}

static void print_leads_on_tiny_input(const Tester *tester, const Trial *trial) {
    print_note("on so small an input, the usual causes are a loop that never ends and waiting for "
               "more input");

    if (!largest_passed(tester)) {
        print_note("the time also includes start-up and the filling of any huge array");
        print_note(tester->source.language->note_on_start_up);
    }

    /* A slow machine may run out of time before a program has taken all that it asks for. */
    if (took_much_memory(trial)) {
        printf("note: your program had already taken %s, far more than this input needs\n",
               megabytes(trial->run.peak_kb).text);
    }
}

static void print_leads_on_large_input(const Tester *tester, const Trial *trial) {
    print_note(lead_on_size(tester, trial).text);

    /* A harsh case has its own advice, which is better than any guess. */
    if (trial->is_harsh) return;

    print_note("the usual causes are a loop inside a loop and slow input or output");
    print_note(tester->source.language->advice_on_speed);
}

static void print_leads_on_time(const Tester *tester, const Trial *trial, const Checks *checks) {
    /* A line that the checked build has found says more than a guess. */
    if (checks->suspects.count > 0) return;

    if (trial->origin.count <= TINY_COUNT) {
        print_leads_on_tiny_input(tester, trial);
    } else {
        print_leads_on_large_input(tester, trial);
    }

    /* No judge will give a program more time. */
    if (!tester->rules.judge) print_note("--time-limit SECONDS sets the limit");
}

/* No output */

Phrase hint_on_output(const Tester *tester, const Trial *rejected) {
    const Phrase hint = rejected->outcome.hint;
    if (rejected->output_size > 0 || is_empty(&hint) || !tester->has_printed) return hint;

    /* That hint is for one output by itself. Here the other runs tell more. */
    return phrase("the usual cause is ending before the output is printed or flushed");
}

/* Choosing the leads */

void print_leads(const Tester *tester, const Trial *rejected, const Checks *checks) {
    const Errors *const errors = &rejected->errors;
    const Verdict verdict = rejected->outcome.verdict;
    if (!is_serious(rejected)) return;

    print_note(note_on_file_beside(&tester->source, errors->error.text).text);

    if (errors->overflow && !rejected->run.was_stopped_for_memory) {
        print_note(lead_on_overflow(tester, errors->overflow).text);
    } else if (errors->lacked_memory || verdict == MEMORY_LIMIT) {
        print_leads_on_memory(tester, rejected);
    } else if (took_too_much_memory(rejected)) {
        /* An error that the program has named says more than the memory that it took. */
        if (is_empty(&errors->error)) print_leads_on_memory(tester, rejected);
    } else if (verdict == TIME_LIMIT && !has_known_cause(rejected)) {
        print_leads_on_time(tester, rejected, checks);
    } else if (has_crashed(rejected)) {
        print_note(lead_on_crash(tester, rejected, &checks->suspects).text);
    }
}
