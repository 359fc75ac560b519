#include "machine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "capture.h"
#include "files.h"
#include "platform.h"

/* macOS counts in bytes and the other systems in KB. A shell takes a few MB, so its figure is well
 * above this in bytes and well below it in KB. */
enum { LEAST_SHELL_IN_BYTES = 100000 };

static const double query_time_limit = 60;

/* The number on the meter's line with the label, or 0. */
static uint64_t read_meter(void) {
    const Capture report = capture_read_for_search(SCRATCH_MEMORY);
    const char *const label = strstr(report.bytes, METER_LABEL);

    uint64_t figure = 0;
    if (label) {
        const size_t line = start_of_line(report, (size_t)(label - report.bytes));
        figure = strtoull(report.bytes + line, NULL, 10);
    }
    free(report.bytes);
    return figure;
}

uint64_t read_peak_kb(const Machine *machine) {
    const uint64_t figure = read_meter();
    return machine->meter_counts_bytes ? figure / 1024 : figure;
}

/* Asks a shell for the size of its stack, just as if it were the tested program. That also shows
 * whether the meter works. If it does not, `machine` is left with none. */
static bool try_meter(const char *meter, uint32_t stack_mb, Machine *machine, Failure *failure) {
    const RunSettings settings = {query_time_limit, stack_mb, meter};
    const Integers no_input = {NULL, 0};

    Run run;
    const bool has_run = run_command(platform.stack_query, no_input, settings, &run, failure);
    if (has_run) {
        const Phrase stack = first_line_of(scratch_path(SCRATCH_OUTPUT));
        machine->stack_kb = (uint32_t)strtoul(stack.text, NULL, 10);

        const uint64_t figure = read_meter();
        const bool works = run.ending.status == 0 && figure > 0;
        machine->meter = works ? meter : "";
        machine->meter_counts_bytes = figure >= LEAST_SHELL_IN_BYTES;
    }

    run_close();
    return has_run;
}

bool inspect_machine(uint32_t stack_mb, Machine *machine, Failure *failure) {
    *machine = (Machine){.meter = ""};
    if (!platform.stack_query) return true;

    for (size_t i = 0; platform.meters[i]; i++) {
        /* A meter that this machine lacks makes the whole run fail. */
        Failure ignored = {0};
        try_meter(platform.meters[i], stack_mb, machine, &ignored);
        if (can_measure_memory(machine)) return true;
    }

    /* The stack has yet to be asked about. */
    return try_meter("", stack_mb, machine, failure);
}

Phrase megabytes(uint64_t kb) {
    const uint64_t tenths = (10 * kb + 1023) / 1024;
    if (tenths % 10 == 0) return phrase("%" PRIu64 " MB", tenths / 10);
    return phrase("%" PRIu64 ".%" PRIu64 " MB", tenths / 10, tenths % 10);
}
