/* Without this, glibc forgets a handler as it calls it, and a quick second Ctrl-C would end `solve`
 * before it has removed its files. */
#define _DEFAULT_SOURCE

#include "run.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "files.h"
#include "run_platform.h"
#include "run_scratch.h"

/* Time */

static const double sample_seconds = 0.2;
static const double greatest_slowdown = 10;

/* In seconds, from some fixed moment. A C library with no timespec_get is an old one on Windows,
 * whose clock() is wall-clock time. */
static double wall_clock(void) {
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC)) return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Keeps the processor busy for a moment, and sees how much of that moment we were given. */
double measure_slowdown(void) {
    const double start = wall_clock();
    const clock_t first_tick = clock();
    while (wall_clock() - start < sample_seconds) continue;

    const double waited = wall_clock() - start;
    const double worked = (double)(clock() - first_tick) / CLOCKS_PER_SEC;
    if (waited <= worked) return 1;
    if (waited >= greatest_slowdown * worked) return greatest_slowdown;

    const int32_t tenths = (int32_t)(10 * waited / worked);
    return tenths / 10.0;
}

/* The memory of a run */

/* The number on the meter's line with the label, or 0. */
static uint64_t figure_of_meter(Capture report) {
    const char *const label = strstr(report.bytes, METER_LABEL);
    if (!label) return 0;

    const size_t line = start_of_line(report, (size_t)(label - report.bytes));
    return strtoull(report.bytes + line, NULL, 10);
}

/* What the program held when it was stopped. Both are 0 if it ended by itself. */
typedef struct {
    uint64_t largest_kb, total_kb;
} Sizes;

static Sizes sizes_at_stop(Capture report) {
    char *at = strstr(report.bytes, STOP_LABEL);
    if (!at) return (Sizes){0, 0};

    Sizes sizes;
    sizes.largest_kb = strtoull(at + strlen(STOP_LABEL), &at, 10);
    sizes.total_kb = strtoull(at, NULL, 10);
    return sizes;
}

static void read_memory(RunSettings settings, Run *run) {
    const Capture report = capture_read_for_search(SCRATCH_MEMORY);
    const uint64_t metered_kb = figure_of_meter(report) / (settings.meter.counts_bytes ? 1024 : 1);
    const Sizes stopped = sizes_at_stop(report);
    free(report.bytes);

    const bool is_over_limit =
        settings.stop_mb > 0 && stopped.largest_kb > (uint64_t)settings.stop_mb * 1024;
    const bool is_over_ceiling = stopped.total_kb > (uint64_t)settings.ceiling_mb * 1024;

    run->peak_kb = metered_kb > stopped.largest_kb ? metered_kb : stopped.largest_kb;
    run->was_stopped_for_memory = is_over_limit || is_over_ceiling;
    run->total_kb_at_ceiling = is_over_ceiling && !is_over_limit ? stopped.total_kb : 0;
}

/* One run */

/* While the test's folder is there, a signal such as Ctrl-C is only noted here. It is acted on when
 * the folder is gone. */
static volatile sig_atomic_t interruption = 0;

static void note_interrupt(int number) {
    signal(number, note_interrupt); /* Some systems forget a handler once they have used it. */
    if (!interruption) interruption = number;
}

/* A signal that was ignored, as under nohup, stays ignored. */
static void handle_interrupts(void (*handler)(int)) {
    for (const int *number = platform.interrupts; *number; number++) {
        void (*const old_handler)(int) = signal(*number, SIG_IGN);
        if (old_handler != SIG_IGN) signal(*number, handler);
    }
}

bool run_make_folder(Failure *failure) {
    handle_interrupts(note_interrupt);
    if (test_folder_create(failure)) return true;

    /* With the test's folder gone, scratch files go straight into the temporary one. If even blank
     * ones cannot be written there, that is the real cause, and its message replaces the other. */
    test_folder_remove();
    if (scratch_create(NO_INPUT, failure)) scratch_has_room(failure);
    scratch_remove();
    return false;
}

void run_remove_folder(void) {
    test_folder_remove();

    handle_interrupts(SIG_DFL);
    if (interruption) raise(interruption);

    /* The first process of a container outlives that signal, but must not go on with no folder. */
    if (interruption) _Exit(128 + interruption);
}

static Exit exit_with(uint32_t status) {
    for (const Exit *known = platform.exits; known->status != 0; known++) {
        if (known->status == status) return *known;
    }
    return (Exit){.status = status, .kind = PLAIN_EXIT};
}

bool run_command(const char *command, Integers input, RunSettings settings, Run *run,
                 Failure *failure) {
    if (!scratch_create(input, failure)) return false;
    if (interruption) return fail(failure, "interrupted");

    const RunFiles files = {test_folder(), scratch_stem(), scratch_path(SCRATCH_STATUS)};
    Finish finish = {0};
    const double start = wall_clock();
    const bool has_run = platform_run(command, settings, files, &finish, failure);
    run->seconds = wall_clock() - start;
    run->exit = exit_with(finish.status);
    run->cpu_seconds = finish.cpu_seconds;
    read_memory(settings, run);

    if (interruption) return fail(failure, "interrupted");
    /* If the folder is full, that is the real cause, and its message replaces the other. */
    if (!has_run) scratch_has_room(failure);
    return has_run;
}

void run_close(void) {
    scratch_remove();
    if (interruption) run_remove_folder();
}

/* What this machine can do */

/* macOS counts in bytes and the other systems in KB. A shell takes a few MB, so its figure is well
 * above this in bytes and well below it in KB. */
enum { LEAST_SHELL_IN_BYTES = 100000 };

static const double query_time_limit = 60;

/* Asks a shell for the size of its stack, just as if it were the tested program. That also shows
 * whether the meter works. If it does not, `machine` is left with none. */
static bool try_meter(const char *meter, uint32_t stack_mb, Machine *machine, Failure *failure) {
    const RunSettings settings = {
        .time_limit = query_time_limit,
        .ceiling_mb = CEILING_MB,
        .stack_mb = stack_mb,
        .file_mib = FILE_LIMIT_MIB,
        .meter.command = meter,
    };

    Run run = {0};
    const bool has_run = run_command(platform.stack_query, NO_INPUT, settings, &run, failure);
    if (has_run) {
        const Phrase stack = first_line_of(scratch_path(SCRATCH_OUTPUT));
        machine->stack_kb = (uint32_t)strtoul(stack.text, NULL, 10);

        /* The unit is not known yet, so this is the figure as the meter gave it. */
        const uint64_t figure = run.peak_kb;
        const bool works = run.exit.status == 0 && figure > 0;
        machine->meter = (Meter){works ? meter : "", figure >= LEAST_SHELL_IN_BYTES};
    }

    run_close();
    return has_run;
}

bool inspect_machine(uint32_t stack_mb, Machine *machine, Failure *failure) {
    *machine = (Machine){.meter.command = ""};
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
