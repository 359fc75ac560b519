/* Without this, glibc forgets a handler as it calls it, and a quick second Ctrl-C would end `solve`
 * before it has removed its files. */
#define _DEFAULT_SOURCE

#include "run.h"

#include <signal.h>

#include "platform.h"
#include "scratch.h"
#include "timing.h"

/* While there are scratch files, a signal such as Ctrl-C is only noted here. run_close() acts on it
 * when they are gone. */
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

static Ending ending_of(uint32_t status) {
    for (const Ending *known = platform.endings; known->status != 0; known++) {
        if (known->status == status) return *known;
    }
    return (Ending){.status = status, .kind = ENDED_PLAINLY};
}

bool run_command(const char *command, Integers input, RunSettings settings, Run *run,
                 Failure *failure) {
    handle_interrupts(note_interrupt);
    if (!scratch_create(input, failure)) return false;
    if (interruption) return fail(failure, "interrupted");

    uint32_t status = 0;
    const double start = wall_clock();
    const bool has_run = platform_run(command, settings, &status, failure);
    run->seconds = wall_clock() - start;
    run->ending = ending_of(status);

    if (interruption) return fail(failure, "interrupted");
    /* If the folder is full, that is the real cause, and its message replaces the other. */
    if (!has_run) scratch_has_room(failure);
    return has_run;
}

void run_close(void) {
    scratch_remove();
    handle_interrupts(SIG_DFL);
    if (interruption) raise(interruption);
}
