# shellcheck shell=sh disable=SC2154,SC2016
# How --test measures memory: with stand-ins for each kind of `time`, and with the real one.
. tests/tester.sh

# Each stand-in is found first on the PATH, and reports the size that COMMAND left in $SCRATCH/size.
mkdir "$scratch/bin"
usual_path=$search_path
search_path=$scratch/bin:$usual_path

# fake_time OPTION SHELL_SIZE: a `time` that takes only this option.
fake_time() {
    cat >"$scratch/bin/time" <<END
#!/bin/sh
case \$1 in $1) shift ;; *) echo "time: illegal option" >&2; exit 1 ;; esac
echo $2 >"\$SCRATCH/size"
"\$@"
status=\$?
printf '  0.00 real\n  %s  maximum resident set size\n  0  page faults\n' "\$(cat "\$SCRATCH/size")" >&2
exit \$status
END
    chmod +x "$scratch/bin/time"
}
# run_with_size SIZE ARGUMENT...: tests a right program that is reported to have that size.
run_with_size() {
    size=$1
    shift
    run_tester prev --test "echo $size >\"\$SCRATCH/size\"; echo -1" "$one" "$@"
}

fake_time -l 1500000
run_with_size 83886080
expect 'the time of macOS counts bytes' reported 0 'accepted: 1 case, slowest .* s, peak memory 80 MB, .*' '!stderr'
fake_time -l 2500
run_with_size 81920
expect 'that of the BSDs counts KB' reported 0 'accepted: .*, peak memory 80 MB, .*' \
    'note: a case took 80 MB, but Mooshak allows only 32 MB; to test by its rules, add --judge mooshak' '!atcoder'

fake_time '--format=*' 1500
run_with_size 32768
expect 'a program within all limits gets no note' reported 0 '!note'
run_with_size 32768 --judge mooshak
expect 'a program may use all of the limit' reported 0 'accepted: .*, peak memory 32 MB, .*'
run_with_size 32769 --judge mooshak
expect 'but not 1 KB more' reported 1 'memory limit: 32.1 MB at its peak, where 32 MB is allowed (.*), 0 of 1 passed'
run_with_size 81920 --memory-limit 100 --judge mooshak
expect "--memory-limit overrides the judge's" reported 0 'Mooshak .*: 60 s, 100 MB, .*' '!--judge'
run_with_size 2000000 --judge atcoder --memory-limit 2000
expect 'under a judge, no note speaks of another' reported 0 '!Mooshak'
run_with_size 81920 --memory-limit 64
expect '--memory-limit needs no judge' reported 1 'memory limit: 80 MB at its peak, where 64 MB is allowed .*'

# expect_report_over_limit CODE STATUS PATTERN...: tests a program of 80 MB that goes on with CODE.
expect_report_over_limit() {
    run_tester prev --test "echo 81920 >\"\$SCRATCH/size\"; $1" --shape equal --memory-limit 64
    code=$1
    shift
    expect "over the memory limit, '$code' reports: $*" reported "$@"
}
much_memory='note: the usual causes of so much memory are an array with a place for every possible value, .*'
also_took='; it also took 80 MB at its peak, where 64 MB is allowed (case 1: a single value)'
expect_report_over_limit "$right" 1 'memory limit: .* (case 1: a single value)' '!shrinking' '!also took' \
    "$much_memory" 'note: --memory-limit MB sets the limit' "note: .* a language's runtime counts too"
expect_report_over_limit "echo '-1 '" 1 'memory limit: .*'
expect_report_over_limit 'true' 1 "wrong answer: no output.*$also_took" "$much_memory" '!freopen' '!--memory-limit'
expect_report_over_limit 'kill -s SEGV $$' 1 "runtime error: segmentation fault .*$also_took" "$much_memory" '!index'
expect_report_over_limit 'printf "KeyError: %02000d\n" 0 >&2; exit 1' 1 \
    "runtime error: exit status 1, after KeyError: 0.*$also_took" '!usual causes'
