# shellcheck shell=sh disable=SC2154
# Builds each solver file alone under the judges' flags and every language standard, and runs it.
# It needs gcc, g++, clang, tcc and a 32-bit C library.

builds() {
    echo 'gcc -std=c99 -O2 -Wall -fno-tree-ch -DONLINE_JUDGE' # PTA
    echo 'gcc -Wall'                                          # Mooshak
    echo 'g++ -Wall'                                          # Mooshak, as C++
    echo 'gcc -std=c2x -O2 -march=native -Wall -Wextra'       # AtCoder
    echo 'gcc -O2'                                            # USACO
    echo 'gcc -std=c99 -O2 -Wall -fno-asm -march=native'      # Luogu
    echo 'gcc -Wall --std=c99'                                # Hydro
    echo 'tcc -Wall'
    echo "g++ -Wall -O2 -include build/template.h"            # Under a contest template
    for level in -O0 -O2; do
        for compiler in gcc clang; do
            for standard in c99 c11 c17 c2x; do
                echo "$compiler -std=$standard $level -Wall -Wextra -Wpedantic"
            done
            echo "$compiler -m32 $level -Wall -Wextra"
        done
        for compiler in g++ 'clang++ -x c++'; do
            for standard in c++11 c++20; do
                echo "$compiler -std=$standard $level -Wall -Wextra -Wpedantic"
            done
        done
    done
}

# Under the smallest source limit even with CRLF, in plain ASCII, and with no pragma.
is_submittable() {
    [ $(($(wc -c <"$1") + $(wc -l <"$1"))) -le 16000 ] && ! LC_ALL=C grep -q -e '[^ -~]' -e '#pragma' "$1"
}

within_32_mib() (
    # shellcheck disable=SC3045 # Every sh that runs these compilers has -v.
    ulimit -v 32768 && exec "$@"
)

printf '#include <bits/stdc++.h>\nusing namespace std;\n' >build/template.h
builds >"$scratch/builds"
for name in $PASTED; do
    source=$scratch/$name.c program=$scratch/$name
    switch=0 largest=$(largest_n "${name%-*}")
    [ "$name" = mex-usaco ] && switch=1
    sed "s/^#define USACO 0/#define USACO $switch/" "src/${name%-*}.c" >"$source"
    run true
    expect "$name is submittable" is_submittable "$source"
    ./solve "${name%-*}" --generate "$largest" --seed 1 >"$scratch/largest.in"
    # shellcheck disable=SC2046 # A form is one or two arguments.
    ./solve $(form_of "$name") "$scratch/largest.in" >"$scratch/largest.out"

    while read -r build; do
        failed_before=$failed
        rm -f "$program"
        # shellcheck disable=SC2086 # A build is a command with its arguments.
        run $build "$source" -o "$program" -lm
        expect "$name builds without a message" printed_file 0 /dev/null
        try_pasted "$name" "$program"
        cp "$scratch/largest.in" "$in"
        run within_32_mib "$program"
        expect "$name agrees with solve at N = $largest" printed_file 0 "$scratch/largest.out"
        [ "$failed" -eq "$failed_before" ] || echo "Those were built with: $build"
    done <"$scratch/builds"
done
