# shellcheck shell=sh disable=SC2154,SC2016
# --test on a source file: how it is built and started, and what is said when that goes wrong.
# C has the real compiler. The other compilers and runners are stand-ins, and tests/real/ has the real ones.
. tests/tester.sh
unset CXX CLASSPATH ATCODER
CC=${CC:-cc}
export CC

mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH

# expect_call PATTERN PROBLEM FILE ARGUMENT...: the first call of a stand-in that the test makes.
expect_call() {
    pattern=$1 problem=$2
    shift 2
    : >"$scratch/calls"
    run in_here ./solve "$problem" --time-limit 60 --test "$@" "$one"
    expect "$problem --test $* calls: $pattern" grep -q -x -e "$pattern" "$scratch/calls"
}

# C, with the real compiler

right_c='#include <stdio.h>\nint main(void) {\n    puts("-1");\n    return 0;\n}'
for name in a.c 'a b.c' "it's \$(touch planted).c" '@a.c' '{flags}.c' "$(printf 'a\nb.c')"; do
    source_file "$name" "$right_c"
    run_tester_here "$name" "$one"
    expect "a source called $name is built and run" reported 0 'accepted: 1 case, .*'
done
run_tester_here 'a b.c' "$one" --judge mooshak
expect 'the report opens with the limits and the build' reported 0 'Mooshak .*: 60 s, 32 MB, .*' \
    "build  *.* -Wall.* 'a b.c' -o mine -lm"
run_tester_here a.c "$one"
expect 'so it does with no judge' reported 0 'No judge: 60 s, no memory limit, .*' \
    'build  *.* -std=gnu11 -O2 -DONLINE_JUDGE -Wno-error=.* a.c -o mine -lm'

source_file 'my typo.c' 'int main(void) {\n    return zero;\n}'
run_tester_here 'my typo.c' "$one" "$one"
expect 'a compile error has the place in the own file' reported 1 'compiler  *my typo.c:.*' \
    'compile error: my typo.c:2:.*zero.*, 0 of 2 passed' '!submission' '!your cases'
source_file unlinked.c 'int absent(void);\nint main(void) { return absent(); }'
run_tester_here unlinked.c
expect "a linker's error is a compile error" reported 1 'compile error: .*absent.*'
source_file helper.h ''
source_file two_files.c "#include \"helper.h\"\n$right_c"
run_tester_here two_files.c
expect 'a judge gets none of the files beside it' reported 1 'compile error: two_files.c:1:.*helper.h.*'

source_file warned.c '#include <stdio.h>\nint main(void) {\n    int unused;\n    puts("-1");\n}'
run_tester_here warned.c "$one" --judge mooshak
expect 'Mooshak minds a warning' reported 1 'compile error: warned.c:3:.*unused.*' \
    'note: Mooshak .* may warn of other things .*'

# This compiler warns of every program, before and after its work, and names files as it does so.
stand_in noisy-cc 'echo "cc: warning: unknown version of the system" >&2; '"$CC"' "$@" || exit
    while [ "$1" != -o ]; do shift; done; echo "ld: warning: $TMPDIR/cc$$.o in $2 is for a newer system" >&2'
run in_here CC=noisy-cc ./solve prev --time-limit 60 --test a.c "$one" --judge mooshak
expect 'but not one that an empty program draws too' reported 0 'accepted: .*' '!warning'
run in_here CC=noisy-cc ./solve prev --time-limit 60 --test warned.c "$one" --judge mooshak
expect "beside such a one, the student's own is named" reported 1 'compile error: warned.c:3:.*unused.*' '!system'
stand_in noisy-cc "$CC"' "$@"; case $* in *probe*) echo "ld: warning: old" ;; *) echo "ld: warning: gets" ;; esac >&2'
run in_here CC=noisy-cc ./solve prev --time-limit 60 --test a.c "$one" --judge mooshak
expect "and so is a linker's that differs by a word" reported 1 'compile error: ld: warning: gets, .*'

source_file always_warned.c "#warning unfinished\n$right_c"
run_tester_here always_warned.c "$one" --judge atcoder
expect 'AtCoder does not' reported 0 '!unfinished'

source_file local.c '#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE
    if (!freopen("out.txt", "w", stdout)) return 1;\n#endif\n    puts("-1");\n}'
