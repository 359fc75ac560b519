# shellcheck shell=sh disable=SC2154,SC2016
# The rarer builds of C and C++, in which the real gcc cannot use its sanitizers or cannot finish.
. tests/mistakes.sh
CC=gcc CXX=g++
export CC CXX

if has_tool 3 g++ --version; then
    shell_script "$here/mingw" 'case $* in *=address*) exit 1 ;; esac; exec g++ "$@"'
    CXX=./mingw
    program a.cpp '#include <vector>' 'std::vector<int> v(x); v.reserve(9); volatile int unused = v[x];'
    passes_with 'a bad v[i] with no sanitizers' a.cpp 'index.* out of range'
    program a.cpp 'int last[5];' 'volatile int unused = last[x];'
    expect 'a bad index is found with no sanitizers, which are said to be missing' reported 0 \
        'check        a.cpp: .*' 'note: the sanitizers did not run, .*' 'accepted: .*; but a.cpp .* index out of range.*'

    # The compiler meets the limit on a file, which is set low here so that the test writes little.
    shell_script "$here/mingw" 'ulimit -f 4096; exec g++ "$@"'
    program a.cpp 'int last[1000000001] = {1};' 'scanf("%d", &last[x]);'
    expect 'an array too large to write is named' reported 1 '!bug report' \
        'compile error: an array in a.cpp is too large, 0 of 1 passed'
    CXX=g++
fi

if has_tool 2 sanitizers_work; then
    program a.cpp '#include <algorithm>\nstruct S { static const int NONE = -1; };' 'x = std::max(S::NONE, n);'
    expect 'a file that links only with -O2 is not checked' reported 0 'note: the sanitizers did not run, .* links only .*'
    source_file a.c '#include <stdio.h>\nint main(void) { return puts("-1") < 0; }'
    run in_here LD_PRELOAD=libm.so.6 ASAN_OPTIONS=verify_asan_link_order=0 ./solve prev --time-limit 60 --test a.c "$one"
    ! is_gcc || expect 'nor is one under LD_PRELOAD' reported 0 'note: the sanitizers did not finish, .*'
fi
expect_no_traces
