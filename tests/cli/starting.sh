# shellcheck shell=sh disable=SC2154,SC2016
# A COMMAND that cannot start is not blamed, and the advice on it works when it is pasted.
. tests/tester.sh

# expect_no_verdict PATTERN COMMAND
expect_no_verdict() {
    run_tester_here "$2" "$one"
    expect "--test '$2' says: $1" gave_no_verdict "$1"
}

for name in mine mine.c mine.py 'C - a.cpp' 'a(1)' Main.class a.jar; do echo 'touch planted' >"$here/$name"; done
expect_no_verdict 'cannot start "./nothing": .*nothing.*' ./nothing
expect_no_verdict 'cannot start "./mine": it is neither a program nor a source file .*' ./mine
expect_no_verdict 'cannot start "mine": .*; for the file in this folder, write ./mine' mine
expect_no_verdict "cannot start \"a(1)\": .*; for the file in this folder, write './a(1)'" 'a(1)'
expect_no_verdict 'cannot start "echo (": .*yntax error.*' 'echo ('
expect_no_verdict 'C - a.cpp is a source file, so give --test its name and nothing else' '"C - a.cpp" fast'
for name in Main.class out/Main.class ./a.jar; do
    expect_no_verdict 'cannot start .*: that file cannot be run by itself; give --test the .java file' $name
done

# A mistyped source file, which a shell takes for one or more words. There is a program called `test`.
for name in mien.cpp src/mien.py 'my sol.cpp' 'C - Repeating (1).cpp' "it's.c" 'Q&A.c' 'test 1.cpp'; do
    expect_no_verdict 'cannot start .*: there is no such file to read; check its name, .*' "$name"
done
expect_no_verdict 'cannot start .*: there is no such file, and as a command it gives: sh: .*pyhton3.*' 'pyhton3 mine.py'
expect_no_verdict 'cannot start "[^"]*": sh: .*pyhton3.*' 'cd . && pyhton3 elsewhere.py'
for command in 'echo 0 absent.py' 'true mine.py' 'cd . && true elsewhere.py'; do
    run_tester_here "$command" "$one"
    expect "$command is a command, and gets a verdict" reported 1 'wrong answer: .*'
done

# What else a teacher may find among the submissions, with or without a run bit.
printf 'Here is my homework.\n' >"$here/README"
printf "It's late (sorry).\n" >"$here/LETTER"
: >"$here/notes.txt"
chmod +x "$here/README" "$here/LETTER" "$here/notes.txt"
for name in README LETTER notes.txt; do
    expect_no_verdict 'cannot start .*: it is neither a program nor a source file .*' ./$name
done
mkdir "$here/a;touch planted"
expect_no_verdict 'cannot start .*: it is a folder, not a program or a source file' './a;touch planted'
ln -s absent "$here/b;touch planted"
expect_no_verdict 'cannot start .*' './b;touch planted'

# A script needs no #! line, since sh runs it.
echo 'echo 0' >"$here/prints.txt"
echo 'exit 7' | tee "$here/quiet" >"$here/quiet.sh"
for name in prints.txt quiet quiet.sh; do
    chmod +x "$here/$name"
    run_tester_here ./$name "$one"
    expect "the script $name gets a verdict" reported 1 '.*, 0 of 1 passed'
done

printf '#!/bin/sh\necho -1\n' >"$here/locked"
expect_no_verdict 'cannot start "./locked": .*; to let it run, use chmod +x ./locked' ./locked

# In a pipe, the status is that of the last part.
expect_no_verdict 'cannot start .*: sh: .*mien.*' './mien | head -n 1'
expect_no_verdict 'cannot start .*: sh: .*mien.*' './mien | wc -l'
expect_no_verdict 'cannot start .*; to let it run, use chmod +x ./locked' 'cat | ./locked | grep 1'
expect_no_verdict 'cannot start .*; for the file in this folder, write ./mine' 'mine | cat'

# expect_after_complaint COMPLAINT COMMAND CHECK...: as if sh, in some language, had said that.
expect_after_complaint() {
    echo "$1" >"$scratch/complaint"
    run_tester_here "$2"' 2>/dev/null; cat "$SCRATCH/complaint" >&2' "$one"
    complaint=$1
    shift 2
    expect "after the complaint $complaint: $*" "$@"
}
expect_after_complaint 'sh: linha 1: ./locked: Permissão negada' ./locked gave_no_verdict '.* chmod +x ./locked'
expect_after_complaint 'sh: 行 1: mien：未找到命令' mien gave_no_verdict 'cannot start .*未找到命令'
expect_after_complaint 'sh: 1: pause: not found' './quiet 1 pa' reported 1 'wrong answer: no output.*'
expect_after_complaint 'sh: line 1: 42 Segmentation fault ./quiet' ./quiet reported 1 'wrong answer: no output.*'
expect_after_complaint 'sh: ./quiet: Exec format error' ./quiet gave_no_verdict '.*Exec format error'
printf '#!/absent\n' >"$here/orphan"
chmod +x "$here/orphan"
run_tester_here ./orphan "$one"
expect 'a program that has its run bit is not told to get one' [ "$status $(grep -c chmod "$err")" = '3 0' ]

