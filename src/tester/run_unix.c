/* Starts a program through sh, with the scripts of run_scripts.c. */
#include "run_platform.h"

#ifndef _WIN32

#include <inttypes.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "allocate.h"
#include "run_capture.h"
#include "run_scripts.h"
#include "words.h"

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
    {128 + SIGKILL, KILLED, "killed, perhaps for lack of memory"},
    {0},
};

/* The `time` of GNU, then that of macOS and the BSDs. That of busybox, whose figure cannot be
 * trusted, takes -f but neither of these. */
static const char *const meters[] = {"time --format='%M " METER_LABEL "'", "time -l", NULL};

const Platform platform = {
    .folder_variable = "TMPDIR",
    .default_folder = "/tmp",
    .mode_for_new_file = "wbx",
    .searches_here = false,
    .has_run_bits = true,
    .measures_cpu_time = true,
    .writes_crlf = false,
    .first_folder = "\"$OLDPWD\"/",
    .interrupts = interrupts,
    .exits = exits,
    .stack_query = "ulimit -S -s",
    .meters = meters,
    .advice_on_meter = "install GNU time, which most systems have as the package \"time\"",
};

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

/* The start of the path comes from its variable, so that it is never read as code. */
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

/* Shell code that keeps a crash from leaving a core file.
 *
 * Where Linux hands cores to a crash reporter, it ignores a limit of 0, and each crash is slow.
 * Only a limit of exactly 1 byte keeps the reporter away, and `ulimit` cannot set that. So
 * `prlimit` sets it once for `solve` itself, and every run inherits it. */
static const char *limit_on_cores(void) {
    static const char *code = NULL;
    if (!code) code = run_line("prlimit --pid \"$PPID\" --core=1") ? "" : "ulimit -c 0; ";
    return code;
}

/* Shell code for a user who lacks a part of their locale, as can happen over ssh. bash and Perl
 * would warn of that on the program's stderr. Plain C is the last choice, since there Ruby and Java
 * fail on an accent. `solve` only tries each locale, and then goes back to C. */
static const char *choice_of_locale(void) {
    static const char *code = NULL;
    if (!code && setlocale(LC_ALL, "")) code = "";
    if (!code && setlocale(LC_ALL, "C.UTF-8")) code = "export LC_ALL=C.UTF-8; ";
    if (!code) code = "export LC_ALL=C; ";
    setlocale(LC_ALL, "C");
    return code;
}

/* A shell is there to say why a program cannot be started. Once a built one has started, that shell
 * would only slow each run. */
static bool needs_no_shell(const char *command, RunSettings settings) {
    const bool is_plain_path = strchr(command, '/') && command[0] != '-';
    return settings.has_started_before && is_plain_path && is_built_program(command);
}

/* The caller frees the line. */
static char *line_for_run(const char *command, RunSettings settings, RunFiles files) {
    /* The sh of macOS has blocks of twice this size, so there a file may grow twice as large. */
    enum { BLOCKS_IN_A_MIB = 2048 };
    const char *const dropped = settings.dropped_variables ? settings.dropped_variables : "";
    const size_t text_length =
        strlen(outer_script) + strlen(launcher_script) + strlen(command) + strlen(dropped);
    char *const line = allocate(4 * text_length + ROOM_FOR_THE_REST, 1);

    const uint32_t whole_seconds = rounded_up(settings.time_limit);
    const uint32_t stop_mb = settings.stop_mb > 0 ? settings.stop_mb : settings.ceiling_mb;
    const Phrase stem = scratch_word(phrase("%s/%s", files.folder, files.stem).text);
    const Phrase build_folder = scratch_word(phrase("%s/" BUILD_FOLDER, files.folder).text);

    char *at = line + sprintf(line, "%s%s", limit_on_cores(), choice_of_locale());
    if (settings.in_build_folder) at += sprintf(at, "unset CDPATH %s; ", dropped);
    if (settings.added_variables) at += sprintf(at, "export %s; ", settings.added_variables);

    at += sprintf(at, "exec sh -c");
    at = put_word(at, outer_script);
    at += sprintf(at, " sh %" PRIu32, whole_seconds);
    at += sprintf(at, " %" PRIu32, stop_mb * 1024);
    at += sprintf(at, " %" PRIu32 " %s", settings.ceiling_mb * 1024, stem.text);

    at += sprintf(at, " %s sh -c", settings.meter.command);
    at = put_word(at, launcher_script);
    at = put_word(at, "sh");
    at = put_word(at, command);
    at += sprintf(at, " %s %" PRIu32, stem.text, whole_seconds);
    at += sprintf(at, " %" PRIu32, settings.stack_mb * 1024);
    at += sprintf(at, " %" PRIu32, settings.file_mib * BLOCKS_IN_A_MIB);
    at += sprintf(at, " %s", settings.in_build_folder ? build_folder.text : "''");
    put_word(at, needs_no_shell(command, settings) ? "yes" : "");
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

/* The trap makes the shell wait for mkdir after a Ctrl-C. Or else the folder might appear just
 * after we have tried to remove it. */
bool platform_make_folder(const char *folder) {
    const Phrase line = phrase("trap 'exit 130' INT TERM HUP QUIT; unset CDPATH; set -- %s; "
                               "mkdir -m 700 -- \"$1\" \"$1/" BUILD_FOLDER "\" && "
                               "cd -P -- \"$1/" BUILD_FOLDER "\" && pwd -P >" FILE_WITH_PATH,
                               scratch_word(folder).text);
    return run_line(line.text);
}

/* A further Ctrl-C can stop the shell only before its trap, so a few tries are enough. */
void platform_remove_folder(const char *folder) {
    enum { TRIES = 5 };
    const Phrase line =
        phrase("trap '' INT TERM HUP QUIT; rm -rf -- %s", scratch_word(folder).text);

    for (size_t i = 0; i < TRIES; i++) {
        if (run_line(line.text)) return;
    }
}

/* `rm` removes the link, and never what it leads to. */
bool platform_share_folder(const char *path, const char *folder, const char *name) {
    char *const line = allocate(4 * strlen(path) + ROOM_FOR_THE_REST, 1);
    char *const at = put_word(line + sprintf(line, "set --"), path);
    sprintf(at, "; ln -s -- \"%s$1\" %s/" BUILD_FOLDER "/%s", path[0] == '/' ? "" : "$PWD/",
            scratch_word(folder).text, name);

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
