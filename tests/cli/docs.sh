# shellcheck shell=sh disable=SC2154,SC2016
# What the docs print: the README's examples, and the recipes for teachers.

# Each transcript is a command after "$ ", and then what it prints.
grep '^\$ ' README.md | cut -c 3- >"$scratch/commands"
while IFS= read -r command; do
    TYPED="\$ $command" awk '/^```/ { inside = 0 } inside; $0 == ENVIRON["TYPED"] { inside = 1 }' README.md >"$want"
    run sh -c "$command"
    grep -v '^note: memory was not measured' "$out" >"$scratch/transcript"
    expect "the README's transcript of $command" cmp -s "$want" "$scratch/transcript"
done <"$scratch/commands"
expect 'the README has transcripts' [ -s "$scratch/commands" ]

# Windows expands a wildcard only in the last part of a path, so the README names every folder.
printf '%s\n' src/*.c src/*/*.c | sed 's|[^/]*$|*.c|' | sort -u >"$want"
run sh -c "grep -e -DSOLVE_LIBRARY README.md | tr ' ' '\n' | grep '^src/' | sort"
expect 'the build without make names every folder of src' printed_file 0 "$want"

# Each row of the table of problems has a form, an input and its output in backquotes.
for problem in $PROBLEMS; do
    row=$(grep "^| \`$problem\` |" README.md)
    answers "$(echo "$row" | cut -d '`' -f 4 | tr / ' ')" "$(echo "$row" | cut -d '`' -f 6)" "$problem"
done

# Each row of the table of judges has the figures of the help.
for problem in $PROBLEMS; do
    ./solve "$problem" --help | sed -n '/^Judges/,/^$/s/^  \([a-z]*\) .*: \([0-9.]* s\), \([0-9]* MB\).*/\1|\2|\3/p'
done >"$want"
run awk -F ' *[|] *' '/ MB [|] (any|exact) / { gsub(/`/, ""); print $2 "|" $4 "|" $5 }' samples/README.md
sort "$want" >"$scratch/helped"
sort "$out" >"$scratch/documented"
expect 'the table of judges agrees with the help' cmp -s "$scratch/helped" "$scratch/documented"

class=$scratch/class
mkdir -p "$class/programs"
ln -s "$PWD/solve" "$class/solve"

# recipe N: runs the page's Nth block of shell code.
recipe() (
    awk -v wanted="$1" '/^```/ { inside = /sh$/ && ++blocks == wanted; next } inside' \
        samples/README.md >"$class/recipe.sh"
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

echo 'NR == 2 { gsub(/[0-9]+/, -1); print }' >"$class/lazy.awk"
run ./solve prev --time-limit 60 --test "$class/lazy.awk" "$class"/cases/*.in
expect 'a program that prints only -1 earns little' reported 1 'wrong answer: .*, 3 of 15 passed'

cp build/alone/prev "$class/programs/a b"
printf '#!/bin/sh\necho 0\n' >"$class/programs/b'\"; touch planted; \$(touch planted)"
printf '#!/bin/sh\nexit 1\n' >"$class/programs/$(printf 'c\nd')"
chmod +x "$class"/programs/*
cp src/prev.c "$class/programs/e f.c"
echo 'int main(void) { return 0 }' >"$class/programs/g.c"
cp "$class/lazy.awk" "$class/programs/h.awk"
echo 'Here is my homework.' >"$class/programs/notes.txt"
rm "$class"/cases/*-200000.* "$class"/cases/*-1000.*
CC=${CC:-cc}
export CC
run recipe 2
expect 'the recipe for grading gives one line each' [ "$(wc -l <"$out")" -eq 7 ]
expect 'each has the score first, and the verdict' reported 0 \
    '5 of 5  programs/a b: accepted: 5 cases, .*' \
    "0 of 5  programs/b'\"; touch planted; \$(touch planted): wrong answer: position 1: .*" \
    '0 of 5  programs/c?d: runtime error: exit status 1 (cases/distinct-10.in)' \
    '5 of 5  programs/e f.c: accepted: 5 cases, .*' \
    '0 of 5  programs/g.c: compile error: g.c:1:.*' \
    '1 of 5  programs/h.awk: wrong answer: .*' \
    'programs/notes.txt: solve: .*: it is neither a program nor a source file [^,]*'
expect "a file's name stays text" [ ! -e "$class/planted" ]
