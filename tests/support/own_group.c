/* Leaves its process group, as `timeout` does, and says on descriptor 9 if it is not stopped. */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <unistd.h>

int main(void) {
    setpgid(0, 0);
    sleep(9);
    return dprintf(9, "survived\n") < 0;
}
