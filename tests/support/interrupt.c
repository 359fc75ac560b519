/* Runs COMMAND as a terminal would, and presses Ctrl-C or hangs up when it first writes to
 * descriptor 9. Prints whatever else arrives there before the last process that holds it is gone,
 * and how COMMAND ended. Usage: interrupt INT|HUP COMMAND... */
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int ends[2];
    if (argc < 3 || pipe(ends) != 0) return 2;
    const int number = strcmp(argv[1], "HUP") == 0 ? SIGHUP : SIGINT;
    const pid_t child = fork();
    if (child == 0) {
        setpgid(0, 0);
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        dup2(ends[1], 9);
        execvp(argv[2], argv + 2);
        _exit(127);
    }
    close(ends[1]);
    char byte = 0;
    if (child < 0) return 2;
    if (read(ends[0], &byte, 1) == 1) kill(-child, number);
    while (read(ends[0], &byte, 1) == 1) putchar(byte);
    int status = 0;
    waitpid(child, &status, 0);
    puts(WIFSIGNALED(status) && WTERMSIG(status) == number ? "interrupted" : "not interrupted");
    return 0;
}
