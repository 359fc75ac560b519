#!/bin/sh
# Runs every test. `make test` builds what this needs and then calls it.
set -u
LC_ALL=C
export LC_ALL
. tests/lib.sh

for samples in samples/*/; do
    name=$(basename "$samples")
    # shellcheck disable=SC2046 # A form is one or two arguments.
    try_samples "$name" ./solve $(form_of "$name")
done

for name in prev inverse mex mex-usaco; do
    try_pasted "$name" "build/alone/$name"
done
given '2\n0 -1\n'
run build/alone/mex
expect "src/mex.c alone gives up on a negative value" gave_up
given '2\n1 0\n'
run build/alone/inverse
expect "src/inverse.c alone gives up on an impossible table" gave_up

. tests/cli/input.sh
. tests/cli/usage.sh
. tests/cli/resources.sh
. tests/cli/explain.sh
. tests/cli/generate.sh
. tests/cli/check.sh

# Each argument is a cmocka program, named after its source with an optional -variant.
if sh tests/cmocka.sh found; then
    for unit; do
        run env CMOCKA_MESSAGE_OUTPUT=TAP "$unit"
        passed=$((passed + $(grep -c '^ok ' "$out")))
        [ "$status" -eq 0 ] && continue
        failures=$(grep -c '^not ok ' "$out")
        failed=$((failed + (failures > 0 ? failures : 1)))
        echo "FAIL $unit"
        grep -hv '^ok ' "$out" "$err"
    done
else
    for unit; do
        name=$(basename "$unit")
        skipped=$((skipped + $(grep -c 'cmocka_unit_test(' "tests/unit/${name%-*}.c")))
    done
    echo "The unit tests were skipped because cmocka is missing: 'make deps test' installs it."
fi
finish
