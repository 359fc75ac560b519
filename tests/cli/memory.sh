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
expect_report_over_limit "$right" 1 'memory limit: .* (case 1: a single value)' '!shrinking'
expect_report_over_limit "echo '-1 '" 1 'memory limit: .*'
expect_report_over_limit 'echo 0' 1 'wrong answer: .*' '!memory limit'
expect_report_over_limit 'kill -s SEGV $$' 1 'runtime error: segmentation fault .*' '!memory limit'

large_for_anti_hash='tee "$SCRATCH/input" | '$right'; read -r first rest <<END
$(sed -n 2p "$SCRATCH/input" | cut -c 1-20)
END
[ $((first % 20753)) != 0 ] || echo 2000000 >"$SCRATCH/size"'
run_tester prev --test "$large_for_anti_hash" --shape anti-hash
expect 'a case that a judge does not give breaks none of its limits' reported 0 'note: .*--judge mooshak' '!atcoder'

zero=$scratch/zero.in
printf '1\n0\n' >"$zero"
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
else
    run_tester prev --test 'echo -1' "$one"
    expect 'this machine is told to install time' reported 0 'note: memory was not measured; .*'
fi
expect_no_traces
