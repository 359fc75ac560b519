# shellcheck shell=sh disable=SC2154,SC2016
# Which cases --test runs, and how it shrinks one that fails.
. tests/tester.sh

# record_cases PROBLEM ARGUMENT...: tests src/PROBLEM.c, and leaves the start of each input as a line of $cases.
cases=$scratch/cases
record_cases() {
    : >"$scratch/lines"
    run_tester "$@" --test \
        'tee "$SCRATCH/input" | '"build/alone/$1"' && cut -c 1-20000 "$SCRATCH/input" >>"$SCRATCH/lines"'
    paste -d ' ' - - <"$scratch/lines" >"$cases"
}
sizes_are() {
    [ "$(cut -d ' ' -f 1 "$cases" | paste -s -d ' ' -)" = "$1" ]
}
# Sizes fall once at most, where the harsh shapes begin. Each shape reaches the largest.
are_in_order() {
    awk -v largest="$(largest_n "$1")" -v shapes="$(shapes_of "$1" | wc -l)" '
        { falls += $1 < last; last = $1; count[$1]++; repeats += seen[$0]++; beyond += $1 > largest }
        END {
            for (n = 1; n <= 10; n++) if (!count[n]) exit 1
            exit falls > 1 || repeats || beyond || NR > 100 || count[largest] != shapes
        }' "$cases"
}
for problem in $PROBLEMS; do
    record_cases "$problem"
    expect "--test accepts src/$problem.c" reported 0 "accepted: $(($(wc -l <"$cases"))) cases, .*" 'N = 1  *\.*'
    expect "the cases of $problem are few, new and small first" are_in_order "$problem"
done

record_cases inverse
ordinary_keys_are_small() {
    awk '$1 < last { exit }
        { last = $1; for (i = 2; i <= NF; i++) large += $i > 3 * $1 * $1 }
        END { exit large || NR < 50 }' "$cases"
}
expect 'ordinary cases of inverse keep their keys small' ordinary_keys_are_small
cp "$cases" "$want"
record_cases inverse
expect '--test gives the same cases each time' cmp -s "$want" "$cases"
differs() {
    [ "$status" -eq 0 ] && ! cmp -s "$want" "$cases"
}
record_cases inverse --seed 1
expect '--seed gives other cases' differs
record_cases inverse --shape full
expect 'with --shape, that shape gets every size' sizes_are '1 2 3 4 5 6 7 8 9 10 30 100 300 1000'

# fails_when PROBLEM CONDITION: a COMMAND that crashes if the awk CONDITION holds of the values.
fails_when() {
    echo "tee \"\$SCRATCH/input\" | awk 'NR == 2 && ($2) { bad = 1 } END { exit bad }' &&
        ./solve $1 \"\$SCRATCH/input\""
}
no_keys=$(fails_when inverse '/^[-1 ]*$/ && $1 < 0 && $NF < 0')
run_tester inverse --test "$no_keys"
expect 'a harsh failure says so' reported 1 'input        1 / -1' 'harsh cases  *\.*X' \
    'note: all ordinary cases passed, and your judge may not test this harsh case' \
    'note: for a table with no keys, print an empty line' 'runtime error: .* (harsh case [0-9]*: every slot empty)'
run_tester inverse --test "$no_keys" --shape no-keys
expect 'with --shape, no ordinary case is claimed' reported 1 'note: your judge may not test this harsh case'
run_tester inverse --test "$no_keys >\"\$SCRATCH/output\" && sed 's/\$/ /' \"\$SCRATCH/output\""
expect 'an ordinary fault of layout comes before a harsh crash' reported 2 '!may not test' \
    'note: there is also this runtime error: .* (harsh case .*)' 'presentation error: .*trailing space (case 1: .*)'
run_tester inverse --test "$(fails_when inverse '/21474836/')" --shape largest-keys
expect 'a shrunken input that is still harsh says so' reported 1 'runtime error: .* (harsh case .*)'
run_tester inverse --test false --shape largest-keys
expect 'one that has become ordinary does not' reported 1 'input        1 / 0' '!harsh'
run_tester prev --test 'awk -f tests/wrong/prev.awk' --shape crowded
expect 'nor does it for prev' reported 1 'input        3 / 1 1 1' '!harsh'
run_tester prev --test "$(fails_when prev 'NF > 99')" --shape anti-hash
expect 'the advice on anti-hash' \
    reported 1 'note: AtCoder has accepted programs that fail on it' 'note: .*std::map is safe'

# late_from PROBLEM N: a right COMMAND that is late for a limit of 0.5 s from that size on.
late_from() {
    input='"$SCRATCH/input"'
    echo "cat >$input; [ \$(sed 1q $input) -lt $2 ] || sleep 60; ./solve $1 $input"
}
run_tester inverse --test "$(late_from inverse 1000)" --shape cluster --time-limit 0.5
expect 'a time limit on the largest cluster is harsh' reported 1 'time limit: .* (harsh case 14: .*)' \
    'note: a case with N = 300 still passed, in [0-9.]* s' \
    'note: in this table each key has to wait for all the keys before it.*' '!usual causes'
run_tester inverse --test "$(late_from inverse 300)" --shape cluster --time-limit 0.5
expect 'one on a smaller cluster is not' reported 1 '!harsh' 'note: a case with N = 100 still passed, in [0-9.]* s'
run_tester inverse --test "$(fails_when inverse 'NF == 1000')" --shape cluster
expect 'nor is a crash on the largest' reported 1 'runtime error: .* (case 14: .*)'

# The harsh shapes start again at N = 1, so the case before that fall is the last of the others.
record_cases inverse
seed=$(awk '$1 < last { print NR - 1; exit } { last = $1 }' "$cases")
./solve inverse --generate 1000 --seed "$seed" --shape cluster | paste -d ' ' - - >"$want"
expect 'the largest cluster comes after all ordinary cases' grep -q -x -F -f "$want" "$cases"