run_tester_here local.c "$one" --judge mooshak
expect 'a note says that the judge does not define ONLINE_JUDGE' reported 1 'wrong answer: no output.*' \
    'note: your file mentions ONLINE_JUDGE, which Mooshak does not define for C'
expect 'what the program writes does not appear beside the source' [ ! -e "$here/out.txt" ]
run in_here ./solve inverse --time-limit 60 --test local.c "$one" --judge pta
expect 'there is no such note where it is defined' reported 1 'your output  -1' '!mentions'

source_file quits.c '#include <stdio.h>\nint main(void) {\n    int n = 0;\n    if (scanf("%d", &n) == 1 && n == 1) puts("-1");\n}'
run_tester_here quits.c --shape equal
expect 'a program that has printed before is not told of files' reported 1 'wrong answer: no output.*' \
    '!freopen' 'note: .* flushed'

printf 'int main(void) {}%16367s' '' >"$here/long.c"
run in_here ./solve inverse --time-limit 60 --test long.c "$one" --judge pta
expect 'PTA takes a source of 16 KB' reported 1 'wrong answer: .*' '!note: PTA has'
echo >>"$here/long.c"
run in_here ./solve inverse --test long.c --judge pta
expect 'but not a byte more' reported 1 'compile error: long.c has 16385 bytes, but PTA takes at most 16384 (16 KB)'

source_file words.c '#include <stdio.h>\nint main(void) {
    fputs("RecursionError: MemoryError\\nterminate called now\\n", stderr);\n    return 1;\n}'
run_tester_here words.c "$one"
expect "another language's errors mean nothing in C" reported 1 'runtime error: exit status 1 (.*' '!was full' \
    '!recursion' '!much memory'
source_file void.c '#include <stdio.h>\n#include <stdlib.h>\nvoid main(void) {\n    exit(puts("-1") | 1);\n}'
run_tester_here void.c "$one"
expect 'a bad status brings advice on main' reported 1 'note: the values are right, .* write int main, .*'

printf '\377\376i\0n\0t\0' >"$here/wide.c"
run_tester_here wide.c
expect 'UTF-16 is named' reported 1 'compile error: wide.c is saved as UTF-16; save it as UTF-8'

# C++. The stand-in builds a program that prints what the source holds.

no_checks='case $* in *"-o checked"*) exit 1 ;; esac'
builds=$no_checks'; cp submission.* answer; printf "#!/bin/sh\ncat answer\n" >mine; chmod +x mine'
stand_in g++ "$builds"
source_file a.cpp -1
expect_call 'g++ -std=gnu++2b -O2 -DONLINE_JUDGE -Wall .* submission.cpp -o mine' prev a.cpp
expect_call 'g++ -std=gnu++2b -O2 -DONLINE_JUDGE -DATCODER -ftrivial-auto-var-init=zero -Wall .* submission.cpp -o mine' prev a.cpp --judge atcoder
expect_call 'g++ -std=gnu++17 -Wall -Wno-vla submission.cpp -o mine' prev a.cpp --judge mooshak
expect_call 'g++ -std=c++17 -O2 -DONLINE_JUDGE -Wall .* submission.cpp -o mine' inverse a.cpp --judge pta
expect_call 'g++ -std=c++17 -O2 -Wall .* submission.cpp -o mine' mex a.cpp --judge usaco
expect 'missing sanitizers are admitted' reported 1 'wrong answer: .*' 'note: the sanitizers did not run, .*' '!checking'
for name in upper.CPP capital.C; do
    source_file $name -1
    expect_call 'g++ .*' prev $name
done

