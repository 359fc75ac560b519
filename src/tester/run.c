#include "run.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "random.h"
#include "writer.h"

enum { PROBE_BYTES = 1 << 16, MOST_SLOWDOWN = 10 };

static volatile sig_atomic_t interruption;

static void note_interrupt(int number) {
    signal(number, note_interrupt);
    if (!interruption) interruption = number;
}

/* A signal that was ignored, as under nohup, stays ignored. */
static void handle_interrupts(void (*handler)(int)) {
    for (const int *number = platform.interrupts; *number; number++) {
        if (signal(*number, SIG_IGN) != SIG_IGN) signal(*number, handler);
    }
}

/* A C library with no timespec_get is an old one on Windows, whose clock() is wall-clock time. */
static double wall_clock(void) {
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC)) return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
    return (double)clock() / CLOCKS_PER_SEC;
}

double measure_slowdown(void) {
    const double start = wall_clock();
    const clock_t first_tick = clock();
    while (wall_clock() - start < 0.2) continue;
    const double waited = wall_clock() - start;
    const double worked = (double)(clock() - first_tick) / CLOCKS_PER_SEC;
    if (waited >= MOST_SLOWDOWN * worked) return MOST_SLOWDOWN;
    return waited > worked ? (int32_t)(10 * waited / worked) / 10.0 : 1;
}

static const char *scratch_folder(void) {
    const char *const folder = getenv(platform.folder_variable);
    return folder && folder[0] ? folder : platform.default_folder;
}

/* Closes the file, and fails if it could not be opened or written. */
static bool close_scratch_file(FILE *file, Failure *failure) {
    const bool written = file && !ferror(file);
    if (file && fclose(file) == 0 && written) return true;
    fail(failure, "cannot write a scratch file: %s; set %s to a folder that can take one",
         strerror(errno), platform.folder_variable);
    return fail_in(failure, scratch_folder());
}

/* Each run gets new files, so that a child that outlives it cannot write into the next. */
static bool make_files(Run *run, Integers input, Failure *failure) {
    snprintf(run->stem, sizeof run->stem, "solve-%016" PRIx64, random_seed());
    for (size_t i = 0; i < RUN_FILES; i++) {
        char path[FILENAME_MAX];
        const int length = snprintf(path, sizeof path, "%s/%s.%zu", scratch_folder(), run->stem, i);
        errno = ENAMETOOLONG;
        FILE *file = (size_t)length < sizeof path ? fopen(path, "wbx") : NULL;
        /* The old C library of Windows knows no "x", but there TEMP is the user's own folder. */
        if (!file && errno == EINVAL) file = fopen(path, "wb");
        if (file) memcpy(run->paths[i], path, sizeof path);
        if (file && i == RUN_INPUT) write_input(file, input);
        if (!close_scratch_file(file, failure)) return false;
    }
    return true;
}

/* If the folder is full now, it may have cut short the output of a right program. */
static bool room_is_left(const Run *run, Failure *failure) {
    FILE *const file = fopen(run->paths[RUN_INPUT], "ab");
    if (file) fprintf(file, "%*s", PROBE_BYTES, "");
    return close_scratch_file(file, failure);
}

bool run_command(Run *run, const char *command, Integers input, RunLimits limits,
                 Failure *failure) {
    *run = (Run){0};
    handle_interrupts(note_interrupt);
    if (!make_files(run, input, failure)) return false;
    const double start = wall_clock();
    const bool ran = !interruption && platform_run(run, command, limits, failure);
    run->seconds = wall_clock() - start;
    for (const Ending *known = platform.endings; known->status; known++) {
        if (known->status == run->ending.status) run->ending = *known;
    }
    return interruption ? fail(failure, "interrupted") : room_is_left(run, failure) && ran;
}

void run_close(const Run *run) {
    for (size_t i = 0; i < RUN_FILES && run->paths[i][0]; i++) remove(run->paths[i]);
    handle_interrupts(SIG_DFL);
    if (interruption) raise(interruption);
}
