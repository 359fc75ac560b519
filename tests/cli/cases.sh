# shellcheck shell=sh disable=SC2154,SC2016
# Which cases --test runs, and how it shrinks one that fails.
. tests/tester.sh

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
expect_no_traces