stand_in other-cc "$builds"
source_file plain.c -1
real_compiler=$CC
CC='other-cc -m32;touch planted'
expect_call 'other-cc -m32 touch planted -std=c2x -O2 -DONLINE_JUDGE -DATCODER .* -lm' prev plain.c --judge atcoder
cp "$scratch/bin/other-cc" "$here/my cc"
CC='./my cc'
expect_call 'other-cc -std=c99 -O2 -DONLINE_JUDGE -Wno-error=.* -Wall .* submission.c -o mine -lm' inverse plain.c --judge pta
expect_call 'other-cc -std=gnu11 -O2 -Wno-error=.* -Wall .* submission.c -o mine -lm' mex plain.c --judge usaco
# expect_flags_for MACRO JUDGE FLAGS: what a compiler that has this macro gets after the judge's flags.
expect_flags_for() {
    problem=prev
    [ "$2" != pta ] || problem=inverse
    run in_here MACROS="#define $1" ./solve $problem --time-limit 60 --test plain.c "$one" --judge "$2"
    expect "with $1, $2 adds '$3'" grep -q -x -e "build .*=implicit-int$3 plain.c -o mine -lm" "$out"
}
expect_flags_for '__GNUC__ 13' pta ''
expect_flags_for '__GNUC__ 14' pta ' -fpermissive'
expect_flags_for '__GNUC__ 14' atcoder ''
expect_flags_for '__clang__ 1' pta ' -fno-common -Werror=unicode-whitespace -Werror=gnu-folding-constant -Wno-error=return-type'
expect_flags_for '__clang__ 1' atcoder ' -fno-common -Werror=unicode-whitespace -Werror=gnu-folding-constant'
expect 'a note says that clang is not gcc' reported 0 'note: your compiler is clang, but AtCoder has gcc, [^;]*'
run in_here MACROS='#define __clang__ 1' ./solve prev --time-limit 60 --test plain.c "$one" --judge mooshak
expect "a recent clang's warning on globals is turned off, after the flag that turns it on" \
    grep -q -e '-Wunused-but-set-variable .*-Wno-unused-but-set-global' "$scratch/calls"
CC=absent-cc
run_tester_here plain.c
expect 'a missing compiler gives no verdict' \
    gave_no_verdict 'plain.c: cannot start "absent-cc"; install gcc, or set CC .*'
CC=$real_compiler

# with_complaint TEXT ARGUMENT...: tests a.cpp with a compiler that says TEXT of it and fails.
with_complaint() {
    complaining "$1\n"
    shift
    run_tester_here a.cpp "$@"
}
with_complaint "submission.cpp:1:10: fatal error: 'bits/stdc++.h' file not found" --judge mooshak
expect 'a header that every judge has' gave_no_verdict 'a.cpp: the judge has bits/stdc++.h, but this machine .*'
with_complaint "submission.cpp:1:10: fatal error: 'bits/stdc++.hpp' file not found"
expect 'a misspelt one is a compile error' reported 1 'compile error: a.cpp:1:10: .*'
no_library='submission.cpp:1:10: fatal error: atcoder/all: No such file or directory'
with_complaint "$no_library" --judge atcoder
expect 'a header that this judge has' gave_no_verdict 'a.cpp: the judge has atcoder/all, but .*'
with_complaint "$no_library" --judge mooshak
expect 'a header that it lacks too' reported 1 'compile error: a.cpp:1:10: .*'
expect 'an error in the source is not tried with plainer flags' reported 1 'build .* -std=gnu++17 .*' '!too old'
with_complaint 'ld: cannot link this\ncollect2: error: ld returned 1 exit status'
expect "if an empty program builds, a failure is the source's" reported 1 'compile error: collect2: .*' '!too old'
stand_in g++ 'case $* in *probe*) echo "ld: error: no C library" ;; *) echo "submission.cpp:1:0: error: x" ;; esac; exit 1'
run_tester_here a.cpp
expect "if it does not, no failure is, and the empty program's is quoted" gave_no_verdict '.* It said: ld: error: no C library'
stand_in g++ 'echo "g++: error: unrecognized command-line option $1" >&2; exit 1'
run_tester_here a.cpp
expect 'a compiler that takes none of the flags is not blamed on the source' \
    gave_no_verdict 'a.cpp: "g++" does not work here; .* unrecognized command-line option .*'
stand_in g++ 'case $* in *-Wempty-body*) echo "g++: error: no such flag" >&2; exit 1 ;; esac'
run_tester_here a.cpp
expect 'nor is one that refuses a flag for warnings' gave_no_verdict 'a.cpp: "g++" does not work here; .* no such flag'
with_complaint 'In file included from submission.cpp:1:\nsubmission.cpp:3:1: warning: unused
submission.cpp:7:9:   required from here\n/usr/include/sort.h:45:2: error: no match'
expect "gcc's error inside a template gets the user's line" \
    reported 1 'compile error: a.cpp:7: /usr/include/sort.h:45:2: error: no match'
