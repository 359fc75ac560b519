# shellcheck shell=sh disable=SC2154,SC2016
# --test on the user's own cases.
. tests/tester.sh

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
run_tester prev --time-limit 1 --test 'read n; [ $n = 1 ] || sleep 60; echo -1' "$scratch/hard.in" "$one"
expect 'also after a time limit' reported 1 'time limit: .* (.*/hard.in), 1 of 2 passed'
./solve prev --generate 101 --seed 1 >"$scratch/quick.in"
./solve prev --generate 101 --seed 2 >"$scratch/slow.in"
run_tester prev --time-limit 1 --test 'cmp -s - "$SCRATCH/quick.in" || sleep 60; '"$right"' <"$SCRATCH/quick.in"' \
    "$scratch/quick.in" "$scratch/slow.in"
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
