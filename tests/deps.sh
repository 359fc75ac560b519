#!/bin/sh
# Finds or installs what the tests need: cmocka, and a `time` that can measure memory.
# Usage: deps.sh cmocka-flags|has-cmocka|has-time|install
set -eu

# Homebrew on Apple silicon installs where the compiler does not look.
cmocka_flags() {
    if command -v brew >/dev/null; then
        prefix=$(brew --prefix)
        echo "-I$prefix/include -L$prefix/lib -lcmocka"
    else
        echo -lcmocka
    fi
}

has_cmocka() {
    mkdir -p build
    printf '#include "../tests/unit/unit.h"\nint main(void) { assert_true(1); return 0; }\n' >build/probe.c
    # shellcheck disable=SC2046,SC2086 # These are lists of arguments.
    ${CC:-cc} ${CPPFLAGS:-} ${CFLAGS:-} ${LDFLAGS:-} build/probe.c $(cmocka_flags) -o build/probe 2>/dev/null
}

# That of GNU, or that of macOS and the BSDs. `env` passes over a shell's own `time`.
has_time() {
    env time --format=%M true 2>/dev/null || env time -l true 2>/dev/null
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_what_is_missing() {
    if has_cmocka && has_time; then
        echo "cmocka and time are already installed."
    elif command -v apt-get >/dev/null; then
        as_root apt-get update
        as_root apt-get install -y libcmocka-dev time
    elif has_cmocka; then
        echo 'To let --test measure memory, install the package "time" with your package manager.'
    elif command -v brew >/dev/null; then
        brew install cmocka
    else
        echo "Install cmocka with your package manager: it is libcmocka-devel on Fedora and" >&2
        echo "openSUSE, cmocka-dev on Alpine, and cmocka on most other systems." >&2
        exit 1
    fi
}

case $1 in
cmocka-flags) cmocka_flags ;;
has-cmocka) has_cmocka ;;
has-time) has_time ;;
install) install_what_is_missing ;;
*) exit 2 ;;
esac
