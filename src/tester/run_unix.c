/* Starts a program through sh, which can set its limits and stop it where standard C cannot.
 * These processes take part in a run, each below the one that starts it:
 *
 *     the script                waits for the two halves of a pipeline
 *         the meter
 *             the launcher      sets the limits, and writes down the status
 *                 COMMAND       leads a process group, which one `kill` can stop
 *         the watchdog          stops that group if it is late
 *             an errand         sleeps, or measures the group
 *             the listener      stops the errand when the launcher is done
 *             the memory watch  stops the group if it is too large, with errands of its own
 *
 * The number of a process is given to another once the process has ended and its parent has
 * collected it. So no number is kept in a file, or for longer than the next command after that.
 */
#include "run_platform.h"

#ifndef _WIN32

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "run_capture.h"

/* What a line for the shell needs, besides the texts that it quotes. */
enum { ROOM_FOR_THE_REST = 512 };

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, 0};

/* A shell gives the status 128 + N to a program that died of signal N. */
static const Exit exits[] = {
    {126, NEVER_STARTED, NULL},
    {127, NEVER_STARTED, NULL},
    {128 + SIGXFSZ, FILE_TOO_LARGE, NULL},
    {128 + SIGSEGV, BAD_ACCESS, "segmentation fault"},
    {128 + SIGBUS, BAD_ACCESS, "bus error"},
    {128 + SIGABRT, ABORTED, "abort"},
    {128 + SIGFPE, PLAIN_EXIT, "division by zero"},
    {128 + SIGILL, ABORTED, "illegal instruction"},
    {128 + SIGTRAP, ABORTED, "trap"},
    {128 + SIGKILL, PLAIN_EXIT, "killed, perhaps for lack of memory"},
    {0},
};

/* The `time` of GNU, then that of macOS and the BSDs. That of busybox, whose figure cannot be
 * trusted, takes -f but neither of these. */
static const char *const meters[] = {"time --format='%M " METER_LABEL "'", "time -l", NULL};

const Platform platform = {
    .folder_variable = "TMPDIR",
    .default_folder = "/tmp",
    .searches_here = false,
    .has_run_bits = true,
    .writes_crlf = false,
    .first_folder = "\"$OLDPWD\"/",
    .interrupts = interrupts,
    .exits = exits,
    .stack_query = "ulimit -S -s",
    .meters = meters,
    .advice_on_meter = "install GNU time, which most systems have as the package \"time\"",
};

/* Every signal is sent from here: send_signal NAME NUMBER, where -NUMBER is a process group. To
 * `kill`, 0 is our own group and -1 is every process of the user, so only an integer above 1 gets
 * through. Without the `--`, the kill of procps reads -10800 as -1. */
#define SEND_SIGNAL                                                                                \
    "send_signal() {\n"                                                                            \
    "    case ${2#-} in\n"                                                                         \
    "    '' | *[!0-9]* | 0* | 1) ;;\n"                                                             \
    "    *) kill -s \"$1\" -- \"$2\" ;;\n"                                                         \
    "    esac\n"                                                                                   \
    "}\n"

/* Runs COMMAND on the scratch files, and prints its number for the watchdog. The variables have
 * long names, so as not to change one that the user has exported. */
