/* Starts a program through cmd, which can neither set its limits nor stop it. */
#include "run_platform.h"

#ifdef _WIN32

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "words.h"

/* cmd takes a line of up to 8191 characters, and a COMMAND may double in length on the way. */
enum { LINE_ROOM = 8192, LONGEST_COMMAND = 3900 };

static const uint32_t ended_by_ctrl_c = 0xc000013a;

static const int interrupts[] = {SIGINT, SIGBREAK, 0};

static const Exit exits[] = {
    {9009, NEVER_STARTED, NULL},
    {0xc0000135, LACKS_LIBRARY, "a DLL that it needs was not found"},
    {0xc0000139, LACKS_LIBRARY, "a DLL that it needs is of another version"},
    {0xc000007b, LACKS_LIBRARY, "a DLL that it needs is for another kind of processor"},
    {0xc0000005, BAD_ACCESS, "segmentation fault"},
    {0xc00000fd, PLAIN_EXIT, "stack overflow"},
    {0xc0000094, PLAIN_EXIT, "division by zero"},
    {0xc000001d, ABORTED, "illegal instruction"},
    {0xc0000409, ABORTED, "abort"},
    {3, ABORTED, NULL}, /* In the old C library. A program may also return 3, so it has no name. */
    {0},
};

static const char *const no_meters[] = {NULL};

const Platform platform = {
    .folder_variable = "TEMP",
    .default_folder = ".",
    .mode_for_new_file = "wb", /* The old C library knows no "x", but TEMP is the user's own. */
    .searches_here = true,
    .has_run_bits = false,
    .measures_cpu_time = false,
    .writes_crlf = true,
    .first_folder = "",
    .interrupts = interrupts,
    .exits = exits,
    .stack_query = NULL,
    .meters = no_meters,
    .advice_on_meter = "that needs GNU time, which on Windows you can install under WSL",
};

static bool names_program(const char *command) {
    return is_file(command) || is_file(phrase("%s.exe", command).text);
}

/* Copies COMMAND, and returns the end of the copy. Two things change on the way:
 * - In the program's name / becomes \, since cmd takes ./mine for "." with the option /mine.
 * - The copy will stand between quotes. So what COMMAND has in quotes is outside them for the outer
 *   cmd, which would act on an operator there. A ^ before the operator prevents that. */
static char *put_command(char *at, const char *command, bool is_one_name) {
    if (is_one_name) *at++ = '"';

    bool in_quotes = is_one_name;
    bool in_name = true;
    for (const char *next = command + strspn(command, " \t"); *next; next++) {
        char character = *next;
        if (character == '"') in_quotes = !in_quotes;
        if (character == ' ' && !in_quotes) in_name = false;

        if (in_name && character == '/') character = '\\';
        if (in_quotes && strchr("&|<>^", character)) *at++ = '^';
        *at++ = character;
    }

    if (is_one_name) *at++ = '"';
    return at;
}

/* The start of the path comes from its variable, so that it is never read as code. */
static Phrase scratch_word(const char *name) {
    return phrase("\"%s\\%s\"", getenv("TEMP") ? "%TEMP%" : ".", name);
}

static Phrase build_folder_word(const char *folder) {
    return scratch_word(phrase("%s\\" BUILD_FOLDER, folder).text);
}

/* TEMP may be a relative path, which would not lead to the file from the build folder. */
static Phrase scratch_file(RunFiles files, const char *ending, bool from_build_folder) {
    if (from_build_folder) return phrase("\"..\\%s.%s\"", files.stem, ending);
    return scratch_word(phrase("%s\\%s.%s", files.folder, files.stem, ending).text);
}

bool platform_run(const char *command, RunSettings settings, RunFiles files, Finish *finish,
                  Failure *failure) {
    if (strlen(command) > LONGEST_COMMAND) return fail(failure, "COMMAND is too long for cmd");

    /* system() gives -1 both when it fails and when a program returns -1. A mark tells which. */
    char line[LINE_ROOM];
    char *at = line + sprintf(line, "echo started>%s& ", scratch_file(files, "status", false).text);

    for (const char *rest = settings.dropped_variables; rest && *rest;) {
        const Phrase name = take_word(&rest);
        at += sprintf(at, "set \"%s=\"& ", name.text);
    }
    for (const char *rest = settings.added_variables; rest && *rest;) {
        const Phrase setting = take_word(&rest);
        at += sprintf(at, "set \"%s\"& ", setting.text);
    }

    const bool in_folder = settings.in_build_folder;
    if (in_folder) at += sprintf(at, "cd /d %s&& ", build_folder_word(files.folder).text);

    /* An inner cmd runs COMMAND, so that the redirections cover all of it. It would end with 1 for
     * an unknown command, so it is told to end with its errorlevel, which is then 9009. `call` and
     * the ^ put off reading that until COMMAND is over. /d keeps it from running the user's
     * AutoRun commands, whose output would become part of the answer. */
    at += sprintf(at, "cmd /d /s /c \"");
    at = put_command(at, command, !in_folder && names_program(command));
    at += sprintf(at, "& call exit %%^errorlevel%%\"");

    at += sprintf(at, " <%s", scratch_file(files, "input", in_folder).text);
    at += sprintf(at, " >%s", scratch_file(files, "output", in_folder).text);
    sprintf(at, " 2>%s", scratch_file(files, "errors", in_folder).text);

    *finish = (Finish){.status = (uint32_t)system(line)};
    if (finish->status == ended_by_ctrl_c) raise(SIGINT);

    if (!file_starts_with(files.status_path, "started")) {
        return fail(failure, "cmd could not be started to run COMMAND; check COMSPEC and PATH");
    }
    return true;
}

/* mkdir makes each folder on the way. Its rights are those of TEMP, which is the user's own. */
bool platform_make_folder(const char *folder) {
    const Phrase word = build_folder_word(folder);
    const Phrase line =
        phrase("mkdir %s 2>nul&& cd /d %s&& cd >" FILE_WITH_PATH, word.text, word.text);
    return system(line.text) == 0;
}

void platform_remove_folder(const char *folder) {
    const int result = system(phrase("rmdir /s /q %s 2>nul", scratch_word(folder).text).text);
    (void)result; /* Nothing more can be done about a file that is still in use. */
}

/* Not every user may make a link, so it is a copy. */
bool platform_share_folder(const char *path, const char *folder, const char *name) {
    if (strpbrk(path, "%\"")) return false;

    const Phrase copy = scratch_word(phrase("%s\\" BUILD_FOLDER "\\%s", folder, name).text);
    char line[LINE_ROOM];
    snprintf(line, sizeof line, "xcopy /e /i /q \"%s\" %s >nul 2>&1", path, copy.text);
    return system(line) == 0;
}

bool platform_has_run_bit(const char *path) {
    (void)path;
    return false;
}

#endif
