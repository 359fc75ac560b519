# shellcheck shell=sh disable=SC2154,SC2016
# --test. A COMMAND is in single quotes wherever its own shell is to expand it.

# The scratch files go to a folder whose name would do harm as shell code.
odd=$scratch/'a b'\''c"; touch planted; $(touch planted)'
mkdir "$odd"
search_path=$PATH

judging() {
    env TMPDIR="$odd" PATH="$search_path" "$@"
}

# reported STATUS PATTERN...: the last run's status, and whole lines of its report.
reported() {
    [ "$status" -eq "$1" ] && [ ! -s "$err" ] || return 1
    shift
    for pattern; do grep -q -x -e "$pattern" "$out" || return 1; done
}

# judges COMMAND STATUS PATTERN...: tests it on one shape of prev, with the options in $limit.
limit='--time-limit 60'
judges() {
    command=$1
    shift
    # shellcheck disable=SC2086 # These are options.
    run judging ./solve prev --test "$command" --shape equal $limit
    expect "--test '$command' reports: $*" reported "$@"
}

right=build/alone/prev
given ''

run judging ./solve inverse --test tests/wrong/inverse.awk --shape zero-key
expect '--test catches tests/wrong/inverse.awk' reported 1 'input        1 / 0' 'expected     0' \
    'wrong answer: found 0 values, expected 1' 'wrong answer: 1 of 1 shape failed'
run judging ./solve mex --test tests/wrong/mex.awk --shape all-n
expect '--test catches tests/wrong/mex.awk' reported 1 'wrong answer: target 1 of 1: expected 1, found -1'
run judging ./solve mex --test build/alone/mex-usaco --shape large
expect '--test names the form that fits' reported 1 'your output  0 / 1 / 2' \
    'note: it is right as .*, use `solve mex --usaco --test`'

# recorded ARGUMENT...: the count of each case of a right inverse, and the checksum of them all.
recorded() {
    : >"$scratch/cases"
    CASES=$scratch/cases judging ./solve inverse --time-limit 60 "$@" \
        --test 'tee -a "$CASES" | build/alone/inverse' >"$scratch/report" || return 1
    awk 'NR % 2 { printf "%s ", $0 } END { print "" }' "$scratch/cases"
    cksum <"$scratch/cases"
}
run recorded --shape full
cp "$out" "$want"
expect '--test grows to the largest N' reported 0 \
    '1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 30 100 300 1000 '
run recorded --shape full
expect '--test gives the same cases each time' printed_file 0 "$want"
differs() {
    [ "$status" -eq 0 ] && ! cmp -s "$want" "$out"
}
run recorded --shape full --seed 1
expect '--seed gives other cases' differs

for problem in $PROBLEMS; do
    run judging ./solve "$problem" --test "build/alone/$problem" --time-limit 60 \
        --shape "$(shapes_of "$problem" | sed 1q)"
    expect "--test accepts src/$problem.c" reported 0 'accepted: [0-9]* cases'
    runs=$(($(sed -n 's/^accepted: \([0-9]*\).*/\1/p' "$out") * $(shapes_of "$problem" | wc -l)))
    expect "--test of $problem takes at most 500 runs" [ "$runs" -le 500 ]
done

judges 'true' 1 'your output  (nothing)' 'wrong answer: no output, expected 1 value' 'note: .*freopen.*'
judges "$right; exit 7" 1 'equal  *runtime error  *N = 1' 'runtime error: exit status 7'
judges "$right; echo no >&2; exit 127" 1 'runtime error: exit status 127'
judges 'kill -SEGV $$' 1 'runtime error: segmentation fault (exit status 139)'
judges 'kill -ABRT $$' 1 'runtime error: abort (exit status 134)'
judges 'kill -FPE $$' 1 'runtime error: division by zero (exit status 136)'
judges 'yes 1' 1 'output limit: 16 MiB or more on stdout'
judges 'yes >&2' 1 'output limit: 16 MiB or more on stderr'
judges 'printf "\357\273\277-1\n"' 1 'wrong answer: .* found "<U+FEFF>-1" (a byte-order mark)'
judges 'printf -- "-1\n\032"' 1 'wrong answer: .* found "\\x1a" (a Ctrl-Z)'
judges '{ seq 20; echo SUMMARY: a.c:7; seq 21 40; printf "\033[2J\t\345\260\276\r\n"; } >&2; exit 1' 1 \
    'your stderr  1' ' *8' ' *\.\.\.' ' *SUMMARY: a.c:7' ' *38' \
    " *\\\\x1b\\[2J $(printf '\345\260\276') (a terminal escape code)"
