#include "run.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "random.h"
#include "writer.h"

enum { INPUT, OUTPUT, ERRORS, STATUS, FILE_COUNT };

/* The scratch files are FOLDER/STEM.0 and so on. A path is empty until its file is ours. */
static char stem[32], paths[FILE_COUNT][FILENAME_MAX];
static volatile sig_atomic_t interruption;

typedef struct {
    uint32_t status;
    const char *name;
} Death;

static void note_interrupt(int number) {
    signal(number, note_interrupt);
    interruption = number;
}

#ifdef _WIN32

const char run_here[] = "";
static const char folder_variable[] = "TEMP", default_folder[] = ".";
static const int interrupts[] = {SIGINT, SIGBREAK};
static const Death deaths[] = {{0xc0000005, "segmentation fault"},
                               {0xc00000fd, "stack overflow"},
                               {0xc0000094, "division by zero"},
                               {0xc0000409, "abort"}};

/* A second cmd runs COMMAND, so that the redirections cover all of it. COMMAND's own quotes end the
 * first cmd's, so between them a ^ guards each operator. cmd reads the folder from the variable, so
 * that its name stays text. It cannot stop a program. */
static bool run_in_shell(const char *command, double time_limit, Run *run, Failure *failure) {
    (void)time_limit;
    char line[8192] = "cmd /s /c \"";
    if (strlen(command) > 4000) return fail(failure, "COMMAND is too long for cmd");
    char *at = line + strlen(line);
    for (bool exposed = false; *command; *at++ = *command++) {
        exposed ^= *command == '"';
        if (exposed && strchr("&|<>^", *command)) *at++ = '^';
    }
    const Phrase files =
        phrase("%s\\%s", getenv(folder_variable) ? "%TEMP%" : default_folder, stem);
    sprintf(at, "\" <\"%s.0\" >\"%s.1\" 2>\"%s.2\"", files.text, files.text, files.text);
    run->status = (uint32_t)system(line);
    run->not_started = run->status == 9009;
    if (run->status == 0xc000013a) interruption = SIGINT;
    return true;
}

#else

const char run_here[] = "./";
static const char folder_variable[] = "TMPDIR", default_folder[] = "/tmp";
static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static const Death deaths[] = {{128 + SIGSEGV, "segmentation fault"},
                               {128 + SIGABRT, "abort"},
                               {128 + SIGFPE, "division by zero"},
                               {128 + SIGILL, "illegal instruction"},
                               {128 + SIGBUS, "bus error"},
                               {128 + SIGTRAP, "trap"},
                               {128 + SIGKILL, "killed, perhaps for using too much memory"}};

/* $1 is the command, $2 the time limit, $3 the files' stem and $4 the size limit in blocks.
 * The program gets a process group of its own, so that its children can be stopped with it. Ctrl-C
 * does not reach that group, so the script waits in the foreground and passes it on. Busybox's
 * timeout needs setsid to make the group. macOS has no timeout, so there a sleep keeps watch.
 * A group must follow `--`: without it, the kill of procps reads -10800 as -1, every process. */
static const char script[] =
    "trap 'kill -s KILL -- $! -$!; wait; trap - INT; kill -s INT $$' INT TERM HUP QUIT\n"
    "ulimit -c 0; ulimit -f $4\n"
    "if command -v timeout; then\n"
    "  if command -v setsid; then set -- \"$@\" setsid; fi\n"
    "  $5 timeout -s KILL $2 sh -c -- \"$1\" <\"$3.0\" >\"$3.1\" 2>\"$3.2\" &\n"
    "else\n"
    "  set -m\n"
    "  sh -c '(sleep $2; kill -s KILL -- -$$ $$) >/dev/null 2>&1 & exec sh -c -- \"$1\"' \\\n"
    "    sh \"$@\" <\"$3.0\" >\"$3.1\" 2>\"$3.2\" &\n"
    "  set +m\n"
    "fi\n"
    "wait $!; status=$?; kill -s KILL -- -$!\n"
    "if [ $status = 2 ] && ! sh -n -c -- \"$1\"; then status=126; fi\n"
    "echo $status >\"$3.3\"\n";

/* Writes text to stand between single quotes, in up to four times its length. */
static char *put_literally(char *at, const char *text) {
    for (; *text; text++) at += *text == '\'' ? sprintf(at, "'\\''") : sprintf(at, "%c", *text);
    return at;
}

/* The shell reads the folder from the variable, so that its name stays text. Without timeout, the
 * script needs bash, whose `set -m` works with no terminal. */
