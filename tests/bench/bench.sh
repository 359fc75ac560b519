#!/bin/sh
# Times solve, the solver file built alone, the floor and, with PROBLEM and PROGRAM, your program.
# `make bench` builds what this needs and then calls it.
set -eu
LC_ALL=C
export LC_ALL
rounds=${ROUNDS:-11} chosen=${PROBLEM:-} program=${PROGRAM:-}
work=build/bench
mkdir -p $work

refuse() {
    echo "bench: $1" >&2
    exit 2
}
# Each folder of samples/ stands for a form: mex-usaco is `mex --usaco`.
forms=$(for folder in samples/*/; do basename "$folder"; done | sed 's/-/ --/')
if [ -z "$chosen" ]; then
    [ -z "$program" ] || refuse 'PROGRAM needs a PROBLEM'
elif ! echo "$forms" | grep -q -x -F -e "$chosen"; then
    refuse "PROBLEM is one of: $(echo "$forms" | paste -s -d , - | sed 's/,/, /g')"
fi
case $rounds in
'' | 0* | *[!0-9]*) refuse 'ROUNDS is a positive integer' ;;
esac

# take NAME COMMAND...: adds a line to NAME's times, or notes why it is out of the race.
take() {
    name=$1
    shift
    [ ! -f "$work/$name.failed" ] || return 0
    if result=$(build/tests/bench/measure 10 $work/input "$work/$name.out" "$@"); then
        echo "$result" >>"$work/$name.times"
    else
        echo "$result" >"$work/$name.failed"
    fi
}

# shellcheck disable=SC2086 # A form is one or two arguments, and PROGRAM may be a command line.
take_round() {
    take solve ./solve $form
    take alone "build/alone/$alone"
    take floor build/tests/bench/floor $(($(wc -c <$work/solve.out)))
    if [ -f "$entrant" ]; then
        take yours "$(dirname "$entrant")/$(basename "$entrant")"
    elif [ -n "$entrant" ]; then
        take yours $entrant
    fi
}

# shellcheck disable=SC2086
check_answer() {
    [ ! -f "$work/$1.failed" ] || return 0
    ./solve $form --ignore-layout --check $work/input "$work/$1.out" >$work/verdict ||
        sed 1q $work/verdict >"$work/$1.failed"
}

median() {
    sort -n | awk '{ sorted[NR] = $1 } END { print (sorted[int((NR + 1) / 2)] + sorted[int(NR / 2) + 1]) / 2 }'
}

# Ratios are taken within each round, where both programs met the same noise.
print_cell() {
    if [ -f "$work/$1.failed" ]; then
        printf ' | %s' "$(cat "$work/$1.failed")"
        status=1
        return
    fi
    printf ' | %7.1f %5.1f %5.1f' "$(median <"$work/$1.times")" \
        "$(paste "$work/$1.times" $work/solve.times | awk '{ printf "%f\n", $1 / $3 }' | median)" \
        "$(cut -d ' ' -f 2 "$work/$1.times" | sort -n | tail -n 1)"
}

# workload PROBLEM SHAPE N
workload() {
    form=${chosen:-$1} alone=$1
    [ "${form% *}" = "$1" ] || return 0
    [ "$form" = "$1" ] || alone=mex-usaco
    ./solve "$1" --generate "$3" --shape "$2" --seed 1 >$work/input
    # A correct solution owes nothing to an input that its judge could not give.
    entrant=$program
    ./solve "$1" --validate $work/input 2>/dev/null || entrant=
    rm -f $work/*.failed
    take_round
    for name in solve alone ${entrant:+yours}; do check_answer "$name"; done
    rm -f $work/*.times
    round=0
    while [ $((round += 1)) -le "$rounds" ]; do take_round; done
    printf '%-7s %-9s %7d' "$@"
    for name in solve alone floor ${entrant:+yours}; do print_cell "$name"; done
    [ "$entrant" = "$program" ] || printf ' | %19s' 'past the limits'
    echo
}

status=0 names="solve alone floor ${program:+yours}"
echo "Medians of $rounds rounds after a warm-up: time, time as a multiple of solve's, peak memory."
printf '%25s' ''
for name in $names; do printf ' | %19s' "$name"; done
printf '\n%-7s %-9s %7s' problem shape N
for name in $names; do printf ' | %7s %5s %5s' ms x MB; done
echo
for size in 200000 2000000; do
    for shape in distinct repeats anti-hash; do workload prev $shape $size; done
done
workload inverse full 1000
workload inverse full 10000
workload inverse cluster 1000000
workload mex random 200000
workload mex random 2000000
exit $status
