/* Starts a program through sh, which can set its limits and stop it where standard C cannot.
 * These processes take part in a run, each below the one that starts it:
 *
 *     the script                sets the limits, and writes down the status
 *         the watchdog          sleeps for the time limit, then stops the group
 *         the meter             \
 *             the launcher       } one process group, which one `kill` can stop
 *                 COMMAND       /
 */
#include "platform.h"

#ifndef _WIN32

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "files.h"
#include "scratch.h"

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0};

/* A shell gives the status 128 + N to a program that died of signal N. */
static const Ending endings[] = {
    {126, NEVER_STARTED, NULL},
    {127, NEVER_STARTED, NULL},
    {128 + SIGXFSZ, FILE_TOO_LARGE, NULL},
    {128 + SIGSEGV, BAD_ACCESS, "segmentation fault"},
    {128 + SIGBUS, BAD_ACCESS, "bus error"},
    {128 + SIGABRT, ENDED_PLAINLY, "abort"},
    {128 + SIGFPE, ENDED_PLAINLY, "division by zero"},
    {128 + SIGILL, ENDED_PLAINLY, "illegal instruction"},
    {128 + SIGTRAP, ENDED_PLAINLY, "trap"},
    {128 + SIGKILL, ENDED_PLAINLY, "killed, perhaps for lack of memory"},
    {0},
};

/* The `time` of GNU, then that of macOS and the BSDs. That of busybox, whose figure cannot be
 * trusted, takes -f but neither of these. */
static const char *const meters[] = {"time --format='%M " METER_LABEL "'", "time -l", NULL};

const Platform platform = {
    .folder_variable = "TMPDIR",
    .default_folder = "/tmp",
    .searches_here = false,
    .interrupts = interrupts,
    .endings = endings,
    .stack_query = "ulimit -S -s",
    .meters = meters,
    .advice_on_meter = "install GNU time, which most systems have as the package \"time\"",
};

/* Runs a command on the scratch files. Standing between the meter and the program, it keeps apart
 * what the two write, and turns a death by signal into a plain status. */
static const char launcher[] =
    "scratch_stem=$1\n"
    "shift\n"
    /* Without exec, yash may fork twice, and $! would not be the process to stop. */
    "exec \"$@\" <\"$scratch_stem.input\" \\\n"
    "    >>\"$scratch_stem.output\" 2>>\"$scratch_stem.errors\" &\n"
    "echo $! >>\"$scratch_stem.pid\"\n"
    "wait $!\n"
    "ending=$?\n"
    /* ksh93 and yash add 256 or 384 to a signal's number, where the others add 128. */
    "[ $ending -le 255 ] || ending=$((128 + ending % 128))\n"
    "exit $ending\n";