with_complaint 'submission.cpp:3:1: warning: unused\n/usr/include/sort.h:45:2: error: no match
In file included from submission.cpp:1:\nsubmission.cpp:7:9: note: in instantiation of sort'
expect "so does clang's" reported 1 'compile error: a.cpp:7: /usr/include/sort.h:45:2: error: no match'

# expect_standard REFUSED STANDARD: a compiler that refuses those flags builds with this standard.
expect_standard() {
    stand_in g++ "case \$* in $1) echo 'g++: error: no such flag' >&2; exit 1 ;; esac; $builds"
    run_tester_here a.cpp "$one" --judge atcoder
    expect "a compiler without $1 gives a verdict" reported 0 "build  *g++ -std=$2 .*-DATCODER a.cpp -o mine" \
        'note: your compiler is too old for some flags, .*' '!AtCoder has'
}
expect_standard '*=zero*' gnu++2b
expect_standard '*++2b*' gnu++2a
expect_standard '*++2[ab]*' gnu++17

stand_in g++ "$no_checks; sleep 0.3; dd if=/dev/zero of=large bs=1024 count=17000 || exit; $builds"
run in_here ./solve prev --test a.cpp --time-limit 0.25 "$one"
expect "the program's limits do not apply to the build" reported 0 'accepted: .*'
stand_in g++ "$builds; echo 'sleep 0.1' >>mine"
./solve prev --generate 101 --seed 1 >"$in"
run in_here ./solve prev --test a.cpp --time-limit 0.001 "$in"
expect "a late source gets its language's remedy" reported 1 'note: in C++, .*sync_with_stdio.* printf and scanf must go.*'
run in_here ./solve prev --test a.cpp --time-limit 0.001 "$one"
expect 'and its build is not blamed' reported 1 \
    'note: the time also includes start-up and the filling of any huge array' '!compiles'
given ''
stand_in g++ 'exec sleep 9'
run with_test_env build/tests/solve-failing prev --test "$here/a.cpp"
expect 'the build has a limit of its own' reported 1 'compile error: the build was still running after .* s'

stand_in g++ ': >"$TMPDIR/temporary"; case $* in *"-o mine"*) echo >&9 ;; esac; sleep 9; echo survived >&9'
for signal in INT HUP; do
    run with_test_env build/tests/support/interrupt $signal ./solve prev --test "$here/a.cpp"
    expect "$signal ends both builds" printed 0 interrupted
done
stand_in g++ "sleep 0.1; $builds"
with_test_env ./solve prev --test "$here/a.cpp" | :
stand_in g++ ': >mine'
run_tester_here a.cpp
expect 'a folder where nothing may run gives no verdict' gave_no_verdict '.* cannot be run in .*; set TMPDIR .*'

stand_in rustc "$takes_probes"'; printf "error[E0308]: mismatched types\n --> submission.rs:2:15\n" >&2; exit 1'
source_file a.rs '#![allow(unused)]'
chmod +x "$here/a.rs"
run_tester_here a.rs
expect "Rust's error gets its place" reported 1 'compile error: a.rs:2: error\[E0308\]: mismatched types'
expect_call 'rustc -O .* --edition 2021 submission.rs -o mine' prev a.rs
expect_call 'rustc -O .* --edition 2024 --cfg atcoder submission.rs -o mine' prev a.rs --judge atcoder
stand_in rustc 'echo "-$ATCODER" >submission.rs; '"$builds"
run_tester_here a.rs "$one" --judge atcoder
expect "a build has AtCoder's variable, which Rust can read as it compiles" reported 0 'accepted: .*'
stand_in rustc "case \$* in *'--edition 2024'*) exit 1 ;; esac; $builds"
submit atcoder a.rs -1
expect "an older Rust is still told that it is on AtCoder" reported 0 'build .* --edition 2021 --cfg atcoder .*'
expect 'its plainer edition gets a note' reported 0 'note: your compiler is too old for some flags, .*'
stand_in rustc "case \$* in *'--edition 202'*) exit 1 ;; esac; $builds"
submit atcoder a.rs -1
expect 'a much older Rust is told that it is on AtCoder too' reported 0 'build .* --edition 2018 --cfg atcoder .*'
stand_in rustc "$builds"
printf '1\n0\n' | tee "$in" >"$here/a.rs"
run in_here ./solve mex --time-limit 60 --test a.rs --judge usaco -
expect 'a language that the judge lacks is named even after a pass' reported 0 'note: USACO has no Rust'
stand_in go "$takes_probes"'; printf "# command-line-arguments\n./submission.go:4:2: x declared but not used\n" >&2; exit 1'
source_file a.go ''
run_tester_here a.go
expect "Go's error is found by its place" reported 1 'compile error: ./a.go:4:2: x declared but not used'

