#!/bin/sh
# Counts the runs and the seconds that --test takes on the right and the wrong solutions.
# `make bench` builds what this needs and then calls it.
set -eu
LC_ALL=C
export LC_ALL
work=build/bench

# row PROBLEM PROGRAM
row() {
    rm -f $work/tester.times
    round=0
    while [ $((round += 1)) -le "${ROUNDS:-11}" ]; do
        : >$work/runs
        # shellcheck disable=SC2016 # A verdict's status is no failure of the benchmark.
        build/tests/bench/measure /dev/null $work/report sh -c '"$@"; [ $? -le 1 ]' sh \
            ./solve "$1" --test "printf . >>$work/runs; $2" >>$work/tester.times
    done
    printf '%-7s %-24s %-13s %4d %8.2f\n' "$1" "$2" "$(sed -n '$s/:.*//p' $work/report)" $(($(wc -c <$work/runs))) \
        "$(sort -n $work/tester.times | awk '{ sorted[NR] = $1 } END { print sorted[int((NR + 1) / 2)] / 1000 }')"
}

printf '\n%-7s %-24s %-13s %4s %8s\n' problem --test verdict runs seconds
for problem in $PROBLEMS; do
    row "$problem" "build/alone/$problem"
    for wrong in tests/wrong/"$problem".*; do
        [ ! -e "$wrong" ] || row "$problem" "$wrong"
    done
done
