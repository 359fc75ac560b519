# shellcheck shell=sh disable=SC2154,SC2016
# The verdicts of --test, and the advice that comes with them.
. tests/tester.sh

run_tester inverse --test 'awk -f tests/wrong/inverse.awk'
expect '--test catches tests/wrong/inverse.awk' reported 1 'input        1 / 0' 'expected     0' \
    'your output  (an empty line)' 'wrong answer: found 0 values, expected 1' '!freopen' '!may not test'
run_tester mex --test 'awk -f tests/wrong/mex.awk'
expect '--test catches tests/wrong/mex.awk' reported 1 'wrong answer: target 1: expected 1, found -1'
run_tester mex --test build/alone/mex-usaco --shape large
expect '--test names the form that fits' reported 1 'your output  0 / 1 / 2' \
    'note: it is right as .*, use the option --usaco'

expect_report 'true' 1 'your output  (nothing)' 'wrong answer: no output, expected 1 value' 'note: .*freopen.*'
expect_report "$right; exit 7" 1 'runtime error: exit status 7' '!stack' \
    'runtime error: exit status 7 (case 1: a single value)' 'note: .* end main with return 0'
expect_report 'echo 0; exit 7' 1 'runtime error: exit status 7' '!return 0'
expect_report "$right; kill -s ABRT \$\$" 1 'runtime error: abort .*' '!return 0'
expect_report "$right; echo 'KeyError: 1' >&2; exit 1" 1 \
    'runtime error: exit status 1, after KeyError: 1 (case 1: .*)' '!return 0'
expect_report "$right; echo no >&2; exit 127" 1 'runtime error: exit status 127'
expect_report 'read n; [ $n = 1 ] && echo -1 || ./nothing' 1 'runtime error: exit status 127' 'input        2 / 1 1'
expect_report 'kill -s SEGV $$' 1 'runtime error: segmentation fault (exit status 139)' \
    'note: .* a full stack; the program had [0-9.]* MB of stack'
expect_report 'kill -s ABRT $$' 1 'runtime error: abort (exit status 134)'
expect_report 'kill -s FPE $$' 1 'runtime error: division by zero (exit status 136)'
endless='awk "BEGIN { while (1) print 1111111 }"'
expect_report "$endless" 1 'output limit: 16 MiB or more on stdout' '!shrinking'
expect_report "$endless >&2" 1 'output limit: 16 MiB or more on stderr'
expect_report "$endless"' >"$SCRATCH/log"' 1 'output limit: 16 MiB or more in a file of its own'
expect_report 'printf "\357\273\277-1\n"' 1 'wrong answer: .* found "<U+FEFF>-1" (a byte-order mark)'
expect_report 'printf "%d\n\032" -1' 1 'wrong answer: .* found "\\x1a" (a Ctrl-Z)'
expect_report 'printf "\033[2J\t\345\260\276\r\n" >&2; exit 1' 1 \
    "your stderr  \\\\x1b\\[2J $(printf '\345\260\276') (a terminal escape code)"
expect_report 'printf "%0256d\n" 0' 1 "your output  $(printf '%0256d' 0)"
expect_report 'printf "%0257d\n1\n" 0' 1 'your output  0\{256\}\.\.\.'
expect_report 'awk "BEGIN { while (i++ < 999) print 7 }"' 1 'your output  \(7 / \)\{64\}\.\.\.'

# A CRLF and a missing final newline are accepted, and so is stderr.
expect_report "echo hello >&2; $right | awk 'NF > 1 { printf \"%s\\r\\n\", \$0 } NF == 1 { printf \$0 }' # it's ok)" 0 \
    'note: the output does not end in a newline.*' 'your stderr  hello' 'accepted: 16 cases, slowest [0-9.]* s.*' \
    'note: your program wrote on stderr, and Mooshak fails a program that writes there'
run_tester mex --test 'echo "a.c:1:2: runtime error: shift" >&2; build/alone/mex' samples/mex/sample-1.in
expect "a sanitizer's warning is pointed out" reported 0 'your stderr  a.c:1:2: runtime error: shift' \
    'note: your program reported an error on stderr, which does not change the verdict'

trailing="$right | sed 's/\$/ /'"
expect_report "$trailing" 2 'presentation error: at the end: a trailing space' \
    'note: .*Mooshak rejects.*AtCoder accepts.*' \
    'presentation error: at the end: a trailing space (case 1: .*)' 'larger N  *pp' '!shrinking'
expect_report "$trailing | sed 's/ 3 / 0 /'" 1 'input        4 / 1 1 1 1' \
    'note: there is also this presentation error: .*space (case 1: .*)'
run_tester prev --test "$trailing" --shape equal --ignore-layout
expect '--ignore-layout accepts a trailing space' reported 0 'accepted: 16 cases.*'

# The first run of the shrinker takes all of its 10 s, so the large value is never lowered to 1.
run_tester prev --test 'mkdir "$SCRATCH/has_run" || sleep 10; echo 0' --shape large
expect 'shrinking stops when its time is up' reported 1 'shrinking .*' 'input        1 / [0-9]\{5,\}' '!before shrinking'

# The limit is so short that every program is late.
run_tester mex --test 'sleep 0.1' --time-limit 0.001
expect 'a time limit at a tiny N, for mex' reported 1 'time limit: still running after .* s' '!shrinking' \
    'note: on so small an input, the usual causes are a loop that never ends and waiting for more input' \
    'note: the time also includes start-up and the filling of any huge array' \
    'note: if COMMAND compiles your program, that counts as well' \
    'note: --time-limit SECONDS sets the limit' \
    'note: USACO gives Python 4 s.*'
./solve prev --generate 101 --seed 1 >"$in"
run_tester prev --test 'sleep 0.1' --time-limit 0.001 -
expect 'a time limit at a larger N, for prev' reported 1 'note: --time-limit SECONDS sets the limit' '!USACO' \
    'note: the usual causes are a loop inside a loop and slow input or output' '!never ends' \
    'input        N = 101, too large to show' '!still passed' '!note: in '
run_tester prev --test 'sleep 0.1' --time-limit 0.001 --judge atcoder -
expect 'no judge will allow more time' reported 1 'time limit: .*' '!--time-limit'
run_tester prev --test 'sleep 0.1; : python3 mine.py' --time-limit 0.001 -
expect 'no language is guessed from COMMAND' reported 1 '!in Python' 'note: for advice on speed .* the source file'
given ''

# The reader of the report is gone by the time of the first row.
into_closed_pipe() {
    with_test_env ./solve prev --test 'sleep 0.1' | :
}
run into_closed_pipe
expect_no_traces
