/* Fills a table of 80 MB, and forks 32 workers that share it. Counted for each, that is over 2 GB.
 * They end after a second, or with any argument, after a minute. */
#define _XOPEN_SOURCE 700

#include <stddef.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WORKERS = 32 };

static volatile char table[80 << 20];

int main(int argc, char **argv) {
    (void)argv;
    for (size_t at = 0; at < sizeof table; at += 1024) table[at] = 1;

    for (size_t i = 0; i < WORKERS; i++) {
        const pid_t worker = fork();
        if (worker < 0) return 1;
        if (worker == 0) return (int)sleep(argc > 1 ? 60 : 1);
    }

    while (wait(NULL) > 0) continue;
    return 0;
}
