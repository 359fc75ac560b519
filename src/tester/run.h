/* Starts someone's program. All knowledge of shells and platforms is in run.c. */
#ifndef SOLVE_RUN_H
#define SOLVE_RUN_H

#include "failure.h"
#include "integers.h"

/* A program is stopped once any file that it writes reaches this size, except on Windows. */
enum { RUN_OUTPUT_MIB = 16 };

typedef struct {
    double seconds;     /* Of wall-clock time. Over the limit if the program was stopped for it. */
    uint32_t status;    /* 0 if it ended well. */
    const char *signal; /* What the status says it died of, or NULL. */
    bool not_started;   /* The status is the shell's for a command that it cannot start. */
    const char *output, *errors; /* The files that hold its stdout and stderr until the next run. */
} Run;

/* Makes the scratch files. Call run_close() afterwards, after a failure too. */
bool run_open(Failure *failure);
/* Runs `command` on `input`. Fails if the user interrupts it or a scratch file is unusable. */
bool run_command(const char *command, Integers input, double time_limit, Run *run,
                 Failure *failure);
/* Removes the files. After an interrupt it does not return, but ends the process by that signal. */
void run_close(void);

/* What has to go before the name of a program in the current folder. */
extern const char run_here[];

#endif
