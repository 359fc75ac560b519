# shellcheck shell=sh disable=SC2154,SC2016
# When the checked build is made and run, and what is made of its reports. The compiler is a stand-in:
# the source is a script, which tells the two builds apart by the name that it is run under.
. tests/tester.sh
unset CXX
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH
builds='for program; do :; done; cp submission.cpp "$program"; chmod +x "$program"'
stand_in g++ "$builds"

# two_programs JUDGED CHECKED: the shell code of each build.
two_programs() {
    printf 'case $0 in *checked) %s ;; *) %s ;; esac\n' "$2" "$1" >"$here/a.cpp"
    : >"$scratch/calls"
}
# saying TEXT: shell code that writes TEXT on stderr.
saying() {
    printf '%b\n' "$1" >"$scratch/said"
    echo 'cat "$SCRATCH/said" >&2'
}
clean='accepted: [^;]*'
unfinished='note: the sanitizers did not finish, .*'
not_run='note: the sanitizers did not run, because'

# Which cases

two_programs '"$SCRATCH/here/solve" inverse' 'tee -a "$SCRATCH/checked" | "$SCRATCH/here/solve" inverse'
run in_here ./solve inverse --time-limit 60 --test a.cpp
expect 'a right program hears nothing' reported 0 'checking  *\.*' "$clean" '!sanitizers' '!check[^i]'
expect 'and is built twice' [ "$(wc -l <"$scratch/calls")" -eq 2 ]
expect 'some small cases of many sizes are checked, then the largest, and no harsh one' awk '
    NR % 2 { count = $1; sizes += !seen[count]++; small += count < 1000; falls += count < last; last = count }
    END { exit !(seen[1] && seen[1000] && sizes >= 8 && small <= 16 && !falls) }' "$scratch/checked"

two_programs 'echo "-1 "' 'echo 0'
run_tester_here a.cpp "$one"
expect 'a fault of layout is not checked' reported 2 '!checking'
./solve prev --generate 101 --seed 1 >"$in"
two_programs 'sleep 0.1' 'echo 0'
run_tester_here a.cpp "$in" --time-limit 0.001
expect 'nor is a time limit on a large input' reported 1 'time limit: .*' '!checking'
expect 'which gets the advice for C++' reported 1 'note: in C++, .* passing a container to a function without &'
two_programs '"$SCRATCH/here/solve" prev' 'sleep 60'
run_tester_here a.cpp "$one" "$one" "$in" --time-limit 2
expect 'a late check is the last, and is not blamed' reported 0 'checking  *\.' "$clean" "$unfinished"

index='submission.cpp:1:2: runtime error: index'
two_programs 'awk "BEGIN { while (1) print 1111111 }"' "$(saying "$index")"
run_tester_here a.cpp "$one"
expect 'endless output on a small input is checked' reported 1 'output limit: .*' 'sanitizers   a.cpp:1: index'
two_programs 'kill -s SEGV $$' "$(saying "$index")"
run_tester_here a.cpp "$one"
expect 'a crash that has its line gets no guess' reported 1 'sanitizers   a.cpp:1: index' '!usual causes'
two_programs 'sleep 0.1' "$(saying "$index")"
run_tester_here a.cpp "$one" --time-limit 0.001
expect 'nor does a time limit' reported 1 'time limit: .*' 'sanitizers   a.cpp:1: index' '!usual causes' '!did not'
two_programs 'sleep 0.1' 'sleep 60'
run_tester_here a.cpp "$one" --time-limit 0.001
expect 'a program that never ends is not blamed on the sanitizers' reported 1 '!did not finish' \
    'note: the run with the checks did not end either, .*'

# Behind a rejection