static char *command_line(const char *command, double time_limit) {
    char *const line = malloc(4 * (sizeof script + strlen(command)) + 512);
    if (!line) return NULL;
    char *at = put_literally(
        line + sprintf(line, "exec </dev/null >/dev/null 2>&1; kill -URG $PPID; set -- '"), script);
    at = put_literally(at + sprintf(at, "' sh '"), command);
    sprintf(at,
            "' %.3f \"${TMPDIR:-/tmp}/%s\" %d\n"
            "if ! command -v timeout && command -v bash; then exec bash --posix -c \"$@\"; fi\n"
            "exec sh -c \"$@\"",
            time_limit, stem, (RUN_OUTPUT_MIB << 20) / 512);
    return line;
}

/* system() makes us ignore Ctrl-C, which would be lost whenever the shell is just ending. So the
 * shell starts by sending an otherwise harmless signal, on which we listen again. */
static void (*volatile on_ctrl_c)(int);
static void listen_again(int number) {
    (void)number;
    signal(SIGINT, on_ctrl_c);
}

/* The program's status comes back in a file, which needs no POSIX header to read. */
static bool run_in_shell(const char *command, double time_limit, Run *run, Failure *failure) {
    char *const line = command_line(command, time_limit);
    if (!line) return fail_for_memory(failure);
    on_ctrl_c = signal(SIGINT, note_interrupt);
    signal(SIGINT, on_ctrl_c);
    signal(SIGURG, listen_again);
    const int ending = system(line);
    free(line);
    /* Before we listen, the shell dies of Ctrl-C, which shows in the low bits. */
    if (ending != -1 && (ending & 0x7f) != 0 && !interruption) interruption = SIGINT;
    char digits[8] = "";
    FILE *const file = ending == 0 ? fopen(paths[STATUS], "r") : NULL;
    const bool reported = file && fgets(digits, sizeof digits, file);
    if (file) fclose(file);
    run->status = (uint32_t)strtoul(digits, NULL, 10);
    run->not_started = run->status == 126 || run->status == 127;
    return reported || fail(failure, "the shell could not run COMMAND and write down its status");
}

#endif

/* A C library with no timespec_get is an old one on Windows, whose clock() is wall-clock time. */
static double wall_clock(void) {
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC)) return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
    return (double)clock() / CLOCKS_PER_SEC;
}

static const char *scratch_folder(void) {
    const char *const folder = getenv(folder_variable);
    return folder && folder[0] ? folder : default_folder;
}

static bool fail_to_write(Failure *failure) {
    *failure = (Failure){.file = scratch_folder()};
    return fail(failure, "cannot write a scratch file: %s; set %s to a folder that can take one",
                strerror(errno), folder_variable);
}

bool run_open(Failure *failure) {
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        if (signal(interrupts[i], note_interrupt) == SIG_IGN) signal(interrupts[i], SIG_IGN);
    }
    snprintf(stem, sizeof stem, "solve-%016" PRIx64, random_seed());
    for (int32_t i = 0; i < FILE_COUNT; i++) {
        char path[FILENAME_MAX];
        const int length = snprintf(path, sizeof path, "%s/%s.%" PRId32, scratch_folder(), stem, i);
        errno = ENAMETOOLONG;
        FILE *file = (size_t)length < sizeof path ? fopen(path, "wbx") : NULL;
#ifdef _WIN32 /* The old C library there knows no "x". TEMP is the user's own folder. */
        if (!file && errno == EINVAL) file = fopen(path, "wb");
#endif
        if (!file) return fail_to_write(failure);
        fclose(file);
        memcpy(paths[i], path, sizeof path);
    }
    return true;
}

bool run_command(const char *command, Integers input, double time_limit, Run *run,
                 Failure *failure) {
    FILE *const file = fopen(paths[INPUT], "wb");
    if (!file) return fail_to_write(failure);
    write_input(file, input);
    const bool written = !ferror(file);
    if (fclose(file) != 0 || !written) return fail_to_write(failure);

    *run = (Run){.output = paths[OUTPUT], .errors = paths[ERRORS]};
    const double start = wall_clock();
    const bool ran = !interruption && run_in_shell(command, time_limit, run, failure);
    run->seconds = wall_clock() - start;
    for (size_t i = 0; i < sizeof deaths / sizeof *deaths; i++) {
        if (run->status == deaths[i].status) run->signal = deaths[i].name;
    }
    return interruption ? fail(failure, "interrupted") : ran;
}

void run_close(void) {
    for (size_t i = 0; i < FILE_COUNT && paths[i][0]; i++) remove(paths[i]);
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        if (signal(interrupts[i], SIG_DFL) == SIG_IGN) signal(interrupts[i], SIG_IGN);
    }
    if (interruption) raise(interruption);
}
