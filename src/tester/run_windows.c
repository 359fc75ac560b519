/* Starts a program through cmd, which can neither set its limits nor stop it. */
#include "run.h"

#ifdef _WIN32

#include <signal.h>
#include <stdlib.h>
#include <string.h>

const Platform platform = {
    .folder_variable = "TEMP",
    .default_folder = ".",
    .searches_here = true,
    .interrupts = (const int[]){SIGINT, SIGBREAK, 0},
    .endings = (const Ending[]){{9009, NEVER_STARTED, NULL},
                                {0xc0000005, BAD_ACCESS, "segmentation fault"},
                                {0xc00000fd, ENDED_PLAINLY, "stack overflow"},
                                {0xc0000094, ENDED_PLAINLY, "division by zero"},
                                {0xc0000409, ENDED_PLAINLY, "abort"},
                                {0}},
};

/* Copies COMMAND, with \ for / in the program's name, since cmd takes ./mine for an option of ".".
 * The copy will stand between quotes, so each quote in it ends or resumes them. Where they have
 * ended, a ^ keeps the outer cmd from acting on an operator that is meant for the inner one. */
static char *put_command(char *at, const char *command) {
    const bool is_file = names_file(command) || names_file(phrase("%s.exe", command).text);
    bool quoted = is_file, in_name = true;
    if (is_file) *at++ = '"';
    for (command += strspn(command, " \t"); *command; command++) {
        quoted ^= *command == '"';
        in_name = in_name && (quoted || *command != ' ');
        if (quoted && strchr("&|<>^", *command)) *at++ = '^';
        *at++ = (char)(in_name && *command == '/' ? '\\' : *command);
    }
    if (is_file) *at++ = '"';
    return at;
}

/* An inner cmd runs COMMAND, so that the redirections cover all of it. It would end with 1 for an
 * unknown command, so it is told to end with its errorlevel, which is then 9009. `call` and the ^
 * put off reading that until COMMAND is over. The folder stays text by coming from its variable. */
bool platform_run(Run *run, const char *command, RunLimits limits, Failure *failure) {
    (void)limits;
    char line[8192] = "cmd /s /c \"";
    if (strlen(command) > 3900) return fail(failure, "COMMAND is too long for cmd");
    const Phrase files = phrase("%s\\%s", getenv("TEMP") ? "%TEMP%" : ".", run->stem);
    sprintf(put_command(line + strlen(line), command),
            "& call exit %%^errorlevel%%\" <\"%s.0\" >\"%s.1\" 2>\"%s.2\"", files.text, files.text,
            files.text);
    run->ending.status = (uint32_t)system(line);
    if (run->ending.status == 0xc000013a) raise(SIGINT); /* The program was ended by Ctrl-C. */
    return true;
}

#endif
