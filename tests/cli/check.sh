# shellcheck shell=sh disable=SC2154
# --check

# verdict OUTPUT STATUS TEXT ARGUMENT...: checks OUTPUT against the input in $case.
case=$scratch/case.in
verdict() {
    output=$1 wanted_status=$2 text=$3
    shift 3
    given "$output"
    run ./solve "$@" --check "$case" -
    expect "solve $* --check of '$output' says: $text" printed "$wanted_status" "$text"
}

minds='note: the values are right, so --ignore-layout would accept them\nnote:'
judges='Mooshak rejects a wrong layout, while AtCoder accepts stray spaces'
# layout OUTPUT CAUSE ARGUMENT...
layout() {
    output=$1 cause=$2
    shift 2
    verdict "$output" 2 "presentation error: $cause\n$minds $judges" "$@"
    given "$output\n"
    run ./solve "$@" --ignore-layout --check "$case" -
    expect "--ignore-layout accepts '$output'" printed 0 accepted
}

printf '3\n8 8 8\n' >"$case"
no_newline='accepted\nnote: the output does not end in a newline, which a very strict judge would reject'
for output in '-1 1 2\n' '-1 1 2\r\n' '\0357\0273\0277-1 1 2\n' '-1 1 2\r\n\0032' \
    '\0377\0376-\00001\0 \00001\0 \00002\0\r\0\n\0'; do
    verdict "$output" 0 accepted prev
done
verdict '-1 1 2' 0 "$no_newline" prev

first='position 1  value 8  not seen before' third='position 3  value 8  last seen at 2'
verdict '-1 1 1\n' 1 "wrong answer: position 3: expected 2, found 1\n$third" prev
verdict '-1  1 1 x\n' 1 "wrong answer: position 3: expected 2, found 1\n$third" prev --ignore-layout
verdict '-1 1 2\0033\n' 1 \
    "wrong answer: position 3: expected 2, found \"2\\\\x1b\" (a terminal escape code)\n$third" prev
verdict 'Enter n:\n-1 1 2\n' 1 "wrong answer: position 1: expected -1, found \"Enter n:\"\n$first" prev
verdict '-1 1 2\nAll done\n' 1 \
    'wrong answer: after 3 right values: expected the end of the output, found "All done"' prev
verdict '-1 1\n' 1 "wrong answer: found 2 values, expected 3\n$third" prev
verdict '' 1 "wrong answer: no output, expected 3 values\n$first
note: the usual causes are writing to a file, as with freopen, and ending before the output is printed or flushed" prev
verdict '\n' 1 "wrong answer: found 0 values, expected 3\n$first" prev
at_first='wrong answer: position 1: expected -1, found'
verdict '3\n-1 1 2\n' 1 \
    "$at_first 3\n$first\nnote: the output ends with the right answer, but has 1 extra value before it" prev
verdict '-1 8\n-1 1 2\n' 1 'wrong answer: position 2: expected 1, found 8
position 2  value 8  last seen at 1\nnote: the output ends with the right answer, but has 2 extra values before it' prev
verdict '3\n-1 1 1\n' 1 "$at_first 3\n$first" prev
verdict '\0342\0210\02221 1 2\n' 1 "$at_first \"<U+2212>1 1 2\" (a look-alike of a minus)\n$first" prev
verdict '-1\0302\02401 2\n' 1 "$at_first \"-1<U+00A0>1 2\" (a no-break space)\n$first" prev --ignore-layout
verdict '\0377\0376\0022\00421\0' 1 "$at_first \"<U+2212>1\" (a look-alike of a minus)\n$first" prev
verdict '\0357\0273\0277\0357\0273\0277-1 1 2\n' 1 "$at_first \"<U+FEFF>-1 1 2\" (a byte-order mark)\n$first" prev
verdict '-1 1 2\0342\0200\0213\n' 1 \
    "wrong answer: position 3: expected 2, found \"2<U+200B>\" (an invisible character)\n$third" prev
verdict '\0033[32m-1 1 2\0033[0m\n' 1 "$at_first \"\\\\x1b[32m-1 1 2\\\\x1b[0m\" (a terminal escape code)\n$first" prev
verdict '-1 1 2\n\0' 1 \
    'wrong answer: after 3 right values: expected the end of the output, found "\\x00" (a NUL byte)' prev
verdict '-1 1 2 3 4\n' 1 'wrong answer: found 5 values, expected 3' prev
verdict '-1 1 2 -1 1 2\n' 1 'wrong answer: found 6 values, expected 3' prev

