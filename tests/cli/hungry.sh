# shellcheck shell=sh disable=SC2154,SC2016
# How --test stops a program that takes far too much memory. Large sizes come from a stand-in for ps.
. tests/tester.sh
has_tool 27 ps -o pgid= -p $$ || return 0

# The stand-in prints the rows that the program has left in $SCRATCH/rows, and counts its own calls.
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH
shell_script "$scratch/bin/ps" 'echo >>"$SCRATCH/asked"; cat "$SCRATCH/rows"'
ln -s "$(command -v ps)" "$scratch/real-ps"

# Nor are the shares in /proc the real ones, but those in $SCRATCH/shares. With none, this is not Linux.
shell_script "$scratch/bin/grep" 'cat "$SCRATCH/shares"'

# claiming KB...: shell code that claims a process of each size for its own group, and ends when ps
# has been asked three times since.
claiming() {
    echo "echo >>\"\$SCRATCH/runs\"; group=\$(\"\$SCRATCH/real-ps\" -o pgid= -p \$\$)
        for kb in $*; do echo \"\$\$ \$kb \$group\"; done >>\"\$SCRATCH/rows\"; : >\"\$SCRATCH/asked\"
        until [ \$(wc -l <\"\$SCRATCH/asked\") -ge 3 ]; do sleep 0.05; done; : >\"\$SCRATCH/rows\""
}
forget_claims() {
    : >"$scratch/rows"
    : >"$scratch/runs"
}
# run_claiming KB ARGUMENT...: tests a right program of that size.
run_claiming() {
    forget_claims
    size=$1
    shift
    run_tester prev --test "$(claiming "$size"); echo -1" "$@"
}

run_claiming 65536 --judge mooshak "$one"
expect 'a run is not stopped at twice its limit' reported 0 'accepted: .*'
run_claiming 65537 --judge mooshak
expect 'but 1 KB past that' reported 1 'memory limit: stopped at 64.1 MB, where 32 MB is allowed (case 1: .*)' \
    '!shrinking' '!protect' '!--memory-limit'
expect 'and it is run only once' [ "$(wc -l <"$scratch/runs")" -eq 1 ]
run_claiming 1572865 --judge atcoder "$one"
expect 'or 512 MB past a large limit' reported 1 'memory limit: stopped at 1536.1 MB, where 1024 MB is allowed .*'

ceiling='note: a run is stopped at 2048 MB, to protect this machine; --memory-limit MB sets another figure'
run_claiming 2097152 "$one"
expect 'with no limit, 2048 MB passes' reported 0 'accepted: .*'
run_claiming 2097153 "$one"
expect 'but no more' reported 1 'memory limit: stopped at 2048.1 MB, to protect this machine .*' "$ceiling"
run_claiming '700000 700000 697152' "$one" --judge atcoder
expect "a judge's limit is for the largest process" reported 0 'accepted: .*'
run_claiming '700000 700000 697153' "$one" --judge atcoder
expect 'and the ceiling for their sum' reported 1 "$ceiling" \
    'memory limit: stopped at 2048.1 MB in all its processes, to protect this machine .*'
printf '%s kB\n' '/proc/7/smaps_rollup:Pss: 97152' '/proc/7/status:VmRSS: 900000' \
    '/proc/8/status:VmRSS: 2000000' >"$scratch/shares"
run_claiming '900000 2000000' "$one"
expect 'of the pages that it shares, a process counts its part' reported 0 'accepted: .*'
echo '/proc/9/smaps_rollup:Pss: 1 kB' >>"$scratch/shares"
run_claiming '900000 2000000' "$one"
expect 'or all of them, where its part cannot be read' reported 1 'memory limit: stopped at 2048.1 MB in all .*'
rm "$scratch/shares"
run_claiming 12m "$one" --time-limit 5
expect 'a size as busybox gives it is left out' reported 0 'accepted: .*'

stand_in python3 'exec sh "$1"'
stand_in g++ 'case $* in *"-o checked"*) exit 1 ;; esac; sh submission.cpp; echo "echo -1" >mine; chmod +x mine'
unset CXX
source_file large.py "$(claiming 3000000); echo -1"
run_tester_here large.py "$one" --judge mooshak
expect "the ceiling holds under a judge's higher limit" reported 1 'Mooshak .*, 2048 MB, .*' "$ceiling"
source_file large.cpp "$(claiming 3000000)"
forget_claims
run_tester_here large.cpp "$one" --judge mooshak
expect 'and for a build' reported 1 'compile error: the build was stopped at 2929.7 MB.*' "$ceiling"
source_file large.cpp "$(claiming 1000000)"
forget_claims
run_tester_here large.cpp "$one" --judge mooshak
expect "which the program's limit does not bind" reported 0 'accepted: .*'

# Here the source is the checked program, and the judge's build is always right.
stand_in g++ 'case $* in *"-o checked"*) cp submission.cpp checked ;; *) echo "echo -1" >mine ;; esac; chmod +x ./*'
report='echo "submission.cpp:1:1: runtime error: it went on" >&2'
source_file large.cpp "$(claiming 1000000); $report"
forget_claims
run_tester_here large.cpp "$one" --judge mooshak
expect 'nor does it bind a checked run' reported 0 'accepted: .*it went on.*'
source_file large.cpp "$(claiming 3000000); $report"
forget_claims
run_tester_here large.cpp "$one" --judge mooshak
expect 'which is stopped at the ceiling, and not blamed' reported 0 'accepted: [^;]*'

stand_in g++ 'for program; do :; done; [ "$program" = mine ] || sh submission.cpp
echo "echo -1" >"$program"; chmod +x "$program"'
source_file large.cpp "$(claiming 1500000 500000)"
forget_claims
run_tester_here large.cpp "$one"
expect 'the two builds share the ceiling in any way' reported 0 'accepted: [^;]*' 'checking .*'
source_file large.cpp "$(claiming 1500000 600000)"
forget_claims
run_tester_here large.cpp "$one"
expect 'and past it, the checked one is given up' reported 0 'accepted: [^;]*' '!checking' \
    'note: the sanitizers did not run, .* too much time or memory'

run_claiming 3000000 "$one" --memory-limit 3000
expect '--memory-limit lifts the ceiling' reported 0 'accepted: .*'
run_claiming 4000000 "$one" --memory-limit 3000
expect 'as far as any limit goes' reported 1 'memory limit: stopped at 3906.3 MB, where 3000 MB is allowed .*' '!protect'

# Here the first sleep outlasts the run, however slow the machine is.
shell_script "$scratch/bin/sleep" "exec $(command -v sleep) 60"
: >"$scratch/asked"
run_tester prev --test 'echo -1' "$one"
expect 'a short run starts no ps' [ "$status $(cat "$scratch/asked" && echo .)" = '0 .' ]

# The real ps, on a machine whose `time` does not work.
rm "$scratch"/bin/*
shell_script "$scratch/bin/time" 'exit 1'
large='build/tests/support/large forever'

# A process that outlives the test keeps descriptor 9 open, so `cat` waits for it.
stop_large() {
    with_test_env ./solve prev --time-limit 60 --judge mooshak "$one" --test "$1" 9>&1 | cat
}

stopped='memory limit: stopped at [0-9.]* MB, where 32 MB is allowed .*'
for command in "exec $large" "cat | $large | cat"; do
    run stop_large "$command"
    expect "'$command' is stopped with no time" reported 0 "$stopped" '!not measured'
done
if [ "$(uname)" = Linux ]; then
    run stop_large 'build/tests/support/own_group large; true'
    expect 'so is a child that has left the group' reported 0 "$stopped" '!survived'

    run_tester prev --test 'build/tests/support/workers && echo -1' "$one"
    expect 'workers that share one table are not stopped' reported 0 'accepted: .*'
    run_tester prev --time-limit 0.2 --test 'build/tests/support/workers late' "$one"
    expect 'nor called too large when they are late' reported 1 'time limit: .*'
fi
run stop_large 'build/tests/support/reserve && echo -1'
expect 'memory that is only reserved does not count' reported 0 'accepted: .*'
expect_no_traces
