/* What differs between systems when a program is run: how to drive the shell, what an exit status
 * means, and how to handle a folder. run_unix.c and run_windows.c each fill this in, and only one
 * of those two is compiled. */
#ifndef SOLVE_RUN_PLATFORM_H
#define SOLVE_RUN_PLATFORM_H

#include "failure.h"

/* A meter is a command that runs another, and then prints its peak memory followed by this. */
#define METER_LABEL "maximum resident set size"

/* For a run that is stopped, this is followed by the KB of its largest process, and of them all. */
#define STOP_LABEL "stopped at"

typedef struct {
    const char *command; /* One of the platform's, or "" for none. */
    bool counts_bytes;   /* Or else KB. */
} Meter;

/* Windows can apply only the last three of these. */
typedef struct {
    double time_limit;
    uint32_t stop_mb; /* The run is stopped if one process is seen to hold more. 0 for no limit. */
    uint32_t ceiling_mb; /* Or if all of its processes together are. */
    uint32_t stack_mb;
    uint32_t file_mib; /* The limit on each file that is written. */
    Meter meter;
    bool has_started_before; /* Whether an earlier run has shown that the command can be started. */

    bool in_build_folder; /* Whether it runs there, or else in the user's current folder. */
    /* Two lists of words that a shell does not act on, or NULL. They apply in this order. */
    const char *dropped_variables; /* Each is a NAME. They are for a run in the build folder. */
    const char *added_variables;   /* Each is NAME=VALUE. */
} RunSettings;

typedef enum {
    PLAIN_EXIT,
    NEVER_STARTED,
    LACKS_LIBRARY,
    BAD_ACCESS,
    ABORTED,
    KILLED, /* From outside, by us or by the system. */
    FILE_TOO_LARGE
} ExitKind;

/* What an exit status means. */
typedef struct {
    uint32_t status; /* 0 if the program ended well. */
    ExitKind kind;
    const char *death; /* What it died of, or NULL. */
} Exit;

typedef struct {
    const char *folder_variable; /* Names the folder for scratch files. */
    const char *default_folder;
    const char *mode_for_new_file; /* For fopen(), where "x" refuses a planted file. */
    bool searches_here;            /* Whether a bare name finds a program in the current folder. */
    bool has_run_bits;             /* Whether a file has to be marked as one that may be run. */
    bool measures_cpu_time;
    bool writes_crlf; /* Whether the system ends lines that way for every program. */
    /* In the build folder, what to put before a path that is meant from the user's folder. */
    const char *first_folder;

    const int *interrupts; /* The signals that end a test. 0 ends the list. */
    const Exit *exits;     /* The statuses that have a meaning. 0 ends the list. */

    const char *stack_query;   /* A command that prints its stack's size in KB, or NULL. */
    const char *const *meters; /* Those that a machine may have. NULL ends the list. */
    const char *advice_on_meter;
} Platform;

extern const Platform platform;

/* A test keeps all its files in one folder, which no other user can open:
 *
 *     /tmp/solve-0123456789abcdef/     the test's folder, in the one that folder_variable names
 *         STEM.input, STEM.output...   the scratch files of one run
 *         build/                       the build folder, where a source is built and run
 *             .path                    its full path, which standard C cannot tell
 */
#define BUILD_FOLDER "build"
#define FILE_WITH_PATH ".path"

/* Where the files of a run are. */
typedef struct {
    const char *folder; /* The name of the test's folder. */
    const char *stem;
    const char *status_path; /* The whole path of STEM.status. */
} RunFiles;

/* What the shell tells of a run that is over. */
typedef struct {
    uint32_t status;
    double cpu_seconds; /* 0 if it is not known. */
} Finish;

bool platform_run(const char *command, RunSettings settings, RunFiles files, Finish *finish,
                  Failure *failure);

/* These take the name of the test's folder. The first makes the build folder too, and fails if the
 * name is taken. */
bool platform_make_folder(const char *folder);
void platform_remove_folder(const char *folder);

/* Makes the user's folder at `path` appear in the build folder as `name`, which is a plain word. */
bool platform_share_folder(const char *path, const char *folder, const char *name);

/* False on a system that has no run bits. */
bool platform_has_run_bit(const char *path);

#endif
