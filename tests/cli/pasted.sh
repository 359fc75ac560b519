# shellcheck shell=sh disable=SC2154
# The solver files built alone, as a judge builds them.

for name in $PASTED; do
    try_pasted "$name" "build/alone/$name"
done
given '2\n0 -1\n'
run build/alone/mex
expect "src/mex.c alone gives up on a negative value" gave_up
given '2\n1 0\n'
run build/alone/inverse
expect "src/inverse.c alone gives up on an impossible table" gave_up
given '2\n-1 -5\n'
run build/alone/inverse
expect "src/inverse.c alone prints an empty line for a table with no keys" printed 0 ''

# Each allocation fails in turn, until there is none left to fail.
for problem in $PROBLEMS; do
    cp "samples/$problem/sample-1.in" "$in"
    turn=1
    while run env FAIL_ALLOCATION=$turn "build/tests/alone-failing/$problem" && gave_up; do
        turn=$((turn + 1))
    done
    expect "src/$problem.c alone has an allocation to fail" [ $turn -gt 1 ]
    expect "src/$problem.c alone gives up or is right when memory runs out" \
        printed_file 0 "samples/$problem/sample-1.out"
done

# The files that have their own reader and writer.
given '6\n+7 007\t-9223372036854775808\v9223372036854775807\f-9223372036854775808 -7'
run build/alone/prev
expect 'src/prev.c alone takes signs, zeros and 64 bits' printed 0 '-1 1 -1 -1 3 -1'
given '2\n+0 9223372036854775807\n'
run build/alone/mex
expect 'src/mex.c alone takes signs and 64 bits' printed 0 '1 0 -1'

# The input stays open until the answer has come, or for five seconds.
# shellcheck disable=SC2094 # The typist watches for the answer.
type_and_wait() {
    rm -f "$scratch/answered"
    {
        printf '2\n1 1\n'
        tries=0
        while [ $((tries += 1)) -le 100 ]; do
            [ ! -s "$scratch/answered" ] || exit
            sleep 0.05
        done
        echo 'no answer on Enter' >&2
    } | "$1" >"$scratch/answered"
}

for problem in prev mex; do
    for malformed in '2\n1 9223372036854775808\n' '2\n1 18446744073709551617\n' '2\n1 -\n' \
        '2\n1,2\n' '2\n1 \0 x\n2\n' '2\n1\n\0\n2\n'; do
        given "$malformed"
        run "build/alone/$problem"
        expect "src/$problem.c alone gives up on '$malformed'" gave_up
    done
    ./solve $problem --generate 60000 --seed 1 --shape large >"$in"
    ./solve $problem "$in" >"$want"
    run "build/alone/$problem"
    expect "src/$problem.c alone refills and flushes its buffers" printed_file 0 "$want"
    run type_and_wait "build/alone/$problem"
    expect "src/$problem.c alone answers on Enter" printed_file 0 /dev/null
done

# A block of the input may end at any place in a number, or next to one.
for indent in 0 1 2 3 4 5 6 7; do
    awk -v indent=$indent 'BEGIN {
        print 9000
        while (indent-- > 0) printf " "
        for (i = 0; i < 9000; i++) printf "%d ", -100000 - i % 7
    }' >"$in"
    ./solve prev "$in" >"$want"
    run build/alone/prev
    expect "src/prev.c alone reads across the end of a block, indented by $indent" printed_file 0 "$want"
done

# unit/pasted.c tests the writer of prev.c only.
input_and_output_of() {
    sed -n '/^#ifndef SOLVE_LIBRARY/,/^static bool read_solve_and_write/p' "src/$1.c"
}
input_and_output_of prev >"$want"
run input_and_output_of mex
expect 'src/prev.c has a reader and a writer to compare' grep -q put_before "$want"
expect 'src/mex.c has the same ones' printed_file 0 "$want"