check_endless_output() {
    { echo -1 1 2 && forever "$1" 2>/dev/null; } | ./solve prev --ignore-layout --check "$case" -
}
run check_endless_output 3
expect '--check of an endless output' printed 1 'wrong answer: found at least 1000003 values, expected 3'
run check_endless_output ''
expect '--check of endless blank lines' printed 1 \
    'wrong answer: after 3 right values: expected the end of the output, found over 16 MiB of blank space'

layout '-1 1 2\r\r\n' 'at the end: a carriage return' prev
layout '-1 1 2\r' 'at the end: a carriage return' prev
layout '-1\r1 2\n' 'between positions 1 and 2: a carriage return' prev
layout '-1 1 2 \n' 'at the end: a trailing space' prev
layout '-1 1 2\t\n' 'at the end: a tab' prev
layout '-1 1 2\n\t' 'at the end: a tab' prev
layout ' -1  1 02 \n' 'at the start: a leading space' prev
layout '-1 01  2\n' 'position 2: "01" in place of 1' prev
layout '-1 1 2 ' 'at the end: a trailing space' prev
layout '-1 1 2\n\n' 'at the end: a blank line' prev
layout '-1 1 2\n ' 'at the end: a blank line' prev
layout ' -1 1 2\n' 'at the start: a leading space' prev
layout '\n-1 1 2\n' 'at the start: a blank line' prev
layout '-1 1  2\n' 'between positions 2 and 3: a doubled space' prev
layout '-1 1   2\n' 'between positions 2 and 3: a doubled space' prev
layout '-1\t1 2\n' 'between positions 1 and 2: a tab' prev
one_line='between positions 1 and 2: a line break (expected one line, not one value per line)'
layout '-1\n1\n2\n' "$one_line" prev
layout '-1 01 2\n' 'position 2: "01" in place of 1' prev
layout '-1 1 +2\n' 'position 3: "+2" in place of 2' prev
layout '-01 1 2\n' 'position 1: "-01" in place of -1' prev

printf '2\n2 2\n' >"$case"
judges='USACO rejects a wrong layout, while Luogu accepts a trailing space'
verdict '0\r\n1\r\n2\r\n' 0 accepted mex --usaco
layout '-0 -1 2\n' 'target 0: "-0" in place of 0' mex
layout '0 \n1\n2\n' 'between targets 0 and 1: a trailing space' mex --usaco
layout '0\n 1\n2\n' 'between targets 0 and 1: a leading space' mex --usaco
layout '0\n1\n\n2\n' 'between targets 1 and 2: a blank line' mex --usaco

# right_as SUMMARY CHANGE
right_as() {
    echo "note: it is right as $1; if that is what your judge wants, $2"
}
as_minimum=$(right_as 'the true minimum' 'use the option --minimum')
as_usaco=$(right_as 'the true minimum, one answer per line' 'use the option --usaco')
not_formula='wrong answer: target 1: expected -1, found 1
target 1  freq 0  missing 1  pool 0  answer -1  (true minimum 1)'
verdict '0 1 2\n' 1 "$not_formula\n$as_minimum" mex
verdict '0\n1\n2\n' 1 "$not_formula\n$as_usaco" mex
verdict '0 1 1\n' 1 "$not_formula" mex
not_minimum='wrong answer: target 1: expected 1, found -1
target 1  freq 0  missing 1  answer 1'
verdict '0 -1 2\n' 1 "$not_minimum\n$(right_as 'the formula with its -1s' 'leave out --minimum')" mex --minimum
verdict '0\n1\n2\n' 2 \
    "presentation error: between targets 0 and 1:${one_line#*:}\n$minds $judges\n$as_usaco" mex --minimum

# A USACO solution is told what USACO wants, and is never pointed to another form.
wants='note: USACO wants each answer on its own line, and wants the true minimum,'
wants=$wants' which is max(freq, missing) and never -1'
switch='note: if you submit the solution that comes with solve, src/mex.c,'
switch=$switch' first change its switch to #define USACO 1'
per_line='presentation error: between targets 0 and 1: no line break (expected one value per line)'
verdict '0 -1 2\n' 1 "$not_minimum\n$wants\n$switch" mex --usaco
verdict '0\n-1\n2\n' 1 "$not_minimum\n$wants" mex --usaco
verdict '0 1 2\n' 2 "$per_line\n$minds $judges\n$wants" mex --usaco