other_output='note: the build with the checks gave another output on this input; .* never set'
two_programs 'echo 7' 'echo 8'
run_tester_here a.cpp "$one"
expect 'another wrong answer points to a value that is never set' reported 1 "$other_output" 'wrong answer: [^;]*'
two_programs 'echo 7' 'echo 7'
run_tester_here a.cpp "$one"
expect 'the same one does not' reported 1 'checking .*' '!never set' '!did not'
two_programs 'echo 7' "echo 8; $(saying "$index")"
run_tester_here a.cpp "$one"
expect 'nor does one that has its line' reported 1 'sanitizers   a.cpp:1: index' '!never set'
two_programs 'echo 7' "$(saying "$index"); exit 1"
run_tester_here a.cpp "$one"
expect 'a checked run that ends at its finding has missed nothing' reported 1 'sanitizers   a.cpp:1: index' '!did not'
two_programs 'exit 1' 'exit 1'
run_tester_here a.cpp "$one"
expect "a checked run that ends as the judge's build did has finished" reported 1 'checking .*' '!did not'
two_programs 'exit 1' "$(saying 'ASan runtime does not come first'); exit 1"
run_tester_here a.cpp "$one"
expect 'but not one that has more to say' reported 1 "$unfinished"

# Each build waits for the other to start.
stand_in g++ 'for program; do :; done; : >"$program.started"
until [ -e mine.started ] && [ -e checked.started ]; do sleep 0.05; done; '"$builds"
two_programs 'echo -1' 'echo 0'
run_tester_here a.cpp "$one"
expect 'both builds are made at the same time' reported 0 \
    'accepted: .*; but a.cpp probably reads a value that was never set, 1 of 1 passed' 'the input: .*one.in'

# Compilers that lack something

# expect_flags REFUSED WANTED NOTE: with a compiler that refuses some flags, the checked build has these.
expect_flags() {
    stand_in g++ "case \$* in $1) exit 1 ;; esac; $builds"
    two_programs 'echo -1' 'echo 0'
    run_tester_here a.cpp "$one"
    expect "without $1, the checked build is run, and its gap is admitted" reported 0 'accepted: .* never set.*' "$3"
    run grep -e '-o checked' "$scratch/calls"
    expect "and has $2" [ "$(sed -n '$s/.* -g1 \(.*\)-D_GLIBCXX_ASSERTIONS .*/\1/p' "$out")" = "$2" ]
}
bounds='-fsanitize=bounds -fsanitize-undefined-trap-on-error '
pattern='-ftrivial-auto-var-init=pattern '
simpler="$not_run the build with them failed; only simpler checks were made"
expect_flags '*=address*' "$bounds$pattern" "$simpler"
expect_flags '*=pattern*' '-fsanitize=address,undefined ' \
    'note: the check for variables .* did not run, because the build with it failed'
expect_flags '*=pattern* | *=address*' "$bounds" "$simpler"
expect_flags '*-fsanitize*' '-ftrivial-auto-var-init=pattern ' "$simpler"
expect_flags '*=pattern* | *-fsanitize*' '' "$simpler"

# failing_to_link TEXT: tests with a compiler whose checked builds all say that.
failing_to_link() {
    stand_in g++ "case \$* in *'-o checked'*) echo '$1' >&2; exit 1 ;; esac; $builds"
    two_programs 'echo -1' 'echo 0'
    run_tester_here a.cpp "$one"
    tries=$(grep -c -e '-o checked' "$scratch/calls")
}
failing_to_link 'undefined reference to S::NONE'
expect "a linker's error that is the source's is admitted" reported 0 "$clean" "$not_run your file links only .*"
expect 'and not tried again' [ "$tries" -eq 1 ]
failing_to_link 'undefined reference to __asan_init'
expect "one that is the sanitizers' is not blamed on the file" reported 0 "$clean" "$not_run the build with them failed"
failing_to_link 'ld: No space left on device'
expect 'nor is a full disk blamed on the compiler' reported 0 "$clean" "$not_run the build with them failed"

# Here a build has 0.5 s, so the two together have 0.25 s.
stand_in g++ "case \$* in *'-o checked'*) sleep 0.3 ;; esac; $builds"
two_programs 'echo -1' 'echo 0'
run with_test_env build/tests/solve-failing prev --time-limit 60 --test "$here/a.cpp" "$one"
expect "past half of the time, the judge's build is made again alone" [ "$(grep -c -e '-o mine' "$scratch/calls")" -eq 2 ]
stand_in g++ "$builds"

# What is never held against a program

