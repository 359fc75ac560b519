/* Runs COMMAND as a terminal would, and sends it the signal of Ctrl-C, of Ctrl-Z or of a hang-up
 * when it first writes to descriptor 9. Prints whatever else arrives there before the last process
 * that holds it is gone, and how COMMAND ended. Usage: interrupt INT|TSTP|HUP COMMAND... */
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int signal_named(const char *name) {
    if (strcmp(name, "HUP") == 0) return SIGHUP;
    if (strcmp(name, "TSTP") == 0) return SIGTSTP;
    return SIGINT;
}

int main(int argc, char **argv) {
    int ends[2];
    if (argc < 3 || pipe(ends) != 0) return 2;
    const int number = signal_named(argv[1]);

    const pid_t child = fork();
    if (child < 0) return 2;
    if (child == 0) {
        setpgid(0, 0);
        signal(number, SIG_DFL);
        dup2(ends[1], 9);
        execvp(argv[2], argv + 2);
        _exit(127);
    }
    close(ends[1]);

    char byte = 0;
    if (read(ends[0], &byte, 1) == 1) kill(-child, number);

    int status = 0;
    waitpid(child, &status, WUNTRACED);
    if (WIFSTOPPED(status)) {
        puts("paused");
        kill(-child, SIGCONT);
        waitpid(child, &status, 0);
    }

    while (read(ends[0], &byte, 1) == 1) putchar(byte);
    puts(WIFSIGNALED(status) && WTERMSIG(status) == number ? "interrupted" : "not interrupted");
    return 0;
}