/* The variables have long names, so as not to change one that the user has exported. */
static const char script[] =
    "launcher_code=$1\n"
    "tested_command=$2\n"
    "scratch_stem=$3\n"
    "whole_seconds=$4\n"
    "stack_kilobytes=$5\n"
    "file_blocks=$6\n"
    /* What is left in "$@" is the meter, if there is one. */
    "shift 6\n"

    /* The limits. The one on CPU time is for a child that leaves the group. */
    "ulimit -c 0\n"
    "ulimit -f \"$file_blocks\"\n"
    "ulimit -t $((4 * whole_seconds + 1))\n"
    "ulimit -S -s \"$stack_kilobytes\" || ulimit -S -s \"$(ulimit -H -s)\"\n"

    /* Without these, .NET maps a file that is past the limit, AddressSanitizer fails a program for
     * a leak, and on a Mac it writes a warning in every run. */
    "export DOTNET_EnableWriteXorExecute=0\n"
    "export ASAN_OPTIONS=\"detect_leaks=0:$ASAN_OPTIONS\"\n"
    "export MallocNanoZone=0\n"

    /* A COMMAND that names a file is that file, whatever its name holds. Any other is shell code,
     * where the leading space keeps sh from taking it for an option. */
    "set -- \"$@\" sh -c \"$launcher_code\" sh \"$scratch_stem\"\n"
    "if [ -f \"$tested_command\" ]; then\n"
    "    shell_code=''\n"
    "    set -- \"$@\" \"$tested_command\"\n"
    "else\n"
    "    shell_code=\" $tested_command\"\n"
    "    set -- \"$@\" sh -c \"$shell_code\"\n"
    "fi\n"

    /* Start all that in a process group of its own. Ctrl-C does not reach that group. */
    "was_interrupted=''\n"
    "trap 'was_interrupted=yes' INT TERM HUP QUIT\n"
    "if command -v setsid; then\n"
    "    exec setsid \"$@\" 2>>\"$scratch_stem.memory\" &\n"
    "    leader=$!\n"
    "else\n"
    "    set -m\n"
    "    exec \"$@\" 2>>\"$scratch_stem.memory\" &\n"
    "    leader=$!\n"
    "    set +m\n"
    "fi\n"

    /* Stops the processes named in its arguments, our group, and the one that the program may have
     * made for itself. A group must follow `--`: without it, the kill of procps reads -10800 as -1,
     * which is every process of the user. */
    "stop_groups() {\n"
    "    kill -s KILL -- \"$@\" -$leader\n"
    "    if read -r program <\"$scratch_stem.pid\"; then\n"
    "        kill -s KILL -- \"-$program\"\n"
    "    fi\n"
    "}\n"

    /* The watchdog. A signal to a shell can get lost, so it is called off by killing its sleep. It
     * writes .timer and then reads .status, while the script writes .status and then reads .timer.
     * So whichever is the later of the two sees the other's file, and kills the sleep. */
    "(\n"
    "    exec sleep \"$whole_seconds\" &\n"
    "    echo $! >>\"$scratch_stem.timer\" || kill -s KILL $!\n"
    "    [ ! -s \"$scratch_stem.status\" ] || kill -s KILL $!\n"
    "    wait $!\n"
    "    sleep_ending=$?\n"
    /* From now on the number may be given to some other process. */
    "    : >\"$scratch_stem.timer\"\n"
    "    [ $sleep_ending != 0 ] || stop_groups $leader\n"
    ") &\n"

    /* Wait for the program, and stop whatever it leaves behind. Just after the start there is no
     * group yet, so an interrupt has to stop the leader by its own number too. */
    "[ \"$was_interrupted\" ] || wait $leader\n"
    "ending=$?\n"
    "stop_groups ${was_interrupted:+\"$leader\"}\n"

    /* A COMMAND with a syntax error has never started. */
    "[ $ending -le 255 ] || ending=$((128 + ending % 128))\n"
    "[ $ending = 0 ] || printf '%s\\n' \"$shell_code\" | sh -n || ending=126\n"

    "echo $ending >>\"$scratch_stem.status\"\n"
    "if read -r sleeper <\"$scratch_stem.timer\"; then\n"
    "    kill -s KILL \"$sleeper\"\n"
    "fi\n"
    "wait\n"

    /* system() makes `solve` ignore Ctrl-C. To tell `solve` that there was one, this shell dies of
     * a signal. */
    "trap - INT\n"
    "[ ! \"$was_interrupted\" ] || kill -s KILL $$\n";

/* Writes a space, and `text` as one word of sh. Returns the end of what it wrote, which is at most
 * four times as long as the text, plus three. */
static char *put_word(char *at, const char *text) {
    at += sprintf(at, " '");
    for (; *text; text++) {
        if (*text == '\'') {
            at += sprintf(at, "'\\''");
        } else {
            *at++ = *text;
        }
    }
    return at + sprintf(at, "'");
}

static uint32_t rounded_up(double seconds) {
    const uint32_t whole = (uint32_t)seconds;
    return whole < seconds ? whole + 1 : whole;
}

/* The caller frees the line. */
static char *line_for_system(const char *command, RunSettings settings) {
    enum { ROOM_FOR_THE_REST = 512, BLOCK_BYTES = 512 };
    const size_t text_length = sizeof script + sizeof launcher + strlen(command);
    char *const line = allocate(4 * text_length + ROOM_FOR_THE_REST, 1);

    char *at = line + sprintf(line, "exec sh -c");
    at = put_word(at, script);
    at = put_word(at, "sh");
    at = put_word(at, launcher);
    at = put_word(at, command);

    /* The folder comes from its variable, so that its name is never read as code. */
    at += sprintf(at, " \"${TMPDIR:-/tmp}/%s\"", scratch_stem());
    at += sprintf(at, " %" PRIu32, rounded_up(settings.time_limit));
    at += sprintf(at, " %" PRIu32, settings.stack_mb * 1024);
    at += sprintf(at, " %d", RUN_FILE_BYTES / BLOCK_BYTES);
    sprintf(at, " %s <>/dev/null >&0 2>&0", settings.meter);
    return line;
}

/* The program's status comes back in a file, which needs no POSIX header to read. */
bool platform_run(const char *command, RunSettings settings, uint32_t *status, Failure *failure) {
    char *const line = line_for_system(command, settings);
    const int result = system(line);
    free(line);

    /* On every Unix, the low bits of the result are the signal that the shell died of. */
    const bool was_interrupted = result != -1 && (result & 0x7f) != 0;
    if (was_interrupted) raise(SIGINT);

    const Phrase written = first_line_of(scratch_path(SCRATCH_STATUS));
    if (is_empty(&written)) {
        return fail(failure, "the shell could not run COMMAND and write down its status");
    }
    *status = (uint32_t)strtoul(written.text, NULL, 10);
    return true;
}

#endif
