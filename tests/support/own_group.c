/* Leaves its process group, as `timeout` does, and says on descriptor 9 if it is not stopped. With
 * any argument, it uses 80 MB of memory first. */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <unistd.h>

static volatile char block[80 << 20];

int main(int argc, char **argv) {
    (void)argv;
    setpgid(0, 0);
    for (size_t at = 0; argc > 1 && at < sizeof block; at += 1024) block[at] = 0;

    sleep(9);
    return dprintf(9, "survived\n") < 0;
}
