# shellcheck shell=sh disable=SC2154,SC2016
# Mistakes in C and C++ that the output does not show, with the real gcc.
. tests/mistakes.sh

try_mistakes gcc g++

if has_tool 1 sanitizers_work; then
    # The largest N is among the cases that are checked.
    sed 's/^static bool read_solve_and_write.*/char one_short[200000]; & volatile char unused = one_short[count];/' \
        src/prev.c >"$here/short.c"
    run_tester_here short.c --shape sorted
    expect 'a mistake at the largest N is found' reported 0 'the input: ./solve prev --generate 200000 .*' \
        'accepted: 16 cases, .*; but short.c:[0-9]* may fail on a judge: index 200000 out of bounds.*'
fi
expect_no_traces