expect_report_over_limit 'mkdir "$SCRATCH/once" || '"$right" 1 "wrong answer: .*$also_took" '!second run'
run_with_size 81920 --judge mooshak
expect 'no judge will allow more memory' reported 1 'memory limit: .*' '!--memory-limit'

# run_wrong_with_size SIZE ARGUMENT...: tests a program that has that size, and is wrong, from the third value on.
run_wrong_with_size() {
    size=$1
    shift
    wrong="echo $size >\"\$SCRATCH/size\"; echo 0"
    run_tester prev --shape distinct --test 'read n; case $n in 1) echo -1 ;; 2) echo -1 -1 ;; *) '"$wrong ;; esac" "$@"
}
run_wrong_with_size 131072 --memory-limit 64
expect 'twice the limit is still shrunk' reported 1 'shrinking .*' 'wrong answer: .*; it also took 128 MB .*'
run_wrong_with_size 131073 --memory-limit 64
expect 'but no more than that' reported 1 '!shrinking' 'wrong answer: .*; it also took 128.1 MB .*'
run_wrong_with_size 1572865 --memory-limit 1024
expect 'nor 512 MB past a large limit' reported 1 '!shrinking' 'wrong answer: .*; it also took 1536.1 MB .*'
run_wrong_with_size 1048576
expect 'with no limit, 1024 MB is no cause' reported 1 'shrinking .*' '!also took'
run_wrong_with_size 1048577
expect 'but more is' reported 1 '!shrinking' 'wrong answer: .*; it also took 1024.1 MB at its peak (.*'

# has_run COUNT: each run that is of interest has left a line.
has_run() {
    [ "$(wc -l <"$scratch/runs")" -eq "$1" ]
}

# After its first wrong answer, this one takes far too much on every input.
grows='if [ -e "$SCRATCH/runs" ]; then echo 900000 >"$SCRATCH/size"; echo >>"$SCRATCH/runs"; fi'
run_tester prev --shape distinct --memory-limit 64 --test 'read n; if [ $n -ge 9 ]; then : >>"$SCRATCH/runs"; else
    '"$grows"'; awk "{ gsub(/[0-9]+/, -1); print }"; fi'
expect 'shrinking ends when a try takes far too much' has_run 1

stand_in g++ 'for program; do :; done; cp submission.cpp "$program"; chmod +x "$program"'
source_file large.cpp 'echo 900000 >"$SCRATCH/size"; echo >>"$SCRATCH/runs"'
: >"$scratch/runs"
run in_here CXX=g++ ./solve prev --time-limit 60 --test large.cpp "$one" --memory-limit 64
expect 'and such a source is not given to the sanitizers' has_run 1

# run_late_with_size SIZE ARGUMENT...: the limit is so short that every program is late.
run_late_with_size() {
    size=$1
    shift
    : >"$scratch/runs"
    run_tester prev --test "echo $size >\"\$SCRATCH/size\"; echo >>\"\$SCRATCH/runs\"; sleep 0.1" "$one" \
        --time-limit 0.001 "$@"
}
run_late_with_size 81920 --memory-limit 64
expect 'late and over the limit is a memory limit' reported 1 \
    'memory limit: 80 MB at its peak, where 64 MB is allowed (.*' '!start-up' '!time-limit'
expect 'and gets no second run' has_run 1
run_late_with_size 81920 --memory-limit 100
expect 'late and within it is a time limit' reported 1 'time limit: still running after [0-9.]* s (.*' '!had already'
expect 'and gets a second run' has_run 2
run_late_with_size 307200
expect 'much memory for a tiny input is a lead' reported 1 'time limit: .*; it also took 300 MB at its peak (.*' \
    'note: your program had already taken 300 MB, .*'
run_late_with_size 307200 --judge atcoder
expect 'and is named inside the limit too' reported 1 'time limit: .*; it also took 300 MB at its peak, where 1024 MB .*'
run_late_with_size 3145728
expect 'with no limit, far too much is named' reported 1 'time limit: .*; it also took 3072 MB at its peak (.*' \
    "$much_memory" '!start-up'
