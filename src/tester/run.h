/* Runs a command on an input, and tells how it ended. What it wrote is in the scratch files. */
#ifndef SOLVE_RUN_H
#define SOLVE_RUN_H

#include "failure.h"
#include "integers.h"

/* The limit on each file that the program writes. */
enum { RUN_FILE_MIB = 16, RUN_FILE_BYTES = RUN_FILE_MIB << 20 };

/* Windows can apply none of these. */
typedef struct {
    double time_limit;
    uint32_t stack_mb;
    const char *meter; /* One of the platform's meters, or "" for none. */
} RunSettings;

typedef enum { ENDED_PLAINLY, NEVER_STARTED, BAD_ACCESS, FILE_TOO_LARGE } EndingKind;

typedef struct {
    uint32_t status; /* 0 if the program ended well. */
    EndingKind kind;
    const char *death; /* What it died of, or NULL. */
} Ending;

typedef struct {
    Ending ending;
    double seconds; /* Of wall-clock time. */
} Run;

/* Fails if the user interrupts it, or if it cannot be run at all. Call run_close() in any case. */
bool run_command(const char *command, Integers input, RunSettings settings, Run *run,
                 Failure *failure);

/* Removes the scratch files. After an interrupt it does not return, but ends `solve` by that
 * signal. */
void run_close(void);

#endif
