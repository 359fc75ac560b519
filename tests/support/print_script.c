/* Prints the script that --test gives to sh, for shellcheck. */
#include "../../src/tester/run_unix.c"

int main(void) {
    return fputs(script, stdout) == EOF;
}
