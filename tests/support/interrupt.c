/* Runs COMMAND as a terminal would, and presses Ctrl-C when it first writes to descriptor 9. Prints
 * whatever else arrives there before the last process that holds it is gone, and how COMMAND ended.
 * Usage: interrupt COMMAND... */
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int ends[2];
    if (argc < 2 || pipe(ends) != 0) return 2;
    const pid_t child = fork();
    if (child == 0) {
        setpgid(0, 0);
        signal(SIGINT, SIG_DFL);
        dup2(ends[1], 9);
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    close(ends[1]);
    char byte = 0;
    if (child < 0) return 2;
    if (read(ends[0], &byte, 1) == 1) kill(-child, SIGINT);
    while (read(ends[0], &byte, 1) == 1) putchar(byte);
    int status = 0;
    waitpid(child, &status, 0);
    puts(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT ? "interrupted" : "not interrupted");
    return 0;
}
