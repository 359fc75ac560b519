/* Prints the scripts that --test gives to sh, for shellcheck. */
#include "../../src/tester/run_unix.c"

int main(void) {
    return printf("%s%s", script, launcher) < 0;
}
