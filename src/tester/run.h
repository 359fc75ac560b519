/* Starts someone's program. run.c does what all platforms share, and all knowledge of shells is in
 * run_unix.c and run_windows.c. */
#ifndef SOLVE_RUN_H
#define SOLVE_RUN_H

#include <stdio.h>

#include "failure.h"
#include "integers.h"

/* Windows enforces none of these. RUN_FILE_MIB is for each file that the program writes. */
enum { RUN_FILE_MIB = 16 };
typedef struct {
    double seconds;
    uint32_t stack_mb;
} RunLimits;

typedef enum { ENDED_PLAINLY, NEVER_STARTED, BAD_ACCESS, FILE_TOO_LARGE } EndingKind;

typedef struct {
    uint32_t status; /* 0 if the program ended well. */
    EndingKind kind;
    const char *death; /* What it died of, or NULL. */
} Ending;

enum { RUN_INPUT, RUN_OUTPUT, RUN_ERRORS, RUN_STATUS, RUN_FILES };

typedef struct {
    char stem[32];                       /* The scratch files are FOLDER/STEM.0 and so on. */
    char paths[RUN_FILES][FILENAME_MAX]; /* A path is empty until its file is ours. */
    double seconds;                      /* Of wall-clock time. */
    Ending ending;
} Run;

/* Fails if the user interrupts it or a scratch file is unusable. Call run_close() in any case. */
bool run_command(Run *run, const char *command, Integers input, RunLimits limits, Failure *failure);
/* Removes the files. After an interrupt it does not return, but ends the process by that signal. */
void run_close(const Run *run);
/* Whether there is a file to read at `path`, and not a folder. */
bool names_file(const char *path);
/* How many times longer work takes right now than on an idle machine, in whole tenths. */
double measure_slowdown(void);

typedef struct {
    const char *folder_variable, *default_folder;
    bool searches_here;    /* Whether a bare name finds a program in the current folder. */
    const int *interrupts; /* The signals that end a test. 0 ends the list. */
    const Ending *endings; /* The statuses that have a meaning. 0 ends the list. */
} Platform;

extern const Platform platform;
/* Runs `command` on the scratch files, and sets run->ending.status. */
bool platform_run(Run *run, const char *command, RunLimits limits, Failure *failure);

#endif