static const char launcher[] = SEND_SIGNAL
    "tested_command=$1\n"
    "scratch_stem=$2\n"
    "whole_seconds=$3\n"
    "stack_kilobytes=$4\n"
    "file_blocks=$5\n"
    "build_folder=$6\n"
    "dropped_variables=$7\n"

    /* The limits. The one on CPU time is for a child that leaves the group. */
    "ulimit -c 0\n"
    "ulimit -f \"$file_blocks\"\n"
    "ulimit -t $((4 * whole_seconds + 1))\n"
    "ulimit -S -s \"$stack_kilobytes\" || ulimit -S -s \"$(ulimit -H -s)\"\n"

    /* Without these, .NET maps a file that is past the limit, and AddressSanitizer on a Mac writes
     * a warning in every run. */
    "export DOTNET_EnableWriteXorExecute=0\n"
    "export MallocNanoZone=0\n"

    /* AddressSanitizer is to pass over a leak, and to give the line of a failed assertion. */
    "sanitizer_options=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1\n"
    "export ASAN_OPTIONS=\"$sanitizer_options:$ASAN_OPTIONS\"\n"

    /* With a slash in its name, a broken link or the like counts too. */
    "is_path() {\n"
    "    case $1 in\n"
    "    */*) [ -e \"$1\" ] || [ -h \"$1\" ] ;;\n"
    "    *) [ -f \"$1\" ] ;;\n"
    "    esac\n"
    "}\n"

    /* What runs in the build folder keeps its temporary files there, speaks English, and does not
     * get the user's own variables for its language or the sanitizers. Those list the calls that
     * led to a mistake, but not to each allocation, which is slow. They pass over a `delete` that
     * should be `delete[]`, which harms no answer. */
    "shell_code=''\n"
    "if [ \"$build_folder\" ]; then\n"
    "    export LANGUAGE=C\n"
    "    any_delete=alloc_dealloc_mismatch=0:new_delete_type_mismatch=0\n"
    "    export ASAN_OPTIONS=\"$sanitizer_options:malloc_context_size=0:$any_delete\"\n"
    "    export UBSAN_OPTIONS=print_stacktrace=1 LSAN_OPTIONS=\n"
    "    for dropped_name in CDPATH $dropped_variables; do unset \"$dropped_name\"; done\n"
    "    enter='cd -P -- \"$1\" && export TMPDIR=\"$PWD\"'\n"
    "    set -- sh -c \"$enter && exec $tested_command\" sh \"$build_folder\"\n"

    /* A COMMAND that names a file is that file, whatever its name holds. Any other is shell code,
     * where the leading space keeps sh from taking it for an option. */
    "elif is_path \"$tested_command\"; then\n"
    "    set -- sh -c 'exec \"$@\"' sh \"$tested_command\"\n"
    "else\n"
    "    shell_code=\" $tested_command\"\n"
    "    set -- sh -c \"$shell_code\"\n"
    "fi\n"

    /* Start it in a process group of its own, which Ctrl-C does not reach. Without exec, yash may
     * fork twice, and $! would not be the process to stop. */
    "is_called_off=''\n"
    "trap 'is_called_off=yes' INT TERM HUP QUIT PIPE\n"
    "if command -v setsid >/dev/null; then\n"
    "    set -- setsid \"$@\"\n"
    "else\n"
    "    set -m\n"
    "fi\n"
    "exec \"$@\" <\"$scratch_stem.input\" \\\n"
    "    >>\"$scratch_stem.output\" 2>>\"$scratch_stem.errors\" &\n"
    "tested_process=$!\n"
    "case $- in *m*) set +m ;; esac\n"
    "echo \"$tested_process\"\n"

    "[ \"$is_called_off\" ] || wait \"$tested_process\"\n"
    "exit_status=$?\n"

    /* Just after the start there is no group yet, so the process is stopped by its own number. */
    "if [ \"$is_called_off\" ]; then\n"
    "    send_signal KILL \"$tested_process\"\n"
    "    send_signal KILL \"-$tested_process\"\n"
    "    wait\n"
    "    exit\n"
    "fi\n"

    /* Stop whatever the program has left behind. */
    "send_signal KILL \"-$tested_process\"\n"

    /* ksh93 and yash add 256 or 384 to a signal's number, where the others add 128. */
    "[ $exit_status -le 255 ] || exit_status=$((128 + exit_status % 128))\n"

    /* A bad status is not the program's fault if the system has no room for a few more processes.
     * And a COMMAND with a syntax error has never started. */
    "if [ $exit_status != 0 ]; then\n"
    "    : | : | : | : | : | : | : | : || exit\n"
    "    printf '%s\\n' \"$shell_code\" | sh -n || exit_status=126\n"
    "fi\n"

    /* `times` prints the CPU time that was used, also on a machine that has no `time`. */
    "{ echo $exit_status; times; } >>\"$scratch_stem.status\"\n";

