# shellcheck shell=sh disable=SC2154,SC2016
# Which numbers --test gives to `kill`. A wrong one can end every process of the user, so here
# `kill` only writes down its arguments.
. tests/tester.sh

# A stand-in for sh keeps the two scripts that --test runs, and puts $PRELUDE in front of them.
mkdir "$scratch/bin"
cat >"$scratch/bin/sh" <<'END'
#!/bin/sh
case $2 in *send_signal*) ;; *) echo "$*" >>"$SCRATCH/other_shells"; exec /bin/sh "$@" ;; esac
script=$2
shift 2
printf '%s\n' "$script" >>"$SCRATCH/scripts"
exec /bin/sh -c "$PRELUDE
$script" "$@"
END
chmod +x "$scratch/bin/sh"
search_path=$scratch/bin:$PATH

# with_prelude CODE COMMAND
with_prelude() {
    run with_test_env PRELUDE="$1" ./solve prev --time-limit 60 --test "$2" "$one"
}

# Only exec passes over a function, and only with exec is $! sure to be the process to stop.
with_prelude 'setsid() { : >"$SCRATCH/forked"; command setsid "$@"; }
    sleep() { : >"$SCRATCH/forked"; command sleep "$@"; }' 'echo -1'
expect 'the stand-in for sh runs the scripts' reported 0 'accepted: .*'
expect 'what is to be stopped is started with exec' [ ! -e "$scratch/forked" ]

run with_test_env PRELUDE='' ./solve prev --time-limit 60 --test "$right" "$one" "$one" "$one"
expect 'a built program gets a shell of its own only until it has started' \
    [ "$status $(grep -c "$right" "$scratch/other_shells")" = '0 1' ]

run sh -c 'grep kill "$0" | sort -u | wc -l | tr -d " "' "$scratch/scripts"
expect 'the scripts call kill in one place' printed 0 1

sed -n '/^send_signal() {/,/^}/p' "$scratch/scripts" >"$scratch/send_signal.sh"
record_kills() (
    # shellcheck disable=SC2317 # send_signal calls it.
    kill() { printf '[%s]' "$@" && echo; }
    # shellcheck disable=SC1091 # It has just been written.
    . "$scratch/send_signal.sh"
    for number; do send_signal KILL "$number"; done
)
run record_kills '' - 0 -0 1 -1 01 -01 +1 --1 ' 1' '5 -1' 5x %1 '*' 2 -10800
expect 'only an integer above 1 is signalled, and a group follows --' \
    printed 0 '[-s][KILL][--][2]\n[-s][KILL][--][-10800]'

sed -n '/^list_program() {/,/^}/p' "$scratch/scripts" >"$scratch/list_program.sh"
# list_as_on_a_mac NUMBER: what is found for that process, where the rows have no session.
# shellcheck disable=SC1091,SC2034,SC2317 # The function has just been written, and uses both names.
list_as_on_a_mac() (
    ps() { printf '500 900 500\n610 9000 610\n'; }
    tested_process=$1
    . "$scratch/list_program.sh"
    list_program
    echo "$total_kb [$other_groups]"
)
run list_as_on_a_mac 500
expect "only the program's rows are listed" printed 0 '900 []'
run list_as_on_a_mac ''
expect 'and with no number, none is' printed 0 '0 []'

# Limits on processes do not bind root, so here a shell ends where its fork would have failed.
with_prelude 'wait() { exit 2; }' 'echo -1'
expect 'a shell that gives up is not blamed on the program' gave_no_verdict '.* ulimit -u.*'
expect_no_traces
