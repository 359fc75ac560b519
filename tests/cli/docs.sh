# shellcheck shell=sh disable=SC2154,SC2016
# What the docs print: the README's examples, and the recipes for teachers.

sed -n '/^\$ \.\/solve prev --test tests/,/^```/p' README.md | sed '1d; $d' >"$want"
run ./solve prev --test tests/wrong/prev.awk --time-limit 60
expect "the README's transcript" printed_file 1 "$want"

# Each row of the table of problems has a form, an input and its output in backquotes.
for problem in $PROBLEMS; do
    row=$(grep "^| \`$problem\` |" README.md)
    answers "$(echo "$row" | cut -d '`' -f 4,6 | tr '`' ' ')" "$(echo "$row" | cut -d '`' -f 8)" "$problem"
done

class=$scratch/class
mkdir -p "$class/programs"
ln -s "$PWD/solve" "$class/solve"

# recipe N: runs the page's Nth block of shell code.
recipe() (
    awk -v wanted="$1" '/^```/ { inside = /sh$/ && ++blocks == wanted; next } inside' samples/README.md >"$class/recipe.sh"
    cd "$class" && sh -e recipe.sh
)

given ''
run recipe 1
expect 'the recipe for cases runs' printed_file 0 /dev/null
for written in "$class"/cases/*.in; do
    run ./solve prev --validate "$written"
    expect "$written is valid" printed_file 0 /dev/null
    run ./solve prev --check "$written" "${written%.in}.out"
    expect "$written has its answer" printed 0 accepted
done

cp build/alone/prev "$class/programs/a b"
printf '#!/bin/sh\necho 0\n' >"$class/programs/b'\"; touch planted; \$(touch planted)"
printf '#!/bin/sh\nexit 1\n' >"$class/programs/$(printf 'c\nd')"
chmod +x "$class"/programs/*
run recipe 2
sed 's/, slowest .*//' "$out" >"$scratch/grades" && cp "$scratch/grades" "$out"
expect 'the recipe for grading gives one line each' printed 0 "programs/a b: accepted: 9 cases
programs/b'\"; touch planted; \$(touch planted): wrong answer: case 1 of 9 (cases/distinct-1.in)
programs/c?d: runtime error: case 1 of 9 (cases/distinct-1.in)"
expect "a file's name stays text" [ ! -e "$class/planted" ]