/* Its arguments are the two limits, the scratch files' stem, and the command for the launcher. */
static const char script[] = SEND_SIGNAL
    "whole_seconds=$1\n"
    "most_kilobytes=$2\n"
    "scratch_stem=$3\n"
    "shift 3\n"

    /* Runs a command, but stops it if the launcher is done first. The status is then above 128.
     * Descriptor 3 is the pipe from the launcher, which closes when that is done for any reason.
     * `read` has no -r, which would upset the `wait` of posh. */
    "run_errand() {\n"
    "    exec \"$@\" &\n"
    "    errand=$!\n"
    "    { read _ <&3; send_signal KILL \"$errand\"; } &\n"
    "    listener=$!\n"

    "    wait \"$errand\"\n"
    "    errand_status=$?\n"
    "    if [ $errand_status -le 128 ]; then\n"
    "        send_signal KILL \"$listener\"\n"
    "        wait \"$listener\"\n"
    "    fi\n"
    "    return $errand_status\n"
    "}\n"

    "stop_program() {\n"
    "    send_signal KILL \"-$tested_process\" || send_signal KILL \"$tested_process\"\n"
    "}\n"

    /* Prints the resident size of each of the program's processes, and any further columns. */
    "measure_program() {\n"
    "    run_errand ps -o rss= \"$@\" -p \"$tested_process\" -g \"$tested_process\"\n"
    "}\n"

    /* On Linux, ps also lists a child that has left the group, as `timeout` makes its own do. That
     * one must not go on growing, so it is stopped by the number that ps has just given. */
    "stop_if_too_large() {\n"
    "    while read kilobytes large_process; do\n"
    "        [ \"$kilobytes\" -gt \"$most_kilobytes\" ] || continue\n"
    "        echo \"$kilobytes\"\n"
    "        stop_program\n"
    "        send_signal KILL \"$large_process\"\n"
    "        return\n"
    "    done\n"
    "}\n"

    "watch_memory() {\n"
    "    while run_errand sleep 0.1; do\n"
    "        measure_program -o pid= | stop_if_too_large\n"
    "    done\n"
    "}\n"

    /* The meter misses a process that is killed along with its parent, so ps measures a late group
     * first. */
    "watch_time() {\n"
    "    run_errand sleep \"$whole_seconds\" || return\n"
    "    measure_program\n"
    "    [ $? -gt 128 ] || stop_program\n"
    "}\n"

    /* A command in the background gets no stdin, so the pipe is handed over as descriptor 3. */
    "watchdog() (\n"
    "    trap '' INT TERM HUP QUIT\n"
    "    read tested_process || exit\n"
    "    exec 3<&0\n"

    /* Most runs are over before this first sleep is, and so pay for neither watch. The trap is for
     * a shell that ends because it cannot fork. */
    "    run_errand sleep 0.1\n"
    "    if [ $? -le 128 ]; then\n"
    "        trap stop_program EXIT\n"
    "        watch_memory &\n"
    "        watch_time\n"
    "        trap - EXIT\n"
    "    fi\n"

    /* ksh93 waits only for this half of the pipeline, so this half waits for the other. */
    "    wait\n"
    "    read _ || :\n"
    ")\n"

    /* system() makes `solve` ignore Ctrl-C, so it has to be told. A shell acts on a trap only when
     * the pipeline is over. */
    "trap 'exit 130' INT TERM HUP QUIT\n"
    "exec \"$@\" 2>>\"$scratch_stem.memory\" | watchdog >>\"$scratch_stem.memory\"\n";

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

/* The folder comes from its variable, so that its name is never read as code. */
static Phrase scratch_word(const char *name) {
    return phrase("\"${TMPDIR:-/tmp}/%s\"", name);
}

/* On every Unix, the low bits of system()'s result are the signal that the shell died of, and the
 * byte above them is its exit status. */
static bool was_interrupted(int result) {
    if (result == -1) return false;
    return (result & 0x7f) != 0 || result >> 8 == 130;
}

/* Runs a line of shell code, apart from the user's terminal. True if it ends well. */
static bool run_line(const char *line) {
    /* If Ctrl-Z stops the child of system() before its exec, no key can wake either of us. */
    signal(SIGTSTP, SIG_IGN);

    /* bash takes options such as errexit from SHELLOPTS, and lets nobody unset that variable. */
    char *const whole = allocate(strlen(line) + ROOM_FOR_THE_REST, 1);
    sprintf(whole, "{ command unset SHELLOPTS || export -n SHELLOPTS; %s; } <>/dev/null >&0 2>&0",
            line);
    const int result = system(whole);
    free(whole);

    if (was_interrupted(result)) raise(SIGINT);
    return result == 0;
}

