#!/bin/sh
# Runs the tests in groups, with a line for each. `make test` calls this twice: for the samples,
# and again when it has built the programs that the other groups need.
# Usage: run.sh samples | run.sh rest UNIT_TEST... | run.sh judges
set -u
LC_ALL=C
export LC_ALL
. tests/lib.sh
results=build/results

# run_group SCRIPT ARGUMENT...: prints what went wrong and the counts, which it also keeps.
run_group() {
    name=$(basename "$1" .sh)
    log=$scratch/$name.log
    CI='' sh -c 'set -u; . tests/lib.sh; . "$0"; finish' "$@" >"$log" 2>&1

    if ! tail -n 1 "$log" | grep -q -x '[0-9]* passed, [0-9]* failed, [0-9]* skipped'; then
        printf 'FAIL %s ends early\n0 passed, 1 failed, 0 skipped\n' "$1" >>"$log"
    fi
    tail -n 1 "$log" >"$results/$name"
    sed "\$s/^/$(printf '%-12s' "$name")/" "$log"
}

# start_groups SCRIPT...: they run side by side, each with a scratch folder of its own.
start_groups() {
    for script; do
        run_group "$script" &
    done
}

forget_results() {
    rm -rf $results
    mkdir -p $results
}

case $1 in
samples)
    forget_results
    run_group tests/samples.sh
    exit 0
    ;;
rest)
    shift
    start_groups tests/cli/*.sh
    run_group tests/units.sh "$@"
    wait

    # Real compilers keep a machine so busy that they would upset the tests of time limits above.
    start_groups tests/real/*.sh
    ;;
judges)
    forget_results
    start_groups tests/judges/*.sh
    ;;
esac
wait

for result in "$results"/*; do
    read -r more_passed _ more_failed _ more_skipped _ <"$result"
    passed=$((passed + more_passed))
    failed=$((failed + more_failed))
    skipped=$((skipped + more_skipped))
done
finish