# Java. The stand-in for javac knows of classes and packages.

stand_in javac "$takes_probes"'; [ -z "$JAVA_TOOL_OPTIONS" ] || exit 1
    for file; do :; done
    class=$(sed -n "s/.*class \([^ ]*\).*/\1/p" "$file")
    if grep -q public "$file" && [ "$file" != "$class.java" ]; then
        echo "$file:1: error: class $class is public, should be declared in a file named $class.java" >&2
        exit 1
    fi
    grep -q "^ *package " "$file" || : >"$class.class"'
stand_in java 'echo -1$JAVA_TOOL_OPTIONS'
source_file 'abc378 c.java' 'public class Main {}'
source_file Own.java 'public class Own {}'
source_file Hidden.java 'class Other {}'
source_file Packaged.java '// Homework\n  package week1;\npublic class Main {}'

java='java -XX:+UseSerialGC -XX:-UsePerfData -Xms16m' english=-Duser.language=en
expect_call "$java -Xmx1024m $english -Xss[0-9]*m -DONLINE_JUDGE=true -cp .: Main" prev 'abc378 c.java' --judge atcoder
expect_call "$java -Xmx64m $english -cp .: Main" inverse 'abc378 c.java' --judge pta
expect_call "$java -Xmx6144m $english -cp .: Own" prev Own.java --judge mooshak
expect_call "$java -Xmx100m $english -cp .: Own" prev Own.java --judge mooshak --memory-limit 100
expect_call "$java -Xmx1024m $english -DONLINE_JUDGE=true -cp .: Own" prev Own.java
expect_call 'javac -encoding UTF8 .* Main.java' prev 'abc378 c.java'
expect_call 'javac .* --release 24 Main.java' prev 'abc378 c.java' --judge atcoder
run in_here sh -c 'ulimit -s 20480 && exec "$@"' sh ./solve prev --time-limit 60 --test 'abc378 c.java' "$one" --judge atcoder
expect 'Java is given no more stack than the system allows' reported 0 'run .* -Xss20m .*'
run in_here JAVA_TOOL_OPTIONS=-Xss9m ./solve prev --time-limit 60 --test Own.java "$one"
expect "the user's own settings for Java are left out" reported 0 'accepted: .*' '!of stack'

must_be='compile error: the class that has your main method must be called'
run_tester_here Own.java --judge atcoder
expect 'AtCoder wants the class Main' reported 1 "$must_be Main, .*"
run_tester_here Hidden.java --judge mooshak
expect 'Mooshak wants the name of the file' reported 1 "$must_be Hidden, as the file is, .*"
run_tester_here 'abc378 c.java' --judge mooshak
expect 'a file that no class can be named after' reported 1 'compile error: .*; name the file after the class .*'
run_tester_here Packaged.java --judge atcoder
expect 'a package line is named' reported 1 'compile error: Packaged.java:2: remove the package line, .*'

stand_in java 'printf "java.lang.StackOverflowError\n\tat Main.f(Main.java:1)\n" >&2; exit 1'
run_tester_here 'abc378 c.java' "$one"
expect "advice on Java's stack is for the source" reported 1 'note: .* new Thread(.*' '!-Xss' \
    ' *at Main.f(abc378 c.java:1)'
run_tester_here 'abc378 c.java' "$one" --judge atcoder
expect 'but there is none where the stack is large already' reported 1 'note: the stack was full; .*'

stand_in java 'echo -1'
stand_in javac 'case $* in *--release*) echo "error: release version 24 not supported" >&2; exit 2 ;; esac
    for file; do :; done
    if grep -q record "$file"; then echo "$file:1: error: class expected" >&2; exit 1; fi
    : >Main.class'
