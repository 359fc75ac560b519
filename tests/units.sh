# shellcheck shell=sh disable=SC2154
# The unit tests. Each argument is a cmocka program, named after its source with an optional
# -variant.

if sh tests/deps.sh has-cmocka; then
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
