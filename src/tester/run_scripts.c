/* On Unix a program is run by sh, which can set its limits and stop it where standard C cannot.
 * These processes take part in a run, each below the one that starts it:
 *
 *     the outer script          waits for the two halves of a pipeline
 *         the meter
 *             the launcher      sets the limits, writes down the status, and acts on Ctrl-C
 *                 COMMAND       leads a process group, and with setsid a session too
 *         the watchdog          stops the program if it is late
 *             an errand         sleeps, or lists the processes
 *             the listener      stops the errand when the launcher is done
 *             the memory watch  stops the program if it is too large, with errands of its own
 *
 * A child starts in the group and the session of its parent. It may make a group of its own, as
 * `timeout` does, but that group is still in the session. One `kill` stops a whole group, so to
 * stop the program is to stop each group in its session.
 *
 * The number of a process is given to another once the process has ended and its parent has
 * collected it. So no number is kept in a file, and one from `ps` is used at once or not at all.
 *
 * A wrong `kill` can end every process of yours. Read tests/README.md before you change this. */
#include "run_scripts.h"

#include "run_platform.h"

/* Both scripts start with the three functions below. */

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

/* Finds the program's processes, and sets four variables. Its argument, if any, starts `ps`.
 *
 * Each `ps` has its own idea of which processes an option selects. So all are listed, and a row
 * counts only if its own columns name the tested process. If that is number 500:
 *
 *     process   KB   group   session
 *         500  900     500       500    COMMAND
 *         501  800     501       500    `timeout`, in another group
 *         502 7000     501       500    its child
 *         610 9000     610       340    a stranger
 *
 * gives largest_kb=7000, total_kb=8700, processes=' 500 501 502' and other_groups=' 501 501'.
 *
 * The variables that are unset would change how `ps` reads its options, or cut its rows short. The
 * `ps` of a Mac has no column for the session, and ends with status 1 once it has printed the
 * others. An empty number would match that empty column. The `ps` of busybox gives sizes such as
 * 12m, and those are left out. */
#define LIST_PROGRAM                                                                               \
    "list_program() {\n"                                                                           \
    "    largest_kb=0 total_kb=0 processes='' other_groups=''\n"                                   \
    "    [ \"$tested_process\" ] || return\n"                                                      \
    "    unset PS_PERSONALITY CMD_ENV I_WANT_A_BROKEN_PS COLUMNS\n"                                \
    "    rows=$(\"$@\" ps -A -o pid= -o rss= -o pgid= -o sid=)\n"                                  \
    "    ps_status=$?\n"                                                                           \
    "    [ $ps_status -le 128 ] || return $ps_status\n"                                            \
    "\n"                                                                                           \
    "    while read process kb group session; do\n"                                                \
    "        case $tested_process in\n"                                                            \
    "        \"$process\" | \"$group\") ;;\n"                                                      \
    "        \"$session\") other_groups=\"$other_groups $group\" ;;\n"                             \
    "        *) continue ;;\n"                                                                     \
    "        esac\n"                                                                               \
    "\n"                                                                                           \
    "        case $kb in *[!0-9]*) continue ;; esac\n"                                             \
    "        processes=\"$processes $process\"\n"                                                  \
    "        total_kb=$((total_kb + kb))\n"                                                        \
    "        [ \"$kb\" -le \"$largest_kb\" ] || largest_kb=$kb\n"                                  \
    "    done <<END\n"                                                                             \
    "$rows\n"                                                                                      \
    "END\n"                                                                                        \
    "}\n"

/* Stops what has just been listed. The tested process goes first, by its own number, because it has
 * no group just after its start, or where sh has neither setsid nor job control. */
#define STOP_PROGRAM                                                                               \
    "stop_program() {\n"                                                                           \
    "    send_signal KILL \"$tested_process\"\n"                                                   \
    "    for group in $tested_process $other_groups; do\n"                                         \
    "        send_signal KILL \"-$group\"\n"                                                       \
    "    done\n"                                                                                   \
    "}\n"

/* Runs COMMAND on the scratch files, and prints its number for the watchdog. The variables have
 * long names, so as not to change one that the user has exported. */