printf '#!/bin/sh\r\necho -1\r\n' >"$here/saved on Windows"
chmod +x "$here/saved on Windows"
expect_no_verdict 'cannot start .*: its #! line ends in CRLF, .*' './saved on Windows'
expect_no_verdict 'cannot start .*: its #! line ends in CRLF, .*' './saved\ on\ Windows fast'

for name in 'C - Repeating' 'b(1)' '$(touch planted)'; do
    shell_script "$here/$name" 'echo -1'
    run_tester_here "./$name" "$one"
    expect "a program called $name runs" reported 0 'accepted: 1 case,.*'
done

# Stand-ins for the runners say what the real ones do when the program is not there.
mkdir "$here/bin"
for runner in python3.12 java node ruby other; do
    shell_script "$here/bin/$runner" 'cat "$SCRATCH/complaint" >&2; exit 1'
done
set_complaint() {
    printf '%b\n' "$1" >"$scratch/complaint"
}
# expect_blame COMMAND
expect_blame() {
    run_tester_here "$1" "$one"
    expect "--test '$1' is a runtime error, after: $(cat "$scratch/complaint")" reported 1 'runtime error: .*'
}

set_complaint "python3.12: can't open file '/home/a b.py': [Errno 2] No such file or directory"
expect_no_verdict 'cannot start .*: src/a b.py was not found; check its name, .*' \
    "cat | bin/python3.12 -u 'src/a b.py' | cat"
expect_blame "bin/other 'a b.py'"
expect_blame 'bin/python3.12 mine.py'
set_complaint 'Error: Could not find or load main class Main'
expect_no_verdict 'cannot start .*: Main was not found; give --test the source file, .*' 'bin/java -cp out Main'
set_complaint 'Error: Could not find or load main class Main.class'
expect_no_verdict 'cannot start .*; give --test the .java file' 'bin/java Main.class'
set_complaint 'Error: Could not find or load main class Main.java'
expect_no_verdict 'cannot start .*: Main.java was not found; check its name, .*' 'bin/java Main.java'
set_complaint 'Error: Unable to access jarfile a.jar'
expect_no_verdict 'cannot start .*: a.jar was not found; check its name, .*' 'bin/java -jar a.jar'
set_complaint "Error: Cannot find module '/home/a.js'\n    at Module._load (node:internal/modules/cjs/loader:1:2)"
expect_no_verdict 'cannot start .*: a.js was not found; .*' 'bin/node a.js'
run_tester_here 'bin/node a.js; sleep 0.1' --time-limit 0.001 "$one"
expect 'a COMMAND that runs on past a complaint has started' reported 1 'time limit: .*'
set_complaint "Error: Cannot find module 'data'\n    at Object.<anonymous> (/home/b.js:1:1)"
expect_blame 'bin/node b.js data'
set_complaint 'ruby: No such file or directory -- mine.py (LoadError)'
expect_blame 'bin/ruby mine.py'
expect_no_verdict 'cannot start .*absent.awk.*' 'awk -f absent.awk'
expect_no_verdict 'cannot start .*absent.sh.*' 'sh absent.sh'

# paste_advice NAME: tests a script that has no run bit, pastes the advice into a shell, and tests it again.
paste_advice() (
    cd "$here" || exit
    printf '#!/bin/sh\necho -1\n' >"$1"
    ./solve prev --test "./$1" 2>&1 | sed 's/.*to let it run, use //' | sh
    ./solve prev --time-limit 60 --test "./$1" "$one"
)
for name in 'a b' "it's" 'a"b' "a'b\"c" 'a$(touch planted)' 'a`touch planted`' 'a\b' "a\\'b" \
    'a;b&c' '*' '~' 'a=b' '#a' '@a' 'é'; do
    run paste_advice "$name.sh"
    expect "the advice for $name.sh works when it is pasted" reported 0 'accepted: .*'
done
name=$(printf 'a\nb.jar')
: >"$here/$name"
expect_no_verdict 'cannot start "a\\x0ab.jar" (a line break): .*; give --test the .java file' "$name"

paste_recipe() (
    cd "$here" && ln -s solve "it's \$solve" &&
        "./it's \$solve" prev --time-limit 60 --shape equal --test false | sed -n 's/^the input[a-z ]*: //p' | sh
)
run paste_recipe
./solve prev --generate 1 --seed 1 --shape equal >"$want"
expect 'the command for the input names solve as it was run' printed_file 0 "$want"
expect_no_traces
