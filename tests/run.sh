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

# The scripts run side by side, each with a scratch folder of its own, and end with their counts.
for script in tests/cli/*.sh; do
    CI='' sh -c 'set -u; . tests/lib.sh; . "$0"; finish' "$script" >"$scratch/${script##*/}.log" 2>&1 &
done

# Each argument is a cmocka program, named after its source with an optional -variant.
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

wait
for log in "$scratch"/*.log; do
    counts=$(sed -n '$s/^\([0-9]*\) passed, \([0-9]*\) failed, \([0-9]*\) skipped$/\1 \2 \3/p' "$log")
    if [ -n "$counts" ]; then sed '$d' "$log"; else cat "$log" && echo "FAIL ${log##*/} ends early"; fi
    read -r more_passed more_failed more_skipped <<END
${counts:-0 1 0}
END
    passed=$((passed + more_passed)) failed=$((failed + more_failed)) skipped=$((skipped + more_skipped))
done

finish
