# shellcheck shell=sh disable=SC2154
# Help, and wrong usage.

mentions() {
    [ "$status" -eq 0 ] && [ ! -s "$err" ] && grep -q -e "$1" "$out"
}

for option in -h --help; do
    run ./solve "$option"
    for topic in '^  prev ' '^  inverse ' '^  mex ' '2 / 2 2 gives 0 -1 2' 'one Ctrl-D'; do
        expect "solve $option mentions $topic" mentions "$topic"
    done
done
run ./solve mex --help
for topic in '^  --minimum ' '^  --usaco ' '^  permutation '; do
    expect "solve mex --help mentions $topic" mentions "$topic"
done
run ./solve --version
expect 'solve --version' mentions '^solve [0-9]*\.[0-9]*\.[0-9]*$'

answers '2\n2 2\n' '0\n1\n2' mex --minimum --usaco
answers '2\n2 2\n' '0\n1\n2' mex --usaco - --minimum

options='--explain, --generate, --seed, --shape, --check, --ignore-layout, --help'
fails 2 'no problem given; the choices are prev, inverse, mex, --help'
fails 2 'unknown problem "no\x09pe"; the choices are prev, inverse, mex, --help' "$(printf 'no\tpe')"
fails 2 "unknown option \"--usaco\"; the choices are $options" prev --usaco
fails 2 "unknown option \"-x\"; the choices are --minimum, --usaco, $options" mex -x
fails 2 'unexpected argument "b": give one FILE at most' prev a b c d e f
fails 2 'unexpected argument "a": --generate reads no FILE' prev --generate 3 a
fails 2 '--generate: choose only one of --explain, --generate and --check' prev --explain --generate 3
fails 2 '--seed goes with --generate N' prev --seed 1
fails 2 '--shape goes with --generate N' prev --shape equal
fails 2 '--ignore-layout goes with --check INPUT OUTPUT' prev --ignore-layout
fails 2 '--generate: expected an integer from 1 to 100000000, found nothing' prev --generate
for number in 0 -1 100000001 3x ''; do
    fails 2 "--generate: expected an integer from 1 to 100000000, found \"$number\"" prev --generate "$number"
done
for number in -1 18446744073709551616; do
    fails 2 "--seed: expected an integer from 0 to 18446744073709551615, found \"$number\"" \
        prev --generate 1 --seed "$number"
done
shapes='the choices are random, permutation, equal, large'
fails 2 "unknown --shape \"full\"; $shapes" mex --generate 1 --shape full
fails 2 "no --shape given; $shapes" mex --generate 1 --shape

rule='--check takes INPUT OUTPUT [ANSWER]'
fails 3 "$rule" prev --check a
fails 3 "unexpected argument \"d\": $rule" prev --check a b c d
fails 3 "$rule, and \"-\" can stand for only one of INPUT and OUTPUT" prev --check - -
fails 3 "$rule, and \"-\" can stand for only one of INPUT and OUTPUT" prev --check a b -
fails 3 "unknown option \"--nope\"; the choices are $options" prev --nope --check a b
