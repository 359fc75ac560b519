#!/bin/sh
# Formatting, static analysis and strict warnings. `make lint` calls this. It needs cmocka's header.
set -eux

clang-format --dry-run --Werror include/*.h src/*.c src/*/*.[ch] tests/*/*.[ch] tests/*/*.cpp
shellcheck .ci/run tests/*.sh tests/*/*.sh

project='-std=c11 -Iinclude -DSOLVE_LIBRARY'
strict='-O2 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Werror'
mkdir -p build

# shellcheck disable=SC2086 # The flags are lists of arguments.
{
    # The shells that matter all have ulimit's -c, -s and -t, which POSIX adopted late.
    # The scripts read nothing but numbers, so `read` needs no -r.
    # A $ in single quotes is meant for the shell that they start.
    gcc $project tests/support/print_script.c src/tester/run_scripts.c -o build/lint
    for script in outer launcher; do
        build/lint $script | shellcheck --shell sh --exclude SC3045,SC2162,SC2016 -
    done
    for compiler in gcc clang; do
        $compiler $project $strict -D_WIN32 -DSIGBREAK=SIGTERM -ffreestanding -fsyntax-only \
            src/tester/run_windows.c src/tester/languages.c src/io/files.c \
            src/io/shell_word.c src/cli/arguments.c
        for path in -USOLVE_PORTABLE -DSOLVE_PORTABLE; do
            $compiler $project $strict -Wmissing-prototypes $path src/*.c src/*/*.c -o build/lint
        done
        for problem in $PROBLEMS; do
            $compiler -std=c99 $strict src/$problem.c -o build/lint
        done
    done
    # One file a run: version 14 carries the state of va_list from one file into the next.
    for source in src/*.c src/*/*.c tests/*/*.c; do
        clang-tidy --quiet $source -- $project
    done
    clang-tidy --quiet tests/bench/contest_prev.cpp -- -std=c++17
    clang-tidy --quiet src/io/fast_path.c -- $project -DSOLVE_PORTABLE
    for problem in $PROBLEMS; do clang-tidy --quiet src/$problem.c -- -std=c99; done
}