/* The caller frees the line. */
static char *line_for_run(const char *command, RunSettings settings, RunFiles files) {
    enum { BLOCKS_IN_A_MIB = 2048 };
    const char *const dropped = settings.dropped_variables ? settings.dropped_variables : "";
    const size_t text_length = sizeof script + sizeof launcher + strlen(command) + strlen(dropped);
    char *const line = allocate(4 * text_length + ROOM_FOR_THE_REST, 1);

    const uint32_t whole_seconds = rounded_up(settings.time_limit);
    const Phrase stem = scratch_word(files.stem);
    const Phrase folder =
        files.build_folder[0] != '\0' ? scratch_word(files.build_folder) : phrase("''");

    char *at = line + sprintf(line, "exec sh -c");
    at = put_word(at, script);
    at += sprintf(at, " sh %" PRIu32, whole_seconds);
    at += sprintf(at, " %" PRIu32 " %s", settings.stop_mb * 1024, stem.text);

    at += sprintf(at, " %s sh -c", settings.meter.command);
    at = put_word(at, launcher);
    at = put_word(at, "sh");
    at = put_word(at, command);
    at += sprintf(at, " %s %" PRIu32, stem.text, whole_seconds);
    at += sprintf(at, " %" PRIu32, settings.stack_mb * 1024);
    at += sprintf(at, " %" PRIu32, settings.file_mib * BLOCKS_IN_A_MIB);
    at += sprintf(at, " %s", folder.text);
    put_word(at, dropped);
    return line;
}

/* Adds up what `times` printed, such as "0m0.00s 0m0.01s 0m1.60s 0m0.02s". */
static double sum_of_times(char *text) {
    /* Some shells write a decimal comma where the user's language has one. */
    for (char *comma = strchr(text, ','); comma; comma = strchr(comma, ',')) *comma = '.';

    double seconds = 0;
    while (true) {
        const double minutes = strtod(text, &text);
        if (*text != 'm') return seconds;

        seconds += 60 * minutes + strtod(text + 1, &text);
        if (*text == 's') text++;
    }
}

/* False unless the first line is a number. */
static bool read_finish(const char *status_path, Finish *finish) {
    const Capture written = capture_read_path(status_path);
    const size_t digits = strspn(written.bytes, "0123456789");
    const bool has_status = digits > 0 && written.bytes[digits] == '\n';

    finish->status = (uint32_t)strtoul(written.bytes, NULL, 10);
    finish->cpu_seconds = sum_of_times(written.bytes + digits);
    free(written.bytes);
    return has_status;
}

bool platform_run(const char *command, RunSettings settings, RunFiles files, Finish *finish,
                  Failure *failure) {
    char *const line = line_for_run(command, settings, files);
    const bool has_run = run_line(line);
    free(line);

    if (!has_run || size_of_file(files.status_path) == 0) {
        return fail(failure, "the shell could not run COMMAND; it needs setsid or job control, "
                             "and room for more processes (see ulimit -u)");
    }
    if (!read_finish(files.status_path, finish)) {
        return fail(failure, "cannot tell how COMMAND ended, because a scratch file in TMPDIR was "
                             "changed while it ran");
    }
    return true;
}

bool platform_make_folder(const char *name) {
    const Phrase folder = scratch_word(name);
    return run_line(
        phrase("mkdir -m 700 -- %s && unset CDPATH && cd -- %s && pwd -P >" FILE_WITH_PATH,
               folder.text, folder.text)
            .text);
}

/* A further Ctrl-C can stop the shell only before its trap, so a few tries are enough. */
void platform_remove_folder(const char *name) {
    enum { TRIES = 5 };
    const Phrase line = phrase("trap '' INT TERM HUP QUIT; rm -rf -- %s", scratch_word(name).text);

    for (size_t i = 0; i < TRIES; i++) {
        if (run_line(line.text)) return;
    }
}

/* `rm` removes the link, and never what it leads to. */
bool platform_share_folder(const char *path, const char *build_folder, const char *name) {
    char *const line = allocate(4 * strlen(path) + ROOM_FOR_THE_REST, 1);
    char *const at = put_word(line + sprintf(line, "set --"), path);
    sprintf(at, "; ln -s -- \"%s$1\" %s/%s", path[0] == '/' ? "" : "$PWD/",
            scratch_word(build_folder).text, name);

    const bool is_shared = run_line(line);
    free(line);
    return is_shared;
}

bool platform_has_run_bit(const char *path) {
    char *const line = allocate(4 * strlen(path) + ROOM_FOR_THE_REST, 1);
    put_word(line + sprintf(line, "test -x"), path);

    const bool has_run_bit = run_line(line);
    free(line);
    return has_run_bit;
}

#endif
