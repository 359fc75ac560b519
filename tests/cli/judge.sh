# shellcheck shell=sh disable=SC2154,SC2016
# --test --judge: each judge's rules, and the options that override them.
. tests/tester.sh

# expect_first_line RULES ARGUMENT...: the first line of the report. Whether the program is late is no matter.
expect_first_line() {
    rules=$1
    shift
    run with_test_env ./solve "$@" --test false "$one"
    expect "$* opens with: $rules" first_line_is "$rules"
}
first_line_is() {
    sed 1q "$out" | grep -q -x -e "$1"
}
# A Mac allows at most 64 MB.
large='[0-9]* MB of stack'
expect_first_line "AtCoder: 2 s, 1024 MB, $large, any layout, stderr ignored" prev --judge atcoder
expect_first_line \
    'Mooshak (default settings): 5 s, 32 MB, 8 MB of stack, exact layout, nothing on stderr' prev --judge MooShak
expect_first_line 'PTA: 0.4 s, 64 MB, 8 MB of stack, exact layout, stderr ignored' inverse --judge=PTA
expect_first_line "USACO: 2 s, 256 MB, $large, exact layout, stderr ignored" mex --judge usaco
expect_first_line 'PTA: 3 s, 64 MB, 8 MB of stack, any layout, .*' inverse --time-limit 3 --judge pta --ignore-layout
expect_first_line 'PTA: 3 s, 64 MB, 8 MB of stack, any layout, .*' inverse --ignore-layout --judge pta --time-limit 3
expect_first_line 'your cases .*' prev

# expect_report_under JUDGE COMMAND STATUS PATTERN...: tests it on a sample of prev.
expect_report_under() {
    judge=$1 command=$2
    shift 2
    run_tester prev --judge "$judge" --test "$command" samples/prev/sample-1.in
    expect "--judge $judge --test '$command' reports: $*" reported "$@"
}
trailing="$right | sed 's/\$/ /'" chatty="echo debugging >&2; $right" deep="build/tests/support/deep && $right"
expect_report_under atcoder "$trailing" 0 '!note: .*layout'
expect_report_under atcoder "$right | tr ' ' '\\n'" 0
expect_report_under atcoder "$right | tr -d '\\n'" 0 '!newline'
expect_report_under atcoder "$chatty" 0 'note: your program wrote on stderr, which AtCoder ignores' '!Mooshak'
expect_report_under atcoder "$deep" 0
expect_report_under atcoder 'echo 0' 1 'wrong answer: .*'
expect_report_under mooshak "$trailing" 2 'note: .* Mooshak also checks the spaces.*' '!AtCoder'
unended="$right | tr -d '\\n'" crlf="$right | awk '{ printf \"%s\\r\\n\", \$0 }'"
expect_report_under mooshak "$unended" 2 'presentation error: at the end: no newline (.*' '!very strict'
expect_report_under mooshak "$crlf" 2 'presentation error: at the end: a carriage return (.*'
expect_report_under atcoder "$crlf" 0
for command in "$unended" "$crlf"; do
    run_tester prev --judge mooshak --ignore-layout --test "$command" samples/prev/sample-1.in
    expect "--ignore-layout lets Mooshak accept: $command" reported 0 'accepted: .*'
done
expect_report_under mooshak "$chatty" 1 'your stderr  debugging' \
    'runtime error: your program wrote on stderr, which Mooshak counts as an error (.*), 0 of 1 passed'
expect_report_under mooshak 'echo oops >&2; exit 7' 1 'runtime error: exit status 7 (.*'
expect_report_under mooshak 'ulimit -s' 1 'your output  8192'

unset ATCODER
expect_report_under atcoder 'echo "[$ATCODER]"' 1 'your output  \[1\]'
expect_report_under mooshak 'echo "[$ATCODER]"' 1 'your output  \[\]'

given '1\n0\n'
run_tester prev --judge mooshak --test false -
expect "a note on the input's limits names no other judge" reported 1 'note: the input is outside .*' '!AtCoder'

no_multiples='awk "NR == 2 && NF > 99 && \$1 % 20753 == 0 && \$2 % 20753 == 0 { exit 1 }" "$SCRATCH/input"'
stalls='cat >"$SCRATCH/input"; '$no_multiples' && ./solve prev "$SCRATCH/input"'
run_tester prev --judge atcoder --test "$stalls"
expect 'AtCoder gives no anti-hash case' reported 0 'accepted: .*'
run_tester prev --judge atcoder --test "$stalls" --shape anti-hash
expect 'unless --shape asks for it' reported 1 'note: AtCoder may not test this harsh case'
run_tester prev --judge mooshak --test "$stalls" --shape anti-hash
expect "Mooshak's users hear nothing of AtCoder there" reported 1 'note: Mooshak may not test .*' '!AtCoder'

run_tester mex --judge usaco --test build/alone/mex-usaco --shape large
expect 'USACO brings its form' reported 0 'accepted: .*'
run_tester mex --judge usaco --minimum --test build/alone/mex --shape large
expect 'and names the switch of our own file' reported 1 'note: USACO wants .*' 'note: .*#define USACO 1' '!--minimum'
run with_test_env ./solve mex --judge usaco --test 'sleep 1' --time-limit 0.001 "$one"
expect "USACO's time for Java and Python is named" reported 1 \
    'note: USACO gives Java 4 s; for that, give --test the source file with --judge usaco'

# A program that passes, but only because no judge was chosen.
table=samples/inverse/sample-1.in
run_tester inverse --test 'sleep 0.5; build/alone/inverse' $table
expect "a note names the judge whose time is exceeded" reported 0 \
    'note: a case took [0-9.]* s, but PTA allows only 0.4 s; to test by its rules, add --judge pta'
run_tester inverse --test 'sleep 0.5; build/alone/inverse' $table --judge pta
expect 'but not once that judge is chosen' reported 0 '!--judge'
run_tester inverse --test 'sleep 0.5; echo' $table
expect 'nor for a program that fails anyway' reported 1 '!--judge'
expect_no_traces
