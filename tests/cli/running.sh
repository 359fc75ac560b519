# shellcheck shell=sh disable=SC2154,SC2016
# How --test starts and stops a program: safely, and as fairly as a judge.
. tests/tester.sh

# A child that outlives its run says so on descriptor 9, and `cat` waits until none is left.
survivor='(sleep 9; echo survived >&9) &'
with_witness() {
    { with_test_env ./solve prev "$one" "$@" 9>&1 || echo "status $?"; } | cat
}

stops_programs() {
    run with_witness --time-limit 0.2 --test "$survivor trap '' TERM; while :; do :; done"
    expect "$1, a spinning program and its child are stopped" \
        reported 0 'time limit: .*, 0 of 1 passed' 'status 1' '!survived'
    run with_witness --time-limit=.2 --test 'sleep 9; echo survived >&9'
    expect "$1, a sleeping program is stopped" reported 0 'time limit: .*, 0 of 1 passed' 'status 1' '!survived'
    run with_witness --time-limit 60 --test "$survivor exit 124"
    expect "$1, a child is stopped when its parent ends" reported 0 'runtime error: exit status 124' '!survived'
    run with_witness --time-limit 0.2 --test build/tests/support/own_group
    expect "$1, a program that makes a group of its own is stopped" reported 0 'time limit: .*' '!survived'
    for signal in INT HUP; do
        run with_test_env build/tests/support/interrupt $signal ./solve prev --time-limit 60 --test \
            "$survivor echo >&9; wait"
        expect "$1, $signal leaves no verdict and no process" printed 0 interrupted
    done
    expect_no_traces
}
stops_programs 'With the usual tools'
if command -v bash >/dev/null; then
    search_path=$scratch/bin
    mkdir "$search_path"
    ln -s "$(command -v bash)" "$search_path/sh"
    for tool in sleep mkdir rm; do ln -s "$(command -v $tool)" "$search_path"; done
    stops_programs 'Without setsid'
    rm "$search_path/sleep"
    run_tester prev --test 'i=0; while [ $((i += 1)) -lt 9999 ]; do :; done; echo -1' "$one"
    expect 'a watchdog that cannot sleep stops nothing' reported 0 'accepted: .*'
    search_path=$PATH
else
    skipped=$((skipped + 8))
fi

# The program overwrites or removes the files that it shares with --test.
run with_witness --time-limit 60 --test "$survivor"' for file in "$TMPDIR"/*/run-*; do echo 0 >"$file"; done'
expect 'a program that overwrites the scratch files is stopped as any other' \
    reported 0 'wrong answer: .*' '!survived'
run with_witness --time-limit 60 --test "$survivor"' rm -r "$TMPDIR"/*'
expect 'so is one that removes them, which gets no verdict' [ "$(cat "$out")" = 'status 3' ]

for text in x '' 0x; do
    run_tester prev "$one" --test "echo -1; echo '$text' | tee \"\$TMPDIR\"/*/*.status >/dev/null; exit 1"
    expect "a status of '$text' gives no verdict" gave_no_verdict 'cannot tell how COMMAND ended, .*'
done

run with_test_env build/tests/support/interrupt TSTP \
    ./solve prev --time-limit 60 --test 'echo >&9; sleep 0.2; echo -1' "$one"
expect 'Ctrl-Z is ignored' reported 0 'accepted: .*' '!paused'

if command -v bash >/dev/null; then
    mkdir "$scratch/bash"
    ln -s "$(command -v bash)" "$scratch/bash/sh"
    for option in monitor errexit nounset xtrace; do
        run with_test_env PATH="$scratch/bash:$PATH" SHELLOPTS=$option \
            ./solve prev --time-limit 60 --test 'false; sleep 0.1; echo -1$UNSET' "$one"
        expect "with bash as sh, SHELLOPTS=$option does no harm" reported 0 'accepted: .*' '!stderr'
    done
fi

run with_test_env sh -c 'trap "" HUP; SOLVE=$$ exec "$@"' sh ./solve prev --time-limit 60 --test \
    'kill -s HUP $SOLVE; echo -1' "$one"
expect 'a hang-up that was ignored stays ignored' reported 0 'accepted: .*'
expect_no_traces