const char launcher_script[] = SEND_SIGNAL LIST_PROGRAM STOP_PROGRAM
    "tested_command=$1\n"
    "scratch_stem=$2\n"
    "whole_seconds=$3\n"
    "stack_kilobytes=$4\n"
    "file_blocks=$5\n"
    "build_folder=$6\n"
    "needs_no_shell=$7\n"

    /* The limits. The one on CPU time is for a child that leaves the session, or that is left
     * behind in a group of its own. */
    "ulimit -f \"$file_blocks\"\n"
    "ulimit -t $((4 * whole_seconds + 1))\n"
    "ulimit -S -s \"$stack_kilobytes\" || ulimit -S -s \"$(ulimit -H -s)\"\n"

    /* Without these, .NET maps a file that is past the limit, and AddressSanitizer on a Mac writes
     * a warning in every run. */
    "export DOTNET_EnableWriteXorExecute=0\n"
    "export MallocNanoZone=0\n"

    /* AddressSanitizer is to pass over a leak, and to give the line of a failed assertion. For a
     * COMMAND, the user's own options come last, and so win. */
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
     * get the user's own options for the sanitizers. Those list the calls that led to a mistake,
     * but not to each allocation, which is slow. They pass over a `delete` that should be
     * `delete[]`, which harms no answer. */
    "shell_code=''\n"
    "if [ \"$build_folder\" ]; then\n"
    "    export LANGUAGE=C\n"
    "    any_delete=alloc_dealloc_mismatch=0:new_delete_type_mismatch=0\n"
    "    export ASAN_OPTIONS=\"$sanitizer_options:malloc_context_size=0:$any_delete\"\n"
    "    export UBSAN_OPTIONS=print_stacktrace=1 LSAN_OPTIONS=\n"

    /* pyenv and its like choose a version by the folder, and that has to be the user's. */
    "    export PYENV_DIR=\"${PYENV_DIR:-$PWD}\"\n"
    "    export RBENV_DIR=\"${RBENV_DIR:-$PWD}\"\n"
    "    export NODENV_DIR=\"${NODENV_DIR:-$PWD}\"\n"
    "    enter='cd -P -- \"$1\" && export TMPDIR=\"$PWD\"'\n"
    "    set -- sh -c \"$enter && exec $tested_command\" sh \"$build_folder\"\n"

    /* run_unix.c tells which programs can do without a shell. */
    "elif [ \"$needs_no_shell\" ]; then\n"
    "    set -- \"$tested_command\"\n"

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

    /* A further Ctrl-C or hang-up must not reach `ps`, which heeds some signals even when it is
     * told to ignore them. No terminal sends one to another session. */
    "if [ \"$is_called_off\" ]; then\n"
    "    trap '' INT TERM HUP QUIT\n"
    "    if command -v setsid >/dev/null; then list_program setsid; else list_program; fi\n"
    "    stop_program\n"
    "    wait\n"
    "    exit\n"
    "fi\n"

    /* Stop what the program has left behind in its group. To list more would slow every run. */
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

/* Starts the launcher, whose command follows the four arguments, and watches the program. */
const char outer_script[] = SEND_SIGNAL LIST_PROGRAM STOP_PROGRAM
    "whole_seconds=$1\n"
    "stop_kilobytes=$2\n"
    "ceiling_kilobytes=$3\n"
    "scratch_stem=$4\n"
    "shift 4\n"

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

    /* Workers that were forked share their pages, which `ps` counts once for each of them. Linux
     * can give each process just its share, as Pss. Where that cannot be read, VmRSS is all of it.
     * Of the rows for one process, the first counts:
     *
     *     /proc/501/smaps_rollup:Pss:    400 kB
     *     /proc/501/status:VmRSS:        800 kB
     *
     * `shares_kb` is left empty on a system that has neither. */
    "add_up_shares() {\n"
    "    set --\n"
    "    for process in $processes; do\n"
    "        set -- \"$@\" \"/proc/$process/smaps_rollup\" \"/proc/$process/status\"\n"
    "    done\n"
    "    rows=$(run_errand grep -e ^Pss: -e ^VmRSS: \"$@\")\n"

    "    shares_kb='' last_folder=''\n"
    "    while read file kb _; do\n"
    "        [ \"${file%/*}\" = \"$last_folder\" ] || shares_kb=$((${shares_kb:-0} + kb))\n"
    "        last_folder=${file%/*}\n"
    "    done <<END\n"
    "$rows\n"
    "END\n"
    "}\n"

    /* The shares are slow to read, so that is done only when the sum would stop the program. The
     * list is old by then, and has to be made again. */
    "measure_program() {\n"
    "    list_program run_errand || return\n"
    "    [ \"$total_kb\" -gt \"$ceiling_kilobytes\" ] || return 0\n"
    "    [ \"$largest_kb\" -le \"$ceiling_kilobytes\" ] || return 0\n"

    "    add_up_shares\n"
    "    list_program run_errand || return\n"
    "    [ \"$shares_kb\" ] || return 0\n"
    "    total_kb=$((shares_kb > largest_kb ? shares_kb : largest_kb))\n"
    "}\n"

    /* The meter misses a process that is killed along with its parent, so its size is noted. */
    "note_sizes_and_stop() {\n"
    "    echo \"" STOP_LABEL " $largest_kb $total_kb\"\n"
    "    stop_program\n"
    "}\n"

    "is_too_large() {\n"
    "    [ \"$largest_kb\" -gt \"$stop_kilobytes\" ] ||\n"
    "        [ \"$total_kb\" -gt \"$ceiling_kilobytes\" ]\n"
    "}\n"

    "watch_memory() {\n"
    "    while run_errand sleep 0.1; do\n"
    "        measure_program\n"
    "        if is_too_large; then note_sizes_and_stop; fi\n"
    "    done\n"
    "}\n"

    /* A late program is stopped even if there is no `ps`. */
    "watch_time() {\n"
    "    run_errand sleep \"$whole_seconds\" || return\n"
    "    measure_program\n"
    "    [ $? -gt 128 ] || note_sizes_and_stop\n"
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
    "        other_groups=''\n"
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
