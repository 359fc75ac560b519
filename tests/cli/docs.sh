# shellcheck shell=sh disable=SC2154,SC2016
# What the docs print: the README's transcript, and the recipes for teachers.

# Only the times may differ.
sed -n '/^\$ \.\/solve prev --test tests/,/^```/p' README.md | sed '1d; $d; s/slowest .*//' >"$want"
run ./solve prev --test tests/wrong/prev.awk --time-limit 60
sed 's/slowest .*//' "$out" >"$scratch/report" && cp "$scratch/report" "$out"
expect "the README's transcript" printed_file 1 "$want"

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
expect 'the recipe for grading gives one line each' printed 0 "programs/a b: accepted: 360 cases
programs/b'\"; touch planted; \$(touch planted): wrong answer: 10 of 10 shapes failed
programs/c?d: runtime error: 10 of 10 shapes failed"
expect "a file's name stays text" [ ! -e "$class/planted" ]
