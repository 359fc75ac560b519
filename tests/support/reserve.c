/* Holds 100 MB for a second, without using any of it. */
#define _XOPEN_SOURCE 700

#include <unistd.h>

static volatile char block[100 << 20];

int main(void) {
    sleep(1);
    return block[0];
}
