/* Runs COMMAND < INPUT > OUTPUT once and prints its milliseconds and peak megabytes.
 * Usage: measure MOST_SECONDS INPUT OUTPUT COMMAND... */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE /* On macOS, _XOPEN_SOURCE alone hides ru_maxrss. */

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double children_peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / 1e6;
#else
    return (double)usage.ru_maxrss * 1024 / 1e6;
#endif
}

int main(int argc, char **argv) {
    if (argc < 5) return 2;
    const unsigned most_seconds = (unsigned)strtoul(argv[1], NULL, 10);
    const int input = open(argv[2], O_RDONLY);
    const int output = open(argv[3], O_WRONLY | O_CREAT | O_TRUNC, 0666);
    const double start = milliseconds();
    const pid_t child = input < 0 || output < 0 ? -1 : fork();
    if (child == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        alarm(most_seconds);
        execvp(argv[4], argv + 4);
        perror("measure: cannot start the program");
        _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("measure");
        return 2;
    }
    const double elapsed = milliseconds() - start;
    if (status == 0) {
        printf("%f %f\n", elapsed, children_peak_megabytes());
    } else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        printf("took over %u s\n", most_seconds);
    } else if (WIFSIGNALED(status)) {
        printf("died of signal %d\n", WTERMSIG(status));
    } else {
        printf("exited with status %d\n", WEXITSTATUS(status));
    }
    return status != 0;
}
