# shellcheck shell=sh disable=SC2154,SC2016
# The folder in which --test keeps its files.
. tests/tester.sh
umask 0
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH
MKDIR=$(command -v mkdir)
export MKDIR TEMPORARY="$odd"

# Prints whatever is not in a folder of mode 700, and so may be open to another user.
shell_script "$scratch/bin/list-open" 'cd "$TEMPORARY" && find . ! -name . \( -type d -perm 700 -prune -o -print \)'
only_lists='list-open; find "$TEMPORARY" -name "*.input" | grep -q . && echo -1'

run_tester prev --test "$only_lists" "$one"
expect "a command's files are private" reported 0 'accepted: .*'
stand_in python3 'exec sh "$1"'
source_file a.py "$only_lists"
run_tester_here a.py "$one"
expect "so are a source's" reported 0 'accepted: .*'
stand_in g++ "$takes_probes"'; echo "a.cpp:1:1: error: [$(list-open)]" >&2; exit 1'
source_file a.cpp ''
run_tester_here a.cpp
expect "and a compiler's words" reported 1 'compile error: .* error: \[\]'

source_file a.py 'find . -name "*.input" -o -name "*.output" -o -name "*.errors"; echo -1'
run_tester_here a.py "$one"
expect "a source's own folder has none of those files" reported 0 'accepted: .*'
run_tester prev --test 'find "$TMPDIR" -name "*.input" >>"$SCRATCH/inputs"; echo -1' "$one" "$one"
expect 'each run has one set, with new names' \
    [ "$(grep -c . "$scratch/inputs") $(sort -u "$scratch/inputs" | grep -c .)" = '2 2' ]

shell_script "$scratch/bin/mkdir" '"$MKDIR" "$@" && list-open >>"$SCRATCH/open"'
run_tester prev --test 'echo -1' "$one"
expect 'the folder is private from the moment that it is made' cmp -s "$scratch/open" /dev/null

# This mkdir has got too far to be stopped.
shell_script "$scratch/bin/mkdir" 'trap "" INT HUP; echo >&9; sleep 0.3; exec "$MKDIR" "$@"'
for signal in INT HUP; do
    run with_test_env build/tests/support/interrupt $signal ./solve prev --test 'echo -1' "$one"
    expect "$signal ends a test while its folder is made" printed 0 interrupted
    expect_no_traces
done

rm "$scratch/bin/mkdir"

# The first process of a PID namespace outlives a signal that it raises. The compiler sends it one.
if [ "$(uname)" = Linux ] && has_tool 3 unshare -rpf --mount-proc true; then
    mkdir -p "$scratch/shared/build"
    shell_script "$scratch/bin/g++" 'kill -s "$SIGNAL" 1'
    for pair in TERM:143 HUP:129; do
        run in_here TMPDIR="$scratch/shared" SIGNAL="${pair%:*}" CXX=g++ \
            unshare -rpf --mount-proc ./solve prev --test a.cpp "$one"
        expect "in a container, ${pair%:*} ends a test in silence" printed_file "${pair#*:}" /dev/null
    done
    run find "$scratch/shared"
    expect 'and nothing is written outside its folder' printed 0 "$scratch/shared\n$scratch/shared/build"
fi

mkdir -p "$scratch/real/inner" "$scratch/real/beside"
ln -s real/inner "$scratch/link"
run with_test_env TMPDIR="$scratch/link/../beside" ./solve prev --time-limit 60 --test 'echo -1' "$one"
expect 'TMPDIR may go up from a link' reported 0 'accepted: .*'
source_file a.py 'echo -1'
run in_here TMPDIR="$scratch/link/../beside" ./solve prev --time-limit 60 --test a.py "$one"
expect 'also for a source' reported 0 'accepted: .*'

search_path=$scratch/bin
for tool in sh sleep rm; do ln -s "$(command -v $tool)" "$search_path"; done
run_tester prev --test 'echo -1' "$one"
expect 'a missing mkdir is named, and TMPDIR is not blamed' \
    gave_no_verdict 'cannot make a folder for the test; that needs mkdir in your PATH, .*'
search_path=$PATH
run with_test_env TMPDIR="$one" ./solve prev --test 'echo -1' "$one"
expect 'but a TMPDIR that is at fault is named, with the cause' \
    gave_no_verdict '.*one.in: cannot write a scratch file: Not a directory; set TMPDIR .*'
expect_no_traces
