/* Runs a command on an input, and tells how it ended and what time and memory it took. What it
 * wrote is in the scratch files. */
#ifndef SOLVE_RUN_H
#define SOLVE_RUN_H

#include <inttypes.h>

#include "integers.h"
#include "run_platform.h"

/* No run gets more memory than this for all its processes, unless the user asks for it. */
enum { CEILING_MB = 2048 };

static inline Phrase note_on_ceiling(uint32_t ceiling_mb) {
    return phrase("a run is stopped at %" PRIu32 " MB, to protect this machine; --memory-limit MB "
                  "sets another figure",
                  ceiling_mb);
}

typedef struct {
    Exit exit;
    double seconds; /* Of wall-clock time. */

    /* Each is 0 if it was not measured. */
    double cpu_seconds;
    uint64_t peak_kb;

    bool was_stopped_for_memory;
    /* If it was stopped at the ceiling, what all its processes held. Or else 0. */
    uint64_t total_kb_at_ceiling;
} Run;

/* Whether the run was over its time or its memory. */
static inline bool was_stopped(Run run, RunSettings settings) {
    return run.was_stopped_for_memory || run.seconds > settings.time_limit;
}

#define NO_INPUT ((Integers){NULL, 0})

/* Makes the test's folder, which every run needs. Call run_remove_folder() in any case. */
bool run_make_folder(Failure *failure);
/* After an interrupt it does not return, but ends `solve` as that signal does. */
void run_remove_folder(void);

/* Fails if the user interrupts it, or if it cannot be run at all. Call run_close() in any case. */
bool run_command(const char *command, Integers input, RunSettings settings, Run *run,
                 Failure *failure);

/* Removes the scratch files. After an interrupt it goes on to run_remove_folder(). */
void run_close(void);

/* How many times longer work takes right now than on an idle machine: 1 to 10, in whole tenths. */
double measure_slowdown(void);

/* What this machine can measure and what stack it allows, found out once for each test. */
typedef struct {
    Meter meter;
    uint32_t stack_kb; /* What a program really gets. 0 if that is not known. */
} Machine;

/* `stack_mb` is the stack that programs are meant to get. */
bool inspect_machine(uint32_t stack_mb, Machine *machine, Failure *failure);

static inline bool can_measure_memory(const Machine *machine) {
    return machine->meter.command[0] != '\0';
}

#endif