expect 'and gets no second run either' has_run 1
source_file large.cpp 'echo 3145728 >"$SCRATCH/size"; [ "$0" != ./changed ] || exit 117; sleep 0.1 # freopen'
./solve prev --generate 101 --seed 1 >"$scratch/large.in"
run in_here CXX=g++ ./solve prev --time-limit 0.001 --test large.cpp "$scratch/large.in"
expect 'nor does it hide a call of freopen on a large input' reported 1 'time limit: .*' 'note: your program calls freopen, .*'

# `time` misses a process that is stopped along with its parent, so `ps` is asked first.
shell_script "$scratch/bin/ps" 'cat "$SCRATCH/rows"'
run_tester prev --test 'for kb in 900 81920 700; do echo $$ $kb $$; done >"$SCRATCH/rows"; sleep 60' "$one" \
    --time-limit 0.001 --memory-limit 64
expect 'the largest process of a late group counts' reported 1 'memory limit: 80 MB at its peak, .*'

large_for_anti_hash='tee "$SCRATCH/input" | '$right'; read -r first rest <<END
$(sed -n 2p "$SCRATCH/input" | cut -c 1-20)
END
[ $((first % 20753)) != 0 ] || echo 2000000 >"$SCRATCH/size"'
run_tester prev --test "$large_for_anti_hash" --shape anti-hash
expect 'a case that a judge does not give breaks none of its limits' reported 0 'note: .*--judge mooshak' '!atcoder'

run_tester mex --test 'echo 300000 >"$SCRATCH/size"; build/alone/mex-usaco' --usaco "$zero"
expect 'a note names the judge that wants this form' reported 0 'note: .*--judge usaco'
run_tester mex --test 'echo 300000 >"$SCRATCH/size"; build/alone/mex' "$zero"
expect 'but none that wants another' reported 0 '!USACO'

fake_time '--format=*' 0
run_with_size 81920 --memory-limit 64
expect 'a time that gives no figure is not used' gave_no_verdict '--memory-limit: memory cannot be measured here; .*'

# That of busybox takes -f, but its figure cannot be trusted.
fake_time -f 1500
run_with_size 81920 --judge mooshak
expect 'with no usable time, the test still runs' reported 0 'accepted: 1 case, slowest [0-9.]* s, 1 of 1 passed' \
    'note: memory was not measured; install GNU time.*' 'Mooshak .*, 8 MB of stack, .*'
run_with_size 81920 --memory-limit 64
expect 'but --memory-limit cannot be kept' \
    gave_no_verdict '--memory-limit: memory cannot be measured here; install GNU time.*'
run_with_size 81920 --memory-limit 2049
expect 'unless it is there to lift the ceiling' reported 0 'note: memory was not measured; .*'

search_path=$usual_path
if sh tests/deps.sh has-time; then
    peak_is_within() {
        sed -n '$s/.*peak memory \([0-9]*\).*/\1/p' "$out" |
            awk -v low="$1" -v high="$2" '{ peak = $1 } END { exit !(peak >= low && peak <= high) }'
    }
    run_tester prev --test 'cat | { build/tests/support/large; echo -1; } | cat' "$one"
    expect 'the peak is measured behind a pipe' peak_is_within 80 200
    run_tester prev --test 'echo "999999 maximum resident set size" >&2; echo -1' "$one"
    expect 'what the program prints is no measurement' peak_is_within 0 20
    run_tester prev --test 'exit 7' "$one"
    expect "what time prints is not the program's stderr" reported 1 'runtime error: exit status 7 (.*' '!stderr'

    run_tester prev --test 'exec build/tests/support/large forever' "$one" --time-limit 1 --memory-limit 10
    expect 'a program that is stopped is measured' reported 1 'memory limit: .*'
    if ps -o rss= -p $$ >/dev/null 2>&1; then
        run_tester prev --test 'build/tests/support/large forever | cat' "$one" --time-limit 1 --memory-limit 10
        expect 'and so it is behind a pipe' reported 1 'memory limit: .*'
    fi
else
    run_tester prev --test 'echo -1' "$one"
    expect 'this machine is told to install time' reported 0 'note: memory was not measured; .*'
fi
expect_no_traces