verdict '0\n1\n1\n' 1 'wrong answer: target 2: expected 2, found 1\ntarget 2  freq 2  missing 2  answer 2' mex --usaco

# Here the two rules agree.
printf '1\n0\n' >"$case"
verdict '1 0\n' 2 "$per_line\n$minds $judges\n$wants\n$switch" mex --usaco

# A stray space is no sign of another form, although that one has the same values here.
layout '1 0 \n' 'at the end: a trailing space' mex

printf '1\n5\n' >"$case"
verdict '5\0' 1 'wrong answer: step 1: expected 5, found "5\\x00" (a NUL byte)
step 1  key 5  home 0  slot 0  no collision' inverse
printf '1\n-1\n' >"$case"
verdict '\n' 0 accepted inverse
judges='PTA rejects a wrong layout'
layout ' \n' 'at the end: a trailing space' inverse
verdict '' 0 "$no_newline" inverse

# Each reason why a key cannot come where it was printed. The right order is 8 5 0.
printf '3\n5 0 8\n' >"$case"
# wrong_key KEY REASON
wrong_key() {
    verdict "8 $1 5\n" 1 "wrong answer: step 2: expected 5, found $1
step 2  key 5  home 2  slot 0  probed past 8\nnote: $2" inverse
}
wrong_key 0 \
    'your key 0 has to wait for key 5, which is not in yet: it would land in slot 0, but the table has it in slot 1'
wrong_key 8 'your key 8 already went in at step 1'
wrong_key 7 'your key 7 is not in the table'
wrong_key -1 '-1 is not a key: a negative value marks an empty slot'
printf '3\n3 1 2\n' >"$case"
verdict '1 3 2\n' 1 'wrong answer: step 2: expected 2, found 3\nstep 2  key 2  home 2  slot 2  no collision
note: your key 3 is ready, but key 2 is ready too, and the smallest ready key goes first' inverse

# outside INPUT OUTPUT LIMITS PROBLEM
outside() {
    printf '%b' "$1" >"$case"
    verdict "$2\n" 0 "accepted\nnote: the input is outside $3, so a correct solution may fail on it" "$4"
}
outside '1\n0\n' -1 "AtCoder's limits (N up to 200000, values from 1 to 1000000000)" prev
outside '1\n2\n' '0 -1' "the problem's limits (N up to 200000, values from 0 to 1)" mex
pta="PTA's limits (N up to 1000, values from -2147483648 to 2147483647)"
outside '1\n2147483648\n' 2147483648 "$pta" inverse
outside "1001 $(awk 'BEGIN { for (i = 0; i < 1001; i++) printf "-1 " }')" '' "$pta" inverse

# notes_at N PROBLEM: how many notes on limits the right answer to an input of that size gets.
notes_at() {
    ./solve "$2" --generate "$1" --seed 1 >"$case"
    ./solve "$2" "$case" | ./solve "$2" --check "$case" - | awk '/outside/ { n++ } END { print n + 0 }'
}
for limit in prev:200000 inverse:1000 mex:200000; do
    run notes_at "${limit#*:}" "${limit%:*}"
    expect "no note on limits at $limit" printed 0 0
    run notes_at $((${limit#*:} + 1)) "${limit%:*}"
    expect "a note on limits just past $limit" printed 0 1
done

sample=samples/prev/sample-1
answers '5\n1 2 1 1 3\n' accepted prev --check - $sample.out $sample.out
printf '\342\210\2221\302\240-1 \r1\n3 \342\200\213-1' >"$scratch/loose.ans"
answers '' accepted prev --check $sample.in $sample.out "$scratch/loose.ans"
not_right='this ANSWER file is not the right answer to INPUT'
fails 3 "samples/prev/sample-2.out: $not_right (position 3: expected 1, found 2)" \
    prev --check $sample.in $sample.out samples/prev/sample-2.out
usaco=samples/mex-usaco/never-minus-one
fails 3 "$usaco.out: $not_right (target 1: expected -1, found 1); ${as_usaco#note: }" \
    mex --check $usaco.in $usaco.out $usaco.out
fails 3 'nowhere: cannot open: No such file or directory' prev --check $sample.in nowhere
fails 3 'samples: cannot read: Is a directory' prev --check $sample.in samples
given '5\n1\n'
fails 3 '<stdin>:2: value 2 of 5: expected an integer, found the end of the input' prev --check - $sample.out
