/* On Unix a program is run by sh, which can set its limits and stop it where standard C cannot.
 * These processes take part in a run, each below the one that starts it:
 *
 *     the outer script          waits for the two halves of a pipeline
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
#include "run_scripts.h"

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
const char launcher_script[] = SEND_SIGNAL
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
const char outer_script[] = SEND_SIGNAL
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
