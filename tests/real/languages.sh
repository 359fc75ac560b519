# shellcheck shell=sh disable=SC2154,SC2016
# --test on a right and a crashing solution in each language, with its real compiler or runner.
. tests/tester.sh
unset CC CXX
GOCACHE=$scratch/go
export GOCACHE

# try_language 'PROBE' NAME RIGHT CRASHING ERROR: ERROR is a pattern for the last line of the crash.
try_language() {
    # shellcheck disable=SC2086 # PROBE is a command with its arguments.
    has_tool 2 $1 || return 0

    source_file "$2" "$3"
    run_tester_here "$2" "$one"
    expect "a right $2 is accepted" reported 0 'accepted: 1 case, [^;]*' '!stderr  '

    source_file "$2" "$4"
    run_tester_here "$2" "$one"
    expect "a crash of $2 is named" reported 1 "runtime error: .*, after .*$5.*" '!submission'
}

try_language 'gcc --version' a.c '#include <math.h>\n#include <stdio.h>
int main(void) { double n = 0; return scanf("%lf", &n) != 1 || printf("%g\\n", -cbrt(n)) < 0; }' \
    '#include <assert.h>\nint main(void) {\n    assert(1 > 2);\n}' '1 > 2'
try_language 'g++ --version' a.cpp '#include <cstdio>\nint main() { auto answer = -1; std::printf("%d\\n", answer); }' \
    '#include <vector>\nint main() { return std::vector<int>().at(3); }' std::out_of_range
try_language 'javac -version' Main.java \
    'public class Main { public static void main(String[] a) { System.out.println(-"é".length()); } }' \
    'public class Main { public static void main(String[] a) { System.out.println(a[3]); } }' ArrayIndexOutOfBounds
try_language 'python3 --version' a.py 'print(-int(input()))' 'print([][3])' IndexError
if has_tool 1 python3 --version; then
    source_file a.py 'import os\nprint(-1 if os.path.exists("ran") else 0)\nopen("ran", "w").close()'
    run_tester_here a.py --shape equal
    expect 'Python has no variable that is read before it is set' reported 1 \
        'note: a second run on this input ended differently'
fi
try_language 'node --version' a.js 'console.log(-1)' 'null.x' TypeError
if has_tool 1 node --version; then
    source_file a.js 'console.log(...Array(1e6).fill(-1))'
    run_tester_here a.js "$one"
    expect "both causes of a full stack in Node are named" reported 1 'note: .* recursion, .*(\.\.\.array)'
fi
try_language 'rustc --version' a.rs 'fn main() { println!("{}", i8::try_from(-1i64).unwrap()); }' \
    'fn main() { let v: Vec<i32> = Vec::new(); println!("{}", v[3]); }' 'index out of bounds'
try_language 'go version' a.go 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("-1\\n") }' \
    'package main\nfunc main() { var v []int; println(v[3]) }' 'index out of range'
if has_tool 1 go version; then
    source_file a.go 'package main\nfunc main() { typo() }'
    run_tester_here a.go "$one"
    expect "Go builds our empty program, so a typo is the student's" reported 1 'compile error: .*a.go:2:.*typo.*'
fi
try_language 'ruby --version' a.rb 'puts(-1)' 'puts 1 / 0' ZeroDivisionError
if has_tool 5 ruby --version; then
    recursion='def down(left)\n    left == 0 ? -1 : down(left - 1)\nend\nputs down'
    submit atcoder a.rb "$recursion(200000)" RUBY_THREAD_VM_STACK_SIZE=100000
    expect "Ruby has AtCoder's stack, and not the user's" reported 0 'accepted: .*'
    submit mooshak a.rb "$recursion(200000)" RUBY_THREAD_VM_STACK_SIZE=67108864
    expect 'elsewhere it has its own' reported 1 'note: Ruby has a small stack of its own; .*' '!MB of stack'
    submit atcoder a.rb 'puts(-1) if RubyVM::DEFAULT_PARAMS[:thread_vm_stack_size] == 64 << 20 && ENV["ATCODER"]'
    expect 'the report gives the size that Ruby has, beside ATCODER' reported 0 'AtCoder: .*, 64 MB of stack, .*'
    submit atcoder a.rb "$recursion(-1)"
    expect 'also after a recursion without end' reported 1 'runtime error: .*SystemStackError.*' \
        'note: the stack was full; the program had 64 MB of stack'
    run in_here sh -c 'ulimit -s 4096 && exec "$@"' sh ./solve prev --time-limit 60 --judge atcoder --test a.rb "$one"
    expect "but not more than the system's" reported 1 'AtCoder: .*, 4 MB of stack, .*'
fi
try_language 'perl --version' a.pl 'print "-1\\n";' 'my $n = <>; print 1 / ($n - 1);' 'division by zero at a.pl line 1'
try_language 'php --version' a.php '<?php echo "-1\\n";' '<?php echo intdiv(1, 0);' DivisionByZeroError
try_language 'lua -v' a.lua 'print(-1)' 'local t; print(t.x)' 'a.lua:1: attempt to index'

# The words that --test looks for are English.
source_file speaks.awk 'END { print (ENVIRON["LANGUAGE"] == "C" ? -1 : 0) }'
run in_here LANGUAGE=pt ./solve prev --time-limit 60 --test speaks.awk "$one"
expect 'a tool is told to speak English' reported 0 'accepted: .*'
expect_no_traces
