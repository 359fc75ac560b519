# shellcheck shell=sh disable=SC2154,SC2016
# Right programs that a judge accepts, and the limits that --test gives them.
. tests/tester.sh

# once CODE: a right COMMAND for $one, which also runs CODE the first time.
once() {
    rm -f "$scratch/warm"
    echo "[ -e \"\$SCRATCH/warm\" ] || { : >\"\$SCRATCH/warm\"; $1; }; echo -1"
}
run_tester prev --time-limit 1 --test "$(once 'sleep 9')" "$one"
expect 'a slow first start is forgiven' reported 0 'accepted: .*'
paused() {
    command=$(once 'kill -s STOP $SOLVE; echo $SOLVE >&9')
    with_test_env sh -c 'SOLVE=$$ exec "$@"' sh ./solve prev --time-limit 1 "$one" --test \
        "$command" 9>&1 >"$scratch/report" |
        { read -r stopped && sleep 1.1 && kill -s CONT "$stopped"; }
    cat "$scratch/report"
}
run paused
expect 'so is a pause, as between Ctrl-Z and fg' reported 0 'accepted: .*'
run with_test_env SLOWDOWN=4 build/tests/solve-failing prev --time-limit 0.5 --test 'sleep 0.6; echo -1' "$one"
expect 'a busy machine stretches the limit' reported 0 'accepted: .*' 'note: the machine was busy.*'
run with_test_env SLOWDOWN=1000 build/tests/solve-failing prev --time-limit 0.5 --test 'sleep 0.6; echo -1' "$one"
expect 'but ten times at most' reported 0 'accepted: .*' \
    'note: the machine was busy, so the time limit was stretched to 5 s'
run with_test_env SLOWDOWN=1000 build/tests/solve-failing prev --time-limit 0.6 --test \
    'build/tests/support/work; echo -1' "$one"
expect 'the work of a stretched run has to fit the real limit' reported 1 'time limit: .*'
run with_test_env SLOWDOWN=1000 build/tests/solve-failing prev --time-limit 0.3 --shape equal --test '
    read -r count; { echo "$count"; cat; } | build/alone/prev | sed "s/ 1 / 0 /"
    if [ "$count" -ge 3 ] && [ -e "$SCRATCH/busy" ]; then sleep 0.35; fi
    if [ "$count" -ge 3 ]; then : >"$SCRATCH/busy"; fi'
expect 'a machine that gets busy does not keep an input from being shrunk' reported 1 \
    'input        3 / 1 1 1' '!ended differently'
run_tester prev --time-limit 0.02 --test 'sleep 0.3; echo -1' "$one"
expect 'a program that sleeps past the limit fails, though it ends by itself' reported 1 'time limit: .*'

# The sleep stands for a crash reporter, which holds the program after its crash.
run_tester prev --time-limit 0.3 --test 'sleep 0.4; kill -s SEGV $$' "$one"
expect 'a crash that is held past the limit is still a crash' reported 1 'runtime error: segmentation fault .*'
run_tester prev --time-limit 0.6 --test 'build/tests/support/work; kill -s SEGV $$' "$one"
expect 'but not one that comes after too much work' reported 1 'time limit: .*'
if [ "$(uname)" = Linux ] && has_tool 2 prlimit --core=1 true; then
    core_limit='awk "/core file/ { print \$5 }" /proc/self/limits'
    run_tester prev --test "$core_limit" "$one"
    expect 'a core limit of 1 byte keeps the reporter away' reported 1 'your output  1'

    mkdir "$scratch/bin"
    stand_in prlimit 'exit 1'
    run prlimit --core=4096 env PATH="$scratch/bin:$PATH" SCRATCH="$scratch" ./solve prev --test "$core_limit" "$one"
    expect 'with no prlimit, it is 0' reported 1 'your output  0'
fi

run_tester prev --test 'build/tests/support/deep && echo -1' "$one"
expect 'prev may use 16 MB of stack' reported 0 'accepted: .*'
run_tester inverse --test 'ulimit -s' "$one"
expect 'inverse gets a stack of 8 MB' reported 1 'your output  8192'
run with_test_env sh -c \
    'ulimit -S -s 9000 && ulimit -H -s 20000 && exec "$@"' sh ./solve mex --minimum --test \
    'ulimit -s' samples/mex/only-n.in
expect 'the stack is the most that is allowed' reported 1 'your output  20000'
run with_test_env sh -c \
    'ulimit -s 20480 && exec "$@"' sh ./solve prev --judge atcoder --time-limit 60 --test 'kill -s SEGV $$' "$one"
expect 'and the report gives that size' reported 1 'AtCoder: .*, 20 MB of stack, .*' \
    'note: .*; the program had 20 MB of stack' '!256 MB'
run_tester prev --time-limit 10.5 --test 'ulimit -t' "$one"
expect 'CPU time is limited, for a child that escapes' reported 1 'your output  45'
run_tester prev --test '[ "$DOTNET_EnableWriteXorExecute" = 0 ] && echo -1' "$one"
expect '.NET is told to map no huge file' reported 0 'accepted: .*'
run_tester prev --test '[ "$MallocNanoZone" = 0 ] && echo -1' "$one"
expect 'a Mac is told not to warn under ASan' reported 0 'accepted: .*'

cat >"$scratch/leak.c" <<'END'
#include <stdlib.h>
void *volatile kept;
int main(void) { for (int i = 0; i < 9; i++) kept = malloc(99); }
END
if cc -fsanitize=address "$scratch/leak.c" -o "$scratch/leak" 2>/dev/null && "$scratch/leak" 2>&1 |
    grep -q 'detected memory leaks'; then
    run_tester prev --test '"$SCRATCH/leak" && echo -1' "$one"
    expect 'a leak is no error' reported 0 'accepted: .*'
    run with_test_env ASAN_OPTIONS=detect_leaks=1 ./solve prev --time-limit 60 --test \
        '"$SCRATCH/leak" && echo -1' "$one"
    expect "the user's own ASAN_OPTIONS win" reported 1 'runtime error: .*'
elif [ "$(uname)" = Linux ]; then
    skipped=$((skipped + 2))
fi

# A link stands in for a child that keeps the first run's stdout open.
run_tester prev "$one" "$one" --test 'echo -1
    if [ -e "$SCRATCH/old" ]; then echo 9 >>"$SCRATCH/old"; else ln "$TMPDIR"/*/*.output "$SCRATCH/old"; fi'
expect 'what is written to the files of one run does not reach the next' reported 0 'accepted: 2 cases.*'

run env TMPDIR=nowhere ./solve prev --test true
expect '--test with nowhere to write' gave_no_verdict 'nowhere: cannot write a scratch file: No such file.*'
if [ -c /dev/full ]; then
    run_tester prev --test 'ln -f -s /dev/full "$TMPDIR"/*/*.input' "$one"
    expect 'a folder that fills up during a run gives no verdict' \
        gave_no_verdict '.*: cannot write a scratch file: No space left.*'
fi
expect_no_traces