run_tester prev --test "$(fails_when prev 'NF >= 50')" --shape sorted
expect 'an input of 50 values is shown' reported 1 'input        50 / 1\( 1\)\{49\}' 'expected     -1 1 2 .* 49' \
    'the input before shrinking: ./solve prev --generate 100 --seed 12 --shape sorted'
run_tester prev --test "$(fails_when prev 'NF >= 51')" --shape sorted
expect 'one of 51 is given by its threshold' reported 1 \
    'input        N = 100, too large to show' '!^expected' \
    'note: the program also fails on just the first 51 values' 'the input: ./solve prev --generate 100 .*'
run_tester prev --test "$(fails_when prev 'NF >= 100')" --shape sorted
expect 'no threshold is given where all values are needed' \
    reported 1 'input        N = 100, too large to show' '!the first'
run_tester mex --usaco --test "build/alone/mex-usaco | sed '51s/.*/77/'" --shape zeros
expect 'all 51 lines of an output are shown' reported 1 'your output  50\( / [0-9]*\)\{49\} / 77'
expect_report '[ -e "$SCRATCH/once" ] && exec build/alone/prev; : >"$SCRATCH/once"' 1 \
    'note: a second run on this input ended differently.*before it is set'
expect_report '[ -e "$SCRATCH/deep" ] && exec build/alone/prev
    : >"$SCRATCH/deep"; echo java.lang.StackOverflowError >&2; exit 1' 1 \
    'note: a second run on this input ended differently; the stack may be only just too small' '!before it is set'

# The user's own cases.
printf '\357\273\277two\r\n+7 07' >"$scratch/saved.in"
printf '4\n9 5 5 5\n' >"$scratch/hard.in"
printf '3\n0 0 0\n' >"$scratch/zeros.in"
given '3 1 2 3'
record_cases prev "$scratch/saved.in" - "$one"
printf '2 7 7\n3 1 2 3\n1 5\n' >"$want"
expect 'FILEs are run in order, in their clean form' cmp -s "$want" "$cases"
expect 'and counted' reported 0 'your cases    \.\.\.' 'accepted: 3 cases.*, 3 of 3 passed'
expect 'those that were tidied are named' reported 0 'note: your program got a tidied copy of .*/saved.in, <stdin>'
for untidy in '1\r\n5\r\n' '1\n5 \n' '1\n5' '1\n5\n\n' '1\n05\n' '1 5\n' '\0357\0273\02771\n5\n'; do
    given "$untidy"
    run_tester prev --test "$right" "$one" -
    expect "'$untidy' is said to be tidied" reported 0 'note: your program got a tidied copy of <stdin>'
done
./solve prev --generate 30000 --seed 1 >"$in"
run_tester prev --test "$right" "$one" -
expect 'clean FILEs are not' reported 0 '!tidied'

wrong='awk -f tests/wrong/prev.awk'
run_tester prev --test "$wrong" "$one" "$scratch/hard.in" "$scratch/zeros.in" "$one"
expect 'every FILE is run, and the first failure is shown unshrunk' reported 1 'your cases    \.XX\.' \
    'input        4 / 9 5 5 5' 'wrong answer: position 4: .* (.*/hard.in), 2 of 4 passed' '!shrinking' '!outside'
run_tester prev --time-limit 0.5 --test 'read n; [ $n = 1 ] || sleep 9; echo -1' "$scratch/hard.in" "$one"
expect 'also after a time limit' reported 1 'time limit: .* (.*/hard.in), 1 of 2 passed'
./solve prev --generate 101 --seed 1 >"$in"
run_tester prev --time-limit 0.5 --test 'mkdir "$SCRATCH/first" || sleep 60; '"$right" "$in" "$in"
expect 'a case of the same size may have passed' reported 1 \
    'note: a case with N = 101 still passed, in .* s, so the kind of input matters as well as its size'
run_tester prev --test "$wrong | sed 's/\$/ /'" "$one" "$scratch/hard.in"
expect 'a fault of layout does not pass, and hides no wrong answer' reported 1 'your cases    pX' \
    'wrong answer: .* (.*/hard.in), 0 of 2 passed'
run_tester prev --test "$wrong" "$scratch/zeros.in"
expect "a FILE outside the judge's limits gets a note" reported 1 "note: the input is outside AtCoder's limits.*"

# expect_refusal PATTERN ARGUMENT...: before any run, which would leave a file.
expect_refusal() {
    pattern=$1
    shift
    run_tester inverse --test 'touch planted' "$one" "$@"
    expect "--test COMMAND $* says: $pattern" gave_no_verdict "$pattern"
}
quotes='if COMMAND has several words, put it in quotes'
given '2\n1\n'
expect_refusal '<stdin>:2: value 2 of 2: expected an integer, found the end of the input' -
expect_refusal '.*/hard.in: no insertion order gives this table.*' "$scratch/hard.in"
expect_refusal 'absent.in: cannot open: No such file or directory' absent.in
expect_refusal 'samples/prev: cannot read: Is a directory; for the cases in it, write samples/prev/\*.in' samples/prev
expect_refusal "unexpected argument \"a.py\": $quotes" a.py
expect_refusal "unexpected argument \"tests/wrong/prev.awk\": $quotes" tests/wrong/prev.awk
expect_refusal "Main: cannot open: No such file or directory; $quotes" Main
expect_refusal 'Makefile:1: count N: .*, found "#"' Makefile
expect_refusal "unknown option \"-u\"; the choices .*; $quotes" -u a.py
expect_refusal "--shape is for generated cases, so it cannot be used with the FILE .*; $quotes" --shape full
expect_no_traces
