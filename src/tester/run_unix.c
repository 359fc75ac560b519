/* Starts a program through sh, which can set its limits and stop it where standard C cannot. */
#include "run.h"

#ifndef _WIN32

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

const Platform platform = {
    .folder_variable = "TMPDIR",
    .default_folder = "/tmp",
    .searches_here = false,
    .interrupts = (const int[]){SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0},
    .endings =
        (const Ending[]){{126, NEVER_STARTED, NULL},
                         {127, NEVER_STARTED, NULL},
                         {128 + SIGXFSZ, FILE_TOO_LARGE, NULL},
                         {128 + SIGSEGV, BAD_ACCESS, "segmentation fault"},
                         {128 + SIGBUS, BAD_ACCESS, "bus error"},
                         {128 + SIGABRT, ENDED_PLAINLY, "abort"},
                         {128 + SIGFPE, ENDED_PLAINLY, "division by zero"},
                         {128 + SIGILL, ENDED_PLAINLY, "illegal instruction"},
                         {128 + SIGTRAP, ENDED_PLAINLY, "trap"},
                         {128 + SIGKILL, ENDED_PLAINLY, "killed, perhaps for lack of memory"},
                         {0}},
};

/* $1 is COMMAND, $2 the files' stem, $3 whole seconds, $4 the stack in KB, and $5 the size of a
 * file in blocks. A process group must follow `--`: without it, the kill of procps reads -10800 as
 * -1, which is every process of the user. */
static const char script[] =
    /* The limit on CPU time is for a child that leaves the group. */
    "ulimit -c 0; ulimit -f \"$5\"; ulimit -t $((4 * $3 + 1))\n"
    "ulimit -S -s \"$4\" || ulimit -S -s \"$(ulimit -H -s)\"\n"
    /* Otherwise .NET maps a file that is past the limit, and a leak is an error. */
    "export DOTNET_EnableWriteXorExecute=0 ASAN_OPTIONS=\"detect_leaks=0:$ASAN_OPTIONS\"\n"
    "shell_code=\" $1\" whole_name='' new_session='' interrupted=''\n"
    "if [ -f \"$1\" ]; then shell_code=\"exec \\\"\\$1\\\"\" whole_name=$1; fi\n"
    /* In a group of its own, the program can be stopped with its children. Ctrl-C misses it. */
    "trap 'interrupted=yes' INT TERM HUP QUIT\n"
    "if command -v setsid; then new_session=setsid; else set -m; fi\n"
    /* Without exec, yash may fork twice, and $! would not be the process to stop. */
    "exec $new_session sh -c \"$shell_code\" sh ${whole_name:+\"$1\"} \\\n"
    "  <\"$2.0\" >\"$2.1\" 2>\"$2.2\" &\n"
    "program=$!; [ \"$new_session\" ] || set +m\n"
    /* The watchdog. USR1 calls it off, and then it ends and reaps its sleep. Until that has begun,
     * $! is still the program, which is over. posh needs the last `wait` to run the trap at all. */
    "(trap 'kill -s KILL $!; wait; exit' USR1\n"
    " exec sleep \"$3\" & wait $! && kill -s KILL -- $program -$program; wait) &\n"
    "[ \"$interrupted\" ] || wait $program\n"
    "ending=$?; kill -s KILL -- ${interrupted:+\"$program\"} -$program; kill -s USR1 $!; wait\n"
    /* ksh93 and yash add 256 or 384 to a signal's number, where the others add 128. */
    "if [ $ending -gt 255 ]; then ending=$((128 + ending % 128)); fi\n"
    "[ $ending = 0 ] || printf '%s\\n' \"$shell_code\" | sh -n || ending=126\n"
    "echo $ending >\"$2.3\"\n"
    "trap - INT; if [ \"$interrupted\" ]; then kill -s KILL $$; fi\n";

/* Writes text to stand between single quotes, in up to four times its length. */
static char *put_literally(char *at, const char *text) {
    for (; *text; text++) at += *text == '\'' ? sprintf(at, "'\\''") : sprintf(at, "%c", *text);
    return at;
}

/* The program's status comes back in a file, which needs no POSIX header to read. */
bool platform_run(Run *run, const char *command, RunLimits limits, Failure *failure) {
    char *const line = malloc(4 * (sizeof script + strlen(command)) + 256);
    if (!line) return fail_for_memory(failure);
    char *at = put_literally(line + sprintf(line, "exec sh -c '"), script);
    at = put_literally(at + sprintf(at, "' sh '"), command);
    const uint32_t seconds = (uint32_t)limits.seconds + ((uint32_t)limits.seconds < limits.seconds);
    sprintf(at, "' \"${TMPDIR:-/tmp}/%s\" %" PRIu32 " %" PRIu32 " %d <>/dev/null >&0 2>&0",
            run->stem, seconds, limits.stack_mb * 1024, RUN_FILE_MIB * 2048);
    const int ending = system(line);
    free(line);
    /* system() makes us ignore Ctrl-C. The shell dies of a signal then, which the low bits show. */
    if (ending != -1 && (ending & 0x7f) != 0) raise(SIGINT);
    char digits[8] = "";
    FILE *const file = fopen(run->paths[RUN_STATUS], "r");
    const bool reported = file && fgets(digits, sizeof digits, file);
    if (file) fclose(file);
    run->ending.status = (uint32_t)strtoul(digits, NULL, 10);
    return reported || fail(failure, "the shell could not run COMMAND and write down its status");
}

#endif