overflow='==1==ERROR: AddressSanitizer: stack-overflow\n    #0 0x1 in down submission.cpp:1'
two_programs 'kill -s SEGV $$' "$(saying "$overflow"); exit 1"
run_tester_here a.cpp "$one"
expect 'a full stack explains a crash' reported 1 'sanitizers   a.cpp:1: stack-overflow' 'note: the stack was full; .*'
two_programs 'echo 0' "$(saying "$overflow"); exit 1"
run_tester_here a.cpp "$one"
expect 'but not a wrong answer' reported 1 'wrong answer: .*' '!^sanitizers'
two_programs "$(saying "$overflow"); exit 1" 'exit 1'
run_tester_here a.cpp "$one"
expect "the user's own sanitizers are understood" reported 1 'note: the stack was full; .*'

for report in "$overflow" '==1==ERROR: AddressSanitizer: SEGV on unknown address\n    #0 0x1 (libasan.so+0x2)' \
    '==1==ERROR: AddressSanitizer: allocator is out of memory\n    #1 0x1 in main submission.cpp:1' \
    "terminate called after throwing an instance of 'std::bad_alloc'" '==1==AddressSanitizer CHECK failed'; do
    two_programs 'echo -1' "$(saying "$report"); kill -s ABRT \$\$"
    run_tester_here a.cpp "$one"
    expect "a pass is not blamed for: $report" reported 0 "$clean" "$unfinished"
done

two_programs 'echo -1' '[ "$(ulimit -s)" -gt 8192 ] && echo -1 || echo 0'
run_tester_here a.cpp "$one" --judge mooshak
expect 'a checked run has more stack' reported 0 "$clean"
two_programs 'kill -s SEGV $$' "[ \"\$(ulimit -s)\" = 8192 ] && $(saying "$overflow"); exit 1"
run_tester_here a.cpp "$one" --judge mooshak
expect 'but not after a crash' reported 1 'sanitizers   a.cpp:1: stack-overflow'

# What other libraries report

two_programs 'echo -1' "$(saying '==1==ERROR: AddressSanitizer: ILL on unknown address 0x5 (pc 0x5)
    #0 0x1 in operator[] include/c++/v1/vector:403\n    #1 0x2 in main submission.cpp:1:9'); exit 1"
run_tester_here a.cpp "$one"
expect "the trap of clang's library is explained" reported 0 '!ILL' \
    'accepted: .*; but a.cpp:1 may fail on a judge: .* an index out of range, as in v\[i\], 1 of 1 passed'
for report in 'Assertion failed: (n < 0), function main' 'libc++abi: terminating due to uncaught exception'; do
    two_programs 'kill -s ABRT $$' "$(saying "$report\n==1==ERROR: AddressSanitizer: ABRT on unknown address
    #1 0x2 in main submission.cpp:1"); exit 1"
    run_tester_here a.cpp "$one"
    expect "a Mac's words are kept: $report" reported 1 "sanitizers   a.cpp:1: ${report#libc++abi: }"
done
two_programs 'echo -1' 'kill -s ABRT $$'
run_tester_here a.cpp "$one"
expect 'so is a silent abort' reported 0 'accepted: .*; but a.cpp may fail on a judge: .* index out of range.*'
two_programs 'kill -s ABRT $$' 'kill -s ABRT $$'
run_tester_here a.cpp "$one"
expect "unless the judge's build does the same" reported 1 '!sanitizers'
two_programs 'echo 0' "$(saying 'numeric.h:1:2: runtime error: sum\nsubmission.cpp:1:2: runtime error: index')"
run_tester_here a.cpp "$one"
expect "a report with no line does not take the next one's" reported 1 'sanitizers   a.cpp: sum' \
    'sanitizers   a.cpp:1: index'
two_programs 'echo -1' "$(saying '==1==ERROR: AddressSanitizer: SEGV on unknown address
    #0 0x1 in main bundled.cpp:1'); exit 1"
run_tester_here a.cpp "$one"
expect 'a crash inside main needs no line' reported 0 'accepted: .*; but a.cpp may fail on a judge: SEGV .*'
expect_no_traces
