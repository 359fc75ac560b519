#!/bin/sh
# Measures --test on right and wrong solutions: how many runs it makes, how long it takes, and how
# many times longer that is than the same runs alone.
# `make bench` builds what this needs and then calls it.
# shellcheck disable=SC2016 # These are scripts for another shell.
set -eu
LC_ALL=C
export LC_ALL
work=build/bench

# save_cases PROBLEM COMMAND: keeps each input that the test gives, as cases/1.in and so on.
save_cases() {
    rm -rf $work/cases
    mkdir $work/cases
    : >$work/runs
    save='printf . >>'$work'/runs; case='$work'/cases/$(($(wc -c <'$work'/runs))).in; cat >$case'
    ./solve "$1" --test "$save; $2 <\$case" >$work/report || [ $? -eq 1 ]
}

milliseconds_of() {
    build/tests/bench/measure 120 /dev/null /dev/null "$@" >$work/measured
    cut -d ' ' -f 1 $work/measured
}

# median_of COLUMN
median_of() {
    cut -d ' ' -f "$1" $work/tester.times | sort -n | awk '{ sorted[NR] = $1 } END { print sorted[int((NR + 1) / 2)] }'
}

# row PROBLEM COMMAND [PROGRAM BUILD]: for a source file, the runs alone are its BUILD and then
# those of the PROGRAM that this makes.
row() {
    program=${3:-$2} build=${4:-:}
    save_cases "$1" "$program"
    : >$work/tester.times
    round=0
    while [ $((round += 1)) -le "${ROUNDS:-11}" ]; do
        # A verdict's status is no failure of the benchmark.
        tested=$(milliseconds_of sh -c '"$@"; [ $? -le 1 ]' sh ./solve "$1" --test "$2")
        alone=$(milliseconds_of sh -c "$build"'; for case; do $0 <$case >$case.out; done' "$program" \
            $work/cases/*.in)
        rm $work/cases/*.out
        echo "$tested $alone" | awk '{ printf "%f %f\n", $1 / 1000, $1 / $2 }' >>$work/tester.times
    done
    printf '%-7s %-31s %-13s %4d %8.2f %6.1f\n' "$1" "$2" "$(sed -n '$s/:.*//p' $work/report)" \
        $(($(wc -c <$work/runs))) "$(median_of 1)" "$(median_of 2)"
}

printf '\n%-7s %-31s %-13s %4s %8s %6s\n' problem --test verdict runs seconds x
row prev build/tests/bench/textbook_prev
contest=tests/bench/contest_prev.cpp
build_contest="${CXX:-g++} -std=gnu++2b -O2 $contest -o $work/contest"
if $build_contest 2>/dev/null; then
    row prev $contest $work/contest "$build_contest"
else
    echo "$contest is left out, because it needs g++ 11 or later"
fi
for problem in $PROBLEMS; do
    row "$problem" "build/alone/$problem"
    wrong=tests/wrong/$problem.awk
    [ ! -e "$wrong" ] || row "$problem" "awk -f $wrong"
done
