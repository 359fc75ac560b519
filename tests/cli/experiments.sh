# shellcheck shell=sh disable=SC2154,SC2016
# Which experiments are made, and what is made of them. The compiler is a stand-in: the source is a
# script, which can ask what its build was given. tests/mistakes.sh has real programs.
. tests/tester.sh
unset CXX
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH
builds='for program; do :; done; echo "$*" >"$program.flags"
{ echo "has() { grep -q -e \"\$1\" $program.flags; }"; cat submission.cpp; } >"$program"; chmod +x "$program"'
stand_in g++ "$builds"

# try_script CODE ARGUMENT...: tests it on $one, and counts the builds for experiments.
try_script() {
    printf '%s\n' "$1" >"$here/a.cpp"
    shift
    : >"$scratch/calls"
    rm -f "$scratch/runs"
    run_tester_here a.cpp "$@"
    grep -e '-o changed' "$scratch/calls" >"$scratch/changed"
    changed_builds=$(grep -c '' "$scratch/changed")
}
# right_if CONDITION: a script that has the words of all the experiments.
right_if() {
    echo "if $1; then echo -1; else echo 0; fi # freopen sync_with_stdio printf"
}
# What a call of freopen does in a build with the trap.
redirects=': freopen; ! has trap.cpp || exit 117'
calls_freopen='note: your program calls freopen, but .*; remove each call that redirects stdin or stdout'
in_step='without sync_with_stdio(false)' zeroes='with all local variables starting as 0'

# How many builds

try_script "$(right_if true)" "$one"
expect 'a right program gets no experiment' [ "$status $changed_builds" = '0 0' ]
try_script "$(right_if false)" "$one"
expect 'one that no change mends hears nothing' reported 1 'experiments  *\.' '!this case'
expect 'and has one more build, with all the changes' [ "$(grep -c 'trap.cpp .*on+1.* .*=zero' "$scratch/changed")" = 1 ]
try_script 'echo 0' "$one"
expect 'a change is left out if the source lacks its word' [ "$changed_builds $(grep -c 'trap\|sync' "$scratch/changed")" = '1 0' ]
try_script 'echo 0 # sync_with_stdio' "$one" --judge atcoder
expect "or if the judge's build has it, or nothing is mixed with cin and cout" reported 1 '!experiments'
for name in printf scanf puts putchar fgets getchar stdin stdout; do
    try_script "echo 0 # sync_with_stdio $name" "$one"
    expect "$name beside sync_with_stdio is worth a try" grep -q 'on+1' "$scratch/changed"
done

./solve prev --generate 101 --seed 1 >"$scratch/large.in"
try_script 'sleep 0.1 # freopen' "$scratch/large.in" --time-limit 0.001
expect 'a time limit on a large input gets none' reported 1 'time limit: .*' '!experiments'
./solve prev --generate 100 --seed 1 >"$scratch/tiny.in"
try_script 'sleep 0.1 # freopen' "$scratch/tiny.in" --time-limit 0.001
expect 'one at N = 100 still gets them' reported 1 'time limit: .*' 'experiments .*'
try_script 'has =zero || has sanitize || sleep 60; echo -1' "$one" --time-limit 1
expect 'so does one at N = 1, which keeps its other leads' reported 1 'time limit: .*' \
    "note: $zeroes this case passes; .*" 'note: .* a loop that never ends .*'
try_script 'has =zero && sleep 1.2 && echo -1 || echo 0' "$one"
expect "after any other rejection, a run gets the whole time limit" reported 1 "note: $zeroes this case passes; .*"

found='! has sanitize || echo "submission.cpp:1:2: runtime error: index" >&2'
try_script "$found; echo 0 # sync_with_stdio printf" "$one"
expect 'nor does a rejection that the checks have explained' reported 1 'sanitizers .*' '!experiments'
try_script "$found; $(right_if 'has on+1') scanf" "$one"
expect 'unless scanf may have read nothing' reported 1 'sanitizers .*' "note: $in_step this case passes; .*"
try_script "$found; ! has on+1 || echo -1 # sync_with_stdio stdout" "$one"
expect 'or the program has never printed' reported 1 'sanitizers .*' "note: $in_step this case passes; .*"
if has_tool 1 ps -o pgid= -p $$; then
    ln -s "$PWD/build/tests/support/large" "$scratch/large"
    try_script 'exec "$SCRATCH/large" forever' "$one" --judge mooshak
    expect 'too much memory is explanation enough' reported 1 'memory limit: .*' '!experiments'
    try_script "$redirects"'; exec "$SCRATCH/large" forever' "$one" --judge mooshak
    expect 'but hides no call of freopen' reported 1 'memory limit: .*' "$calls_freopen"
