# shellcheck shell=sh disable=SC2154,SC2016
# Whose processes --test stops: all of the program's, and nobody else's.
. tests/tester.sh
real_ps=$(command -v ps)
mkdir "$scratch/bin"

# fake_ps CODE: a ps that runs this shell code, in which $PS is the real one.
fake_ps() {
    shell_script "$scratch/bin/ps" "$1"
    search_path=$scratch/bin:$PATH
}

# stop_under_mooshak COMMAND [NAME=VALUE...]: a process that outlives the test keeps descriptor 9
# open, so `cat` waits for it.
stop_under_mooshak() {
    command=$1
    shift
    with_test_env PS="$real_ps" "$@" \
        ./solve prev --time-limit "$seconds" --judge mooshak "$one" --test "$command" 9>&1 | cat
}
seconds=60
large='build/tests/support/large forever'
too_large='memory limit: stopped at .*'

if has_tool 5 ps -A -o pgid=; then
    # The stranger leads a group of its own, and each ps says that it holds 3 GB.
    build/tests/support/own_group 9>"$scratch/stranger" &
    stranger=$!
    fake_ps "echo $stranger 3000000 $stranger $stranger"'; exec "$PS" "$@"'
    run stop_under_mooshak 'sleep 0.6; echo -1'
    expect "a stranger's memory does not count" reported 0 'accepted: .*'
    run stop_under_mooshak "$large"
    expect "and is not named in place of the program's" reported 0 "$too_large" '!2929'

    fake_ps 'echo "$*" >>"$SCRATCH/asked"; "$PS" -A -o pid= -o rss= -o pgid=; exit 1'
    run stop_under_mooshak "$large | cat"
    expect "with a Mac's ps, which has no sessions, the group is watched" reported 0 "$too_large"
    expect 'and ps is not asked again in other words' [ "$(sort -u "$scratch/asked" | wc -l)" -eq 1 ]

    wait $stranger
    expect 'the stranger ends by itself' grep -q survived "$scratch/stranger"
    search_path=$PATH
fi

if [ "$(uname)" = Linux ] && has_tool 7 ps -o sid= -p $$; then
    for setting in PS_PERSONALITY=bsd CMD_ENV=old; do
        run stop_under_mooshak "$large | cat" $setting
        expect "$setting does not hide the program" reported 0 "$too_large"
    done

    # Each of these children has a group of its own, as under `timeout`.
    children='build/tests/support/own_group & build/tests/support/own_group &'
    run stop_under_mooshak "$children $large"
    expect 'a stop for memory ends the small processes too' reported 0 "$too_large" '!survived'
    seconds=0.5
    run stop_under_mooshak "$children wait"
    expect 'a stop for time ends every group' reported 0 'time limit: .*' '!survived'
    for signal in INT HUP; do
        run with_test_env build/tests/support/interrupt $signal ./solve prev --time-limit 60 "$one" --test \
            "$children sleep 0.5; echo >&9; wait"
        expect "so does $signal" printed 0 interrupted
    done

    # This ps gives no rows to whoever shares our session, as if a second hang-up had ended it.
    fake_ps "[ \$(\"\$PS\" -o sid= -p \$\$) != $(ps -o sid= -p $$) ] || exit 129"'; exec "$PS" "$@"'
    run with_test_env PS="$real_ps" build/tests/support/interrupt HUP ./solve prev --time-limit 60 "$one" --test \
        "$children sleep 0.5; echo >&9; wait"
    expect 'and the ps that finds them is out of reach of a second one' printed 0 interrupted
fi
expect_no_traces
