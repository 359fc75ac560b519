# shellcheck shell=sh disable=SC2154,SC2016
# Failed writes, failed allocations, and large inputs.

to_closed_stdout() {
    "$@" >&-
}

to_full_disk() {
    "$@" >/dev/full
}

# cannot_write STATUS ARGUMENT...
cannot_write() {
    wanted_status=$1
    shift
    run to_closed_stdout ./solve "$@"
    expect "solve $* to a closed stdout" \
        complained "$wanted_status" 'cannot write the output: Bad file descriptor'
    [ -c /dev/full ] || return 0
    run to_full_disk ./solve "$@"
    expect "solve $* to a full disk" \
        complained "$wanted_status" 'cannot write the output: No space left on device'
}

./solve prev --generate 40000 --seed 1 --shape repeats >"$scratch/long.in"
given '1\n1\n'
cannot_write 1 prev
cannot_write 1 prev "$scratch/long.in"
cannot_write 1 prev --explain "$scratch/long.in"
cannot_write 1 mex --generate 40000
cannot_write 1 --help
cannot_write 3 prev --check - /dev/null
cannot_write 3 prev --test true

ran_out_of_memory() {
    [ "$status" -eq "$1" ] && [ ! -s "$out" ] && grep -q '^solve: .*out of memory$' "$err" &&
        [ "$(wc -l <"$err")" -eq 1 ]
}

# survives_each_allocation STATUS ARGUMENT...: fails the first allocation, then the second, and so
# on, until a run ends in another way. That run is left for the caller to judge.
survives_each_allocation() {
    wanted_status=$1 turn=1
    shift
    while run env FAIL_ALLOCATION="$turn" build/tests/solve-failing "$@" &&
        ran_out_of_memory "$wanted_status"; do
        turn=$((turn + 1))
    done
    [ "$turn" -gt 1 ]
}

# ends_as_usual ARGUMENT...
ends_as_usual() {
    ./solve "$@" <"$in" >"$scratch/usual" && survives_each_allocation 1 "$@" &&
        printed_file 0 "$scratch/usual"
}

given '2\n2 4\n'
for problem in $PROBLEMS; do
    expect "$problem, out of memory" ends_as_usual "$problem"
    expect "$problem --explain, out of memory" ends_as_usual "$problem" --explain
    expect "$problem --generate, out of memory" ends_as_usual "$problem" --generate 5 --seed 1
done
expect 'out of memory while the array grows' ends_as_usual prev "$scratch/long.in"
given '2\n0 1\n'
expect '--validate, out of memory' survives_each_allocation 3 mex --validate
expect '--validate ends as usual' printed_file 0 /dev/null

# Some of the allocations of --test come while it has scratch files, and it has to remove those.
test_survives_each_allocation() {
    mkdir "$scratch/tmp"
    turn=1
    while run env FAIL_ALLOCATION="$turn" TMPDIR="$scratch/tmp" \
        build/tests/solve-failing inverse --shape full --time-limit 60 --test 'echo oops >&2' &&
        [ "$status" -eq 3 ]; do
        [ "$(cat "$err")" = 'solve: out of memory' ] || return 1
        turn=$((turn + 1))
    done
    [ "$turn" -gt 1 ] && grep -q -x 'input        1 / 0' "$out" && rmdir "$scratch/tmp"
}
expect '--test, out of memory' test_survives_each_allocation
given '2 1 1 0 1\n'
expect '--check, out of memory' survives_each_allocation 3 mex --check \
    samples/mex/sample-1.in - samples/mex/sample-1.out
expect '--check ends as usual' printed 0 accepted

given '100000000\n1 2\n'
run env LARGEST_ALLOCATION=1000000 build/tests/solve-failing prev
expect 'a false N costs no memory' complained 1 \
    '<stdin>:2: value 3 of 100000000: expected an integer, found the end of the input'

# within_bound BYTES N ARGUMENT...: solve, in the README's 16 MB of address space plus BYTES a value.
# A sanitizer reserves terabytes, and macOS cannot set the limit, so there only the answer counts.
within_bound() (
    # shellcheck disable=SC3045 # dash, bash and busybox all have -v.
    grep -q fsanitize build/flags || ulimit -v $(((16000000 + $1 * $2) / 1024)) 2>/dev/null
    shift 2
    exec ./solve "$@"
)

# Just past a power of two is the worst place for an array that doubles.
size=2097153
./solve prev --generate $size --seed 1 --shape distinct >"$in"
awk -v n=$size 'BEGIN { while (--n > 0) printf "-1 "; print -1 }' >"$want"
run within_bound 40 $size prev
expect 'prev within its address space' printed_file 0 "$want"
./solve mex --generate $size --seed 1 --shape permutation >"$in"
awk -v n=$size 'BEGIN { while (n-- > 0) print 1; print 0 }' >"$want"
run within_bound 40 $size mex --usaco
expect 'mex within its address space' printed_file 0 "$want"

# Every key has home 0, so the only insertion order is the table itself.
awk 'BEGIN { n = 1000000; print n; for (i = n; i > 0; i--) printf "%d000000%s", i, (i > 1 ? " " : "\n") }' >"$in"
sed 1d "$in" >"$scratch/order"
run within_bound 64 1000000 inverse
expect 'inverse within its address space, on one cluster' printed_file 0 "$scratch/order"