judges 'printf "%0900d and the end" 0 >&2; exit 1' 1 ' *0* and the end'

# A CRLF and a missing final newline are accepted, and so is stderr.
judges "echo hello >&2; $right | awk 'NF > 1 { printf \"%s\\r\\n\", \$0 } NF == 1 { printf \$0 }' # it's ok)" 0 \
    'note: the final newline is missing.*' 'note: the program writes on stderr.*' 'your stderr  hello' \
    'accepted: 36 cases'

trailing="$right | sed 's/\$/ /'"
judges "$trailing" 2 'equal  *presentation error  N = 1; right values in 36 cases.*' \
    'presentation error: at the end: a trailing space' 'presentation error: 1 of 1 shape failed'
judges "$trailing | sed 's/ 199999 / 0 /'" 1 'equal  *wrong answer  *N = 200000, passed N = 10000' \
    'input        N = 200000, too large to show' 'note: also a presentation error, with N = 1, .*space' \
    'to get this input: solve prev --generate 200000 --seed 36 --shape equal'
limit="$limit --ignore-layout"
judges "$trailing" 0 'accepted: 36 cases'

# A child that outlives its run says so on descriptor 9, and `cat` waits until none is left.
survivor='(sleep 3; echo survived >&9) &'
with_witness() {
    { judging ./solve prev --shape equal "$@" 9>&1 || echo "status $?"; } | cat
}
stopped() {
    reported 0 "$1" 'status 1' && ! grep -q survived "$out"
}

stops_programs() {
    run with_witness --time-limit 0.2 --test "$survivor trap '' TERM; while :; do :; done"
    expect "$1, a spinning program and its child are stopped" stopped 'time limit: still running after 0.2 s'
    run with_witness --time-limit=.2 --test 'sleep 3; echo survived >&9'
    expect "$1, a sleeping program is stopped" stopped 'time limit: 1 of 1 shape failed'
    run with_witness --test "$survivor exit 124"
    expect "$1, a child is stopped when its parent ends" stopped 'runtime error: exit status 124'
    run judging build/tests/support/interrupt ./solve prev --time-limit 60 --test "$survivor echo >&9; wait"
    expect "$1, Ctrl-C leaves no verdict and no process" printed 0 interrupted
}
stops_programs 'With the usual tools'
if command -v bash >/dev/null; then
    search_path=$scratch/bin
    mkdir "$search_path"
    ln -s "$(command -v bash)" "$search_path/sh"
    ln -s "$(command -v sleep)" "$search_path"
    stops_programs 'Without setsid'
    limit='--time-limit 60'
    judges "$right" 0 'accepted: 36 cases'
    search_path=$PATH
else
    skipped=$((skipped + 5))
fi

# no_test PATTERN COMMAND: tries it in a folder that holds mine, mine.c and mine.py.
mkdir "$scratch/here"
for name in mine mine.c mine.py; do echo 'touch planted' >"$scratch/here/$name"; done
chmod +x "$scratch/here/mine.c"
from_here() (
    solve=$PWD/solve
    cd "$scratch/here" && judging "$solve" prev --test "$1"
)
made_no_test() {
    [ "$status" -eq 3 ] && [ ! -s "$out" ] && grep -q -x -e "solve: $1" "$err"
}
no_test() {
    run from_here "$2"
    expect "--test '$2' says: $1" made_no_test "$1"
}
no_test 'cannot start "./nothing": .*nothing.*' ./nothing
no_test 'cannot start "./mine": .*Permission denied' ./mine
no_test 'cannot start "mine": .*not found; for the file in this folder, write ./mine' mine
no_test 'cannot start "echo (": .*yntax error.*' 'echo ('
no_test './mine.c is a source file, not a program: build it with `gcc -O2 -DONLINE_JUDGE ./mine.c -o mine`.*' ./mine.c
no_test 'mine.py is a source file, not a program: use --test "python3 mine.py"' mine.py
run env TMPDIR=nowhere ./solve prev --test true
expect '--test with nowhere to write' made_no_test 'nowhere: cannot write a scratch file: No such file.*'

# The reader of the report is gone by the time of the first row.
into_closed_pipe() {
    judging ./solve prev --test 'sleep 0.1' | :
}
run into_closed_pipe
run find "$odd" "$scratch/here" . -name 'solve-*.[0-9]' -o -name planted
expect '--test leaves no file, and runs no name as code' printed_file 0 /dev/null
