#!/bin/sh
# Fails if a file of src/tester/ calls or includes one of a higher layer. `make lint` calls this,
# once the objects are built. It names them, since build/ may also hold those of files that are gone.
# Usage: layers.sh OBJECT...
set -eu

# Each of these two prints "USER USED" for pairs of files.
calls() {
    nm -A -P -g "$@" | awk '
        $3 == "U" { used[$1, $2] = 1; next }
        { home[$2] = $1 }
        END { for (use in used) { split(use, part, SUBSEP); if (part[2] in home) print part[1], home[part[2]] } }'
}

includes() {
    for file in src/tester/*.[ch]; do
        sed -n 's/^#include "\(.*\)"/\1/p' "$file" | while read -r header; do
            [ ! -f "src/tester/$header" ] || echo "$file src/tester/$header"
        done
    done
}

check_direction() {
    awk -v verb="$1" '
        function layer(path) {
            sub(/.*\//, "", path)
            if (path ~ /^(test|step|report)/) return 6
            if (path ~ /^source/) return 5
            if (path ~ /^clues/) return 4
            if (path ~ /^languages/) return 3
            if (path ~ /^run/) return 2
            if (path ~ /^words/) return 1

            print path " is named for no layer"
            has_failed = 1
        }
        layer($1) < layer($2) { print $1, verb, $2, "in a higher layer"; has_failed = 1 }
        END { exit has_failed || NR == 0 }'
}

calls "$@" | check_direction calls
includes | check_direction includes
