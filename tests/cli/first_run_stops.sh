# shellcheck shell=sh disable=SC2154,SC2016
# A first run that is stopped, or is not to be made. Python is a stand-in here, and the real one is
# in tests/real/first_run.sh.
. tests/tester.sh
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH
source_file a.py '# ONLINE_JUDGE'

# first_run_does CODE [SOLVE]: tests a right program, whose first run is the shell CODE.
first_run_does() {
    stand_in python3 "case \$* in syntax-check*) ;; *ONLINE_JUDGE) $1 ;; *) echo -1 ;; esac"
    run with_test_env "${2:-./solve}" prev --time-limit 60 --judge atcoder --test "$here/a.py" "$one"
}

# was_stopped_at LIMIT
was_stopped_at() {
    reported 0 'accepted: .*' "note: the first run, .* gets no input and was stopped at its $1 limit; .*"
}

first_run_does 'exec sleep 9' build/tests/solve-failing
expect 'a first run that never ends is named, and changes no verdict' was_stopped_at time

# Each file has a hole in place of the 1024 MiB, so that the test writes little.
for ending in output errors; do
    lengthen="dd if=/dev/null of=\"\$(echo ../*.$ending)\" bs=1024 2>/dev/null"
    first_run_does "$lengthen seek=1048576; exit 1"
    expect "so is one that fills its $ending" was_stopped_at output
    first_run_does "$lengthen seek=1048575; exit 1"
    expect 'but not one that writes less, and fails by itself' reported 0 'accepted: .*' '!stopped'
done

LARGEST_ALLOCATION=100000000
export LARGEST_ALLOCATION
first_run_does "$lengthen seek=1048576" build/tests/solve-failing
expect 'so large a stderr is not read whole' reported 0 'accepted: .*'

# This ps shows one large process, and only once.
shell_script "$scratch/bin/ps" 'cat "$SCRATCH/rows" && rm "$SCRATCH/rows"'
first_run_does 'echo "$$ 2097153 $$" >"$SCRATCH/row"; mv "$SCRATCH/row" "$SCRATCH/rows"; exec sleep 9'
expect 'one that takes too much memory is named' was_stopped_at memory
rm "$scratch/bin/ps"

: >"$scratch/calls"
stand_in python3 'case $1 in syntax-check) echo "$2:1: error: too new" ;; esac'
run_tester_here a.py "$one" --judge atcoder
expect 'a file with too new a syntax is rejected' reported 1 'compile error: a.py:1: error: too new .*' \
    '!^build' '!first run'
expect 'and gets no first run' [ "$(grep -c ONLINE_JUDGE "$scratch/calls")" = 0 ]
expect_no_traces
