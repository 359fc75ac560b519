/* What this machine can measure and what stack it allows, found out once for each test. */
#ifndef SOLVE_MACHINE_H
#define SOLVE_MACHINE_H

#include "failure.h"

typedef struct {
    const char *meter; /* One of the platform's meters, or "" if none of them works here. */
    bool meter_counts_bytes;
    uint32_t stack_kb; /* What a program really gets. 0 if that is not known. */
} Machine;

/* `stack_mb` is the stack that programs are meant to get. */
bool inspect_machine(uint32_t stack_mb, Machine *machine, Failure *failure);

static inline bool can_measure_memory(const Machine *machine) {
    return machine->meter[0] != '\0';
}

/* The peak memory of the run whose scratch files are there, or 0 if it was not measured. */
uint64_t read_peak_kb(const Machine *machine);

/* A size in KB as words, such as "8 MB" or "32.1 MB". It is rounded up, so that a size that is over
 * a limit never reads the same as the limit. */
Phrase megabytes(uint64_t kb);

#endif
