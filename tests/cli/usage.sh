# shellcheck shell=sh disable=SC2154
# Help, and wrong usage.

mentions() {
    [ "$status" -eq 0 ] && [ ! -s "$err" ] && grep -q -e "$1" "$out"
}

for option in -h --help; do
    run ./solve "$option"
    for problem in $PROBLEMS; do expect "solve $option lists $problem" mentions "^  $problem "; done
    for topic in '^  --test COMMAND ' 'no sandbox' '2 2 gives 0 -1 2' 'press Ctrl-D' \
        '^  ./solve prev --test mine.cpp --judge atcoder$' ' cases/\*.in$'; do
        expect "solve $option mentions $topic" mentions "$topic"
    done
done
run ./solve mex --help
for topic in '^  --minimum ' '^  --usaco ' '^  permutation ' '^  usaco  *USACO: 2 s, 256 MB, .* --usaco$'; do
    expect "solve mex --help mentions $topic" mentions "$topic"
done
run ./solve --version
expect 'solve --version' mentions '^solve [0-9]*\.[0-9]*\.[0-9]*$'

answers '2\n2 2\n' '0\n1\n2' mex --minimum --usaco
answers '2\n2 2\n' '0\n1\n2' mex --usaco - --minimum

choices="$(./solve --help | sed -n '/^Problems/,/^$/s/^  \([a-z]*\) .*/\1, /p' | tr -d '\n')--help"
options='--explain, --test, --check, --generate, --validate, --judge,'
options=$options' --time-limit, --memory-limit, --seed, --shape, --ignore-layout, --help'
fails 2 "no problem given; the choices are $choices"
fails 2 'unknown problem "no\x09pe" (a tab); the choices are '"$choices" "$(printf 'no\tpe')"
fails 2 'unknown problem "run"; the choices are '"$choices" run prev
fails 2 "unknown option \"--usaco\"; the choices are $options" prev --usaco
fails 2 "unknown option \"-x\"; the choices are --minimum, --usaco, $options" mex -x
fails 2 'unexpected argument "b": give one FILE at most' prev a b c d e f
fails 2 'unexpected argument "a": --generate reads no FILE' prev --generate 3 a
fails 2 '--generate: choose only one of --explain, --test, --check, --generate and --validate' prev \
    --explain --generate 3
fails 2 '--seed can only be used with --generate N or --test COMMAND' prev --seed 1
fails 2 '--shape can only be used with --generate N or --test COMMAND' prev --shape equal
fails 2 '--ignore-layout can only be used with --check or --test' prev --ignore-layout
fails 2 '--generate: expected an integer from 1 to 100000000, found nothing' prev --generate
for number in 0 -1 100000001 3x ''; do
    fails 2 "--generate: expected an integer from 1 to 100000000, found \"$number\"" prev --generate "$number"
done
for number in -1 18446744073709551616; do
    fails 2 "--seed: expected an integer from 0 to 18446744073709551615, found \"$number\"" \
        prev --generate 1 --seed "$number"
done
shapes='the choices are random, permutation, equal, large, small, zeros, all-n, sorted'
fails 2 "unknown --shape \"full\"; $shapes" mex --generate 1 --shape full
fails 2 "no --shape given; $shapes" mex --generate 1 --shape

rule='--check takes the files INPUT OUTPUT [ANSWER]'
one_stdin='--check can read only one file from stdin ("-"), and that has to be INPUT or OUTPUT'
fails 3 "$rule" prev --check a
fails 3 "unexpected argument \"d\": $rule" prev --check a b c d
fails 3 "$one_stdin" prev --check - -
fails 3 "$one_stdin" prev --check a b -
fails 3 "unknown option \"--nope\"; the choices are $options" prev --nope --check a b

fails 2 'the problem comes before the options: ./solve prev --explain' --explain prev
fails 2 'the problem comes before the options: ./solve mex --generate 5' --generate 5 mex
fails 2 'the problem comes before the options: ./solve prev --explain a.in' --explain prev a.in
fails 3 "the problem comes before the options: ./solve prev --test 'python3 a.py'" --test 'python3 a.py' prev
fails 2 "no problem given; the choices are $choices; the order is solve PROBLEM [OPTIONS]" --explain

answers '' '8\n4 3 2 7 5 0 6 1' mex --generate=8 --seed=1 --shape=permutation
fails 2 '--seed: expected an integer from 0 to 18446744073709551615, found ""' prev --generate 1 --seed= 5
fails 2 '--explain: expected no value, found "yes"' prev --explain=yes
fails 2 "unknown option \"--see=1\"; the choices are $options" prev --see=1
answers '1\n5\n' -1 prev -- -
fails 1 '--help: cannot open: No such file or directory' prev -- --help
fails 2 'unexpected argument "--check": give one FILE at most' prev -- a --check

fails 3 '--test: expected a COMMAND such as mine.cpp or ./mine, found nothing' prev --test
fails 3 '--test: expected a COMMAND such as mine.cpp or ./mine, found " "' prev --test ' '
fails 3 '--test: expected a COMMAND such as mine.cpp or ./mine, found "--seed"' prev --test --seed 1 ./mine
fails 3 'unexpected argument "a.py": if COMMAND has several words, put it in quotes' prev --test python3 a.py
fails 2 '--time-limit can only be used with --test COMMAND' prev --time-limit 1
fails 2 '--memory-limit can only be used with --test COMMAND' prev --memory-limit 1
fails 2 '--judge can only be used with --test COMMAND' prev --judge atcoder
fails 3 'unknown --judge "pta"; the choices are atcoder, mooshak (for prev)' prev --test true --judge pta
fails 3 'unknown --judge "usac"; the choices are usaco (for mex)' mex --judge usac --test true
fails 3 'no --judge given; the choices are pta (for inverse)' inverse --test true --judge
for megabytes in 0 -5 x 1.5 64MB 1048577; do
    fails 3 "--memory-limit: expected an integer from 1 to 1048576, found \"$megabytes\"" \
        prev --test true --memory-limit "$megabytes"
done
for seconds in 0 0.0001 -1 . 1.2.3 0,4 2s 1e1 nan 86401; do
    fails 3 "--time-limit: expected seconds from 0.001 to 86400, found \"$seconds\"" prev \
        --time-limit "$seconds" --test true
done