submit atcoder Main.java 'class Main {}'
expect "a JDK that is older than the judge's gets no note" reported 0 'accepted: .*' '!--release' '!too old' '!Java 24'
submit atcoder Main.java 'record Main() {}'
expect "and beside a compile error, only the judge's version" reported 1 'note: AtCoder has Java 24' '!too old'

# The languages that are not built

stand_in node 'echo -1'
source_file a.mjs ''
expect_call 'node --stack-size=[0-9]*000 submission.mjs ONLINE_JUDGE ATCODER' prev a.mjs --judge atcoder
expect_call 'node submission.mjs' prev a.mjs --judge mooshak
stand_in node 'echo 0'
submit atcoder a.js '// ONLINE_JUDGE'
expect 'an argument counts as defining ONLINE_JUDGE' reported 1 'run .* a.js ONLINE_JUDGE ATCODER' '!mentions'
submit mooshak a.js '// ONLINE_JUDGE'
expect 'which Mooshak does not give' reported 1 'note: your file mentions ONLINE_JUDGE, .* for JavaScript'

stand_in python3 '[ "$1" = syntax-check ] || exec sh "$1"'
source_file a.PY 'echo 1; echo 0'
printf '1\n0\n' >"$in"
run in_here ./solve mex --test a.PY --judge usaco -
expect 'USACO gives Python 4 s' reported 0 'USACO: 4 s, 256 MB, .*' 'run  *python3 a.PY'
source_file template.py '[ "$ATCODER" = 1 ] || echo debugging; echo -1'
run_tester_here template.py "$one" --judge atcoder
expect "a source runs with AtCoder's variable" reported 0 'accepted: .*'
run_tester_here template.py "$one"
expect 'but not with no judge' reported 1 'your output  debugging / -1'
source_file trace.py 'echo "  File \\"$PWD/$0\\", line 2" >&2; exit 1'
run_tester_here trace.py "$one"
expect "a trace has the user's name for the file" reported 1 'your stderr    File "trace.py", line 2'
source_file paths.py 'echo "debug:$PWD" "at=$PWD/$0" "file://$PWD/data" >&2; exit 1'
ln -s "$odd" "$here/linked"
run in_here TMPDIR=linked/ ./solve prev --time-limit 60 --test paths.py "$one"
expect "renaming a path leaves the program's own text" reported 1 'your stderr  debug:/.*[0-9a-f] at=paths.py data'
source_file status.py 'echo -1; exit 1'
run_tester_here status.py "$one"
expect 'Python gets no advice on main' reported 1 'note: the values are right, .* as a crash'
source_file numbers.py "echo \"ModuleNotFoundError: No module named 'numpy'\" >&2; exit 1"
run_tester_here numbers.py --judge atcoder
expect 'a module that the judge has' gave_no_verdict '.* the judge has numpy, but this machine does not; .*'
run_tester_here numbers.py "$one" --judge mooshak
expect 'a module that it lacks too' reported 1 'runtime error: .*numpy.*'
source_file script.py '#!/home/pypy-fan/python\r\necho -1'
chmod +x "$here/script.py"
for name in script.py ./script.py; do
    run_tester_here $name "$one"
    expect "$name is a source, whatever its #! line and run bit" reported 0 "run  *python3 $name"
done
source_file wrapper.py '#!/bin/sh\n[ -f script.py ] && echo -1'
chmod +x "$here/wrapper.py"
run_tester_here 'exec ./wrapper.py' "$one"
expect 'exec makes it a command' reported 0 'accepted: .*' '!python3'
stand_in pypy3 'echo -1'
for line in '#!/usr/bin/env pypy3' '#!/opt/bin/pypy\r'; do
    source_file quick.py "$line"
    expect_call 'pypy3 submission.py' prev quick.py
done
source_file quick.py '# pypy3\necho -1'
expect_call 'python3 submission.py' prev quick.py
cp "$right" "$here/built.py"
run_tester_here ./built.py "$one"
expect 'a built program is a command, whatever its ending' reported 0 'accepted: .*' '!python3'

run env TMPDIR="$odd" ./solve prev --test tests/wrong/prev.awk --time-limit 60
expect 'a source is shrunk as any other program' reported 1 'input        3 / 1 1 1'
expect_no_traces