fi

# freopen

try_script "$redirects; echo 0" "$one"
expect 'a call of freopen is named, though no change mends the case' reported 1 "$calls_freopen" 'wrong answer: .*'
try_script "echo >>\"\$SCRATCH/runs\"; $redirects; $(right_if 'has on+1')" "$one"
expect 'with one more build and one more run' [ "$changed_builds $(grep -c '' "$scratch/runs")" = '1 3' ]
try_script "$found; $redirects; echo 0" "$one"
expect 'also behind a finding' reported 1 'sanitizers .*' "$calls_freopen"
try_script 'exit 117 # freopen' "$one"
expect "a program whose own status is the trap's is not blamed" reported 1 'experiments .*' '!calls freopen'
try_script '! has =zero || exit 117; echo 0' "$one"
expect 'nor is one that was built without the trap' reported 1 'experiments .*' '!calls freopen'
try_script "$(right_if 'has trap.cpp')" "$one"
expect 'no other change gets the credit for a call that the trap has skipped' reported 1 'experiments .*' '!this case'

# Telling them apart

try_script "$(right_if 'has on+1')" "$one"
expect 'only the change that is needed is named, and the verdict stays' reported 1 \
    "note: $in_step this case passes; remove that call, or else stop using C's input and output, such as scanf, printf and fclose" \
    'wrong answer: position 1: expected -1, found 0 .*, 0 of 1 passed'
try_script "$(right_if 'has on+1 && has =zero')" "$one"
expect 'so are two that are needed together' reported 1 "note: $in_step and $zeroes this case passes; .* that call.* never set, .*"
try_script "$(right_if 'has on+1 || has =zero')" "$one"
expect 'a change that may only have stirred the garbage is not' reported 1 "note: $zeroes this case passes; .*" '!sync'

try_script 'has =zero && echo "-1 " || echo 0' "$one"
expect 'right values in a wrong layout are no pass' reported 1 "note: $zeroes this case has the right values; .*"
try_script 'has =zero && echo -1 || echo "-1 "' "$one"
expect 'a fault of layout can be mended' reported 2 "note: $zeroes this case passes; .*"
try_script 'echo -1; exit 1' "$one"
expect 'values that were right before show nothing' reported 1 'experiments .*' '!this case'

# Programs and compilers that cannot be trusted

count_run='has sanitize && exec echo 0; echo >>"$SCRATCH/runs"; run=$(wc -l <"$SCRATCH/runs")'
try_script "$count_run; $(right_if '[ $run -gt 1 ]')" "$one"
expect 'a program that has come right by itself is not blamed' reported 1 'experiments .*' '!this case'
try_script "$count_run; $(right_if '[ $run = 2 ]')" "$one"
expect 'nor is one that is right only once' reported 1 'experiments .*' '!this case'
try_script "$count_run; $(right_if '[ $run = 2 ] || has =zero')" --shape equal
expect 'nor one whose second run has ended differently' reported 1 'note: .* ended differently.*' '!this case'
try_script "$redirects; $count_run; $(right_if '[ $run = 2 ]')" --shape equal
expect 'though its call of freopen is named' reported 1 'note: .* ended differently.*' "$calls_freopen"

stand_in g++ "case \$* in *=zero*) exit 1 ;; esac; $builds"
try_script "$(right_if 'has on+1')" "$one"
expect 'a flag that the compiler refuses does not spoil the others' reported 1 "note: $in_step this case passes; .*"
try_script "$redirects; echo 0" "$one"
expect 'nor the trap' reported 1 "$calls_freopen"
stand_in g++ "$builds; case \$* in *'-o changed'*) exit 1 ;; esac"
try_script "$(right_if 'has on+1')" "$one"
expect 'a build that fails says nothing, and gets no dot' reported 1 'wrong answer: .*' '!experiments' '!this case'
expect_no_traces
