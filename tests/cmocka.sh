#!/bin/sh
# Finds or installs cmocka. Usage: cmocka.sh flags|found|install
set -eu

# Homebrew on Apple silicon installs where the compiler does not look.
flags() {
    if command -v brew >/dev/null; then
        prefix=$(brew --prefix)
        echo "-I$prefix/include -L$prefix/lib -lcmocka"
    else
        echo -lcmocka
    fi
}

found() {
    mkdir -p build
    printf '#include "../tests/unit/unit.h"\nint main(void) { assert_true(1); return 0; }\n' >build/probe.c
    # shellcheck disable=SC2046,SC2086 # These are lists of arguments.
    ${CC:-cc} ${CPPFLAGS:-} ${CFLAGS:-} ${LDFLAGS:-} build/probe.c $(flags) -o build/probe 2>/dev/null
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_if_missing() {
    if found; then
        echo "cmocka is already installed."
    elif command -v apt-get >/dev/null; then
        as_root apt-get update
        as_root apt-get install -y libcmocka-dev
    elif command -v brew >/dev/null; then
        brew install cmocka
    else
        echo "Install cmocka with your package manager: it is libcmocka-devel on Fedora and" >&2
        echo "openSUSE, cmocka-dev on Alpine, and cmocka on most other systems." >&2
        exit 1
    fi
}

case $1 in
flags) flags ;;
found) found ;;
install) install_if_missing ;;
*) exit 2 ;;
esac
