# shellcheck shell=sh disable=SC2154,SC2016
# The verdicts of --test, and the advice that comes with them.
. tests/tester.sh

tests inverse --test tests/wrong/inverse.awk
expect '--test catches tests/wrong/inverse.awk' reported 1 'input        1 / 0' 'expected     0' \
    'your output  (an empty line)' 'wrong answer: found 0 values, expected 1' '!freopen' '!may not test'
tests mex --test tests/wrong/mex.awk
expect '--test catches tests/wrong/mex.awk' reported 1 'wrong answer: target 1 of 1: expected 1, found -1'
tests mex --test build/alone/mex-usaco --shape large
expect '--test names the form that fits' reported 1 'your output  0 / 1 / 2' \
    'note: it is right as .*, use `solve mex --usaco --test`'

judges 'true' 1 'your output  (nothing)' 'wrong answer: no output, expected 1 value' 'note: .*freopen.*'
judges "$right; exit 7" 1 'runtime error: exit status 7' 'runtime error: case 1 of 16 (one value throughout)' '!stack'
judges "$right; echo no >&2; exit 127" 1 'runtime error: exit status 127'
judges 'read n; [ $n = 1 ] && echo -1 || ./nothing' 1 'runtime error: exit status 127' 'input        2 / 1 1'
judges 'kill -s SEGV $$' 1 'runtime error: segmentation fault (exit status 139)' 'note: .* stack, which has 256 MB at most'
judges 'kill -s ABRT $$' 1 'runtime error: abort (exit status 134)'
judges 'kill -s FPE $$' 1 'runtime error: division by zero (exit status 136)'
judges 'yes 1' 1 'output limit: 16 MiB or more on stdout' '!shrinking'
judges 'yes >&2' 1 'output limit: 16 MiB or more on stderr'
judges 'yes >"$SCRATCH/log"' 1 'output limit: 16 MiB or more in a file of its own'
judges 'printf "\357\273\277-1\n"' 1 'wrong answer: .* found "<U+FEFF>-1" (a byte-order mark)'
judges 'printf -- "-1\n\032"' 1 'wrong answer: .* found "\\x1a" (a Ctrl-Z)'
judges '{ seq 20; echo SUMMARY: a.c:7; seq 21 40; printf "\033[2J\t\345\260\276\r\n"; } >&2; exit 1' 1 \
    'your stderr  1' ' *8' '!^ *9$' ' *\.\.\.' ' *SUMMARY: a.c:7' '!^ *37$' ' *38' \
    " *\\\\x1b\\[2J $(printf '\345\260\276') (a terminal escape code)"
judges 'printf "%09000d and the end" 0 >&2; exit 1' 1 ' *0* and the end'
judges 'printf "%0500d\n" 0' 1 'your output  0\{500\}'
judges 'printf "%0100000d\n" 0' 1 'your output  0*\.\.\.'

# A CRLF and a missing final newline are accepted, and so is stderr.
judges "echo hello >&2; $right | awk 'NF > 1 { printf \"%s\\r\\n\", \$0 } NF == 1 { printf \$0 }' # it's ok)" 0 \
    'note: the final newline is missing.*' 'note: the program writes on stderr.*' 'your stderr  hello' \
    'accepted: 16 cases, slowest [0-9.]* s; memory was not judged'

trailing="$right | sed 's/\$/ /'"
judges "$trailing" 2 'presentation error: at the end: a trailing space' 'note: .*Mooshak rejects.*AtCoder accepts.*' \
    'presentation error: case 1 of 16 .*' 'larger N  *\.\.' '!shrinking'
judges "$trailing | sed 's/ 3 / 0 /'" 1 'input        4 / 1 1 1 1' 'note: also a presentation error, with N = 1, .*space'
tests prev --test "$trailing" --shape equal --ignore-layout
expect '--ignore-layout accepts a trailing space' reported 0 'accepted: 16 cases.*'

# The limit is so short that every program is late.
tests mex --test 'sleep 0.1' --time-limit 0.001
expect 'a time limit at a tiny N, for mex' reported 1 'time limit: still running after .* s' '!shrinking' \
    'note: --time-limit SECONDS sets the limit; start-up and compiling count towards it' 'note: USACO gives Java and Python 4 s.*'
./solve prev --generate 51 --seed 1 >"$in"
tests prev --test 'sleep 0.1' --time-limit 0.001 -
expect 'a time limit at a larger N, for prev' reported 1 'note: --time-limit SECONDS sets the limit' '!USACO' \
    'input        N = 51, too large to show'
given ''

# no_test PATTERN COMMAND: tries it in a folder that holds a few files.
mkdir "$scratch/here"
for name in mine mine.c mine.py 'C - a.cpp' 'a(1)'; do echo 'touch planted' >"$scratch/here/$name"; done
chmod +x "$scratch/here/mine.c"
from_here() (
    cd "$scratch/here" && judging "$solve" prev --time-limit 60 --test "$@"
)
no_test() {
    run from_here "$2"
    expect "--test '$2' says: $1" made_no_test "$1"
}
no_test 'cannot start "./nothing": .*nothing.*' ./nothing
no_test 'cannot start "./mine": .*Permission denied' ./mine
no_test 'cannot start "mine": .*not found; for the file in this folder, write ./mine' mine
no_test "cannot start \"a(1)\": .*not found; for the file in this folder, write './a(1)'" 'a(1)'
no_test 'cannot start "echo (": .*yntax error.*' 'echo ('
no_test './mine.c is a source file, not a program: build it with `gcc -O2 -DONLINE_JUDGE ./mine.c -o mine`.*' ./mine.c
no_test "C - a.cpp is a source file, not a program: build it with \`g++ -O2 -DONLINE_JUDGE 'C - a.cpp' -o mine\`.*" 'C - a.cpp'
no_test 'mine.py is a source file, not a program: use --test "python3 mine.py"' mine.py
for name in a.py 'C - Repeating' 'b(1)' '$(touch planted)'; do
    printf '#!/bin/sh\necho -1\n' >"$scratch/here/$name"
    chmod +x "$scratch/here/$name"
    run from_here "./$name" "$one"
    expect "a program called $name runs" reported 0 'accepted: 1 case,.*'
done

# The reader of the report is gone by the time of the first row.
into_closed_pipe() {
    judging ./solve prev --test 'sleep 0.1' | :
}
run into_closed_pipe
expect_no_traces
