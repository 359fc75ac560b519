# shellcheck shell=sh disable=SC2154,SC2016
# What --test picks out of each language's report of a crash, when much else stands around it.
. tests/tester.sh

# expect_crash_report ERROR FRAME PATTERN...: with stdin as the crash report, the last line has the ERROR, and the
# excerpt has the FRAME but no line marked "hidden".
expect_crash_report() {
    error=$1 frame=$2
    shift 2
    awk 'BEGIN { for (i = 0; i < 20; i++) print "debugging" } { print } END { for (i = 0; i < 5; i++) print "more" }' \
        >"$scratch/trace"
    run with_test_env sh -c 'ulimit -s 16384 && exec "$@"' sh \
        ./solve prev --time-limit 60 --test 'cat "$SCRATCH/trace" >&2; exit 1' "$one"
    expect "--test shows $error and $frame" reported 1 "runtime error: exit status 1, after .*$error.*, 0 of 1 passed" \
        "  *.*$frame.*" '!hidden' "$@"
}

expect_crash_report NoSuchElementException Main.java:7 '!note: .*stack' <<'END'
Exception in thread "main" java.util.NoSuchElementException
	at java.base/java.util.Scanner.throwFor(Scanner.java:937)
	at java.base/java.util.Scanner.hidden(Scanner.java:1594)
	at Main.read(Main.java:7)
	at Main.hidden(Main.java:2)
END

expect_crash_report StackOverflowError Main.java:1 'note: Java has a stack of its own; .* -Xss16m' <<'END'
Exception in thread "main" java.lang.StackOverflowError
	at Main.down(Main.java:1)
END

expect_crash_report ENOENT a.js:2:40 <<'END'
Error: ENOENT: no such file or directory, open 'input.txt'
    at Object.openSync (node:fs:573:18)
    at Object.hidden (node:fs:452:35)
    at read (/home/a.js:2:40)
    at hidden (/home/a.js:3:1)
END

expect_crash_report RangeError a.js:1:15 'note: Node has a stack of its own; .* --stack-size=16000' <<'END'
RangeError: Maximum call stack size exceeded
    at down (/home/a.js:1:15)
END

expect_crash_report JSONDecodeError 'line 4, in parse' <<'END'
Traceback (most recent call last):
  File "/home/a.py", line 7, in <module>
  File "/home/a.py", line 6, in hidden
  File "/home/a.py", line 4, in parse
  File "/usr/lib/python3.11/json/decoder.py", line 353, in hidden
json.decoder.JSONDecodeError: Expecting value
END

expect_crash_report RecursionError 'line 1, in down' 'note: .* sys.setrecursionlimit(16000), or else use a loop, .*lru_cache' <<'END'
  File "/home/a.py", line 1, in down
RecursionError: maximum recursion depth exceeded
END

expect_crash_report 'SUMMARY: AddressSanitizer: heap' a.cpp:3 \
    ' *a.cpp:2:9: runtime error: index 3 out of bounds' <<'END'
a.cpp:2:9: runtime error: index 3 out of bounds
==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1c
    #0 0x21 in __interceptor_hidden ../../src/libsanitizer/sanitizer_common/interceptors.inc:810
    #1 0x22 in int* std::hidden<int*>(int*) /usr/include/c++/12/bits/stl_algobase.h:431
    #2 0x23 in main /home/a.cpp:3
    #3 0x24 in hidden (/lib/x86_64-linux-gnu/libc.so.6+0x27249)
SUMMARY: AddressSanitizer: heap-buffer-overflow in __interceptor_memmove
END

expect_crash_report stack-overflow a.c:5 'note: the stack was full; the program had 16 MB of stack' <<'END'
==1==ERROR: AddressSanitizer: stack-overflow on address 0x7f
    #0 0x21 in down /home/a.c:5
END

expect_crash_report "Assertion '__n < size' failed" v.cpp:4 <<'END'
/usr/include/c++/12/bits/stl_vector.h:1123: operator[]: Assertion '__n < size' failed.
AddressSanitizer:DEADLYSIGNAL
==1==ERROR: AddressSanitizer: ABRT on unknown address 0x10
    #2 0x21 in abort stdlib/hidden.c:79:7
    #5 0x23 in main /home/v.cpp:4
SUMMARY: AddressSanitizer: ABRT nptl/hidden.c:44 in __pthread_kill_implementation
END

expect_crash_report 'AddressSanitizer: ABRT' v.cpp:4 <<'END'
==1==ERROR: AddressSanitizer: ABRT on unknown address 0x10
    #5 0x23 in main /home/v.cpp:4
END

expect_crash_report 'assertion __n < size() failed' 'index out of bounds' <<'END'
include/c++/v1/vector:1393: assertion __n < size() failed: vector[] index out of bounds
END

expect_crash_report "Assertion .n > 0. failed" a.c:4 <<'END'
a.out: a.c:4: main: Assertion `n > 0' failed.
END

expect_crash_report 'Assertion failed: (n > 0)' 'file a.c, line 4' <<'END'
Assertion failed: (n > 0), function main, file a.c, line 4.
END

expect_crash_report std::out_of_range _M_range_check <<'END'
terminate called after throwing an instance of 'std::out_of_range'
  what():  vector::_M_range_check: __n (which is 3) >= this->size() (which is 3)
END

expect_crash_report std::out_of_range vector <<'END'
libc++abi: terminating due to uncaught exception of type std::out_of_range: vector
END

expect_crash_report 'a.rs:1:9: index out of bounds' 'index out of bounds' <<'END'
thread 'main' panicked at a.rs:1:9:
index out of bounds: the len is 1 but the index is 4
END

expect_crash_report 'panic: runtime error: index' a.go:3 <<'END'
panic: runtime error: index out of range [4] with length 1

runtime.goPanicIndex()
	/usr/local/go/src/runtime/hidden.go:113 +0x7f
main.main()
	/home/a.go:3 +0x105
END

expect_crash_report ZeroDivisionError a.rb:5 <<'END'
a.rb:2:in `/': divided by 0 (ZeroDivisionError)
	from a.rb:5:in `<main>'
END

expect_crash_report SystemStackError a.rb:1 'note: Ruby has a small stack of its own; .*' <<'END'
a.rb:1:in `down': stack level too deep (SystemStackError)
END

expect_crash_report 'Illegal division' 'a.pl line 3' <<'END'
Illegal division by zero at a.pl line 3.
END

expect_crash_report 'attempt to index' a.lua:2 <<'END'
lua5.4: a.lua:2: attempt to index a nil value
END

# A language may refuse the memory, so that none is seen to be taken.
while read -r error; do
    expect_crash_report "$error" "$error" 'note: the usual causes of so much memory are .*' '!counts too' <<END
$error
END
done <<'END'
terminate called after throwing an instance of 'std::bad_alloc'
MemoryError
Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
memory allocation of 8000000008 bytes failed
fatal error: runtime: out of memory
PHP Fatal error:  Allowed memory size of 134217728 bytes exhausted
END

# An exception in a thread leaves the status 0.
run_tester prev --test 'echo "RecursionError: too deep" >&2' "$one"
expect 'an error is the cause of a wrong answer' reported 1 '!freopen' 'note: .* sys.setrecursionlimit(.*' \
    'wrong answer: no output, expected 1 value; the program reported RecursionError: too deep (.*'
run_tester prev --test 'echo "KeyError: 5" >&2; sleep 0.1' "$one" --time-limit 0.001
expect 'and of a time limit' reported 1 'time limit: .*; the program reported KeyError: 5 (.*' '!usual causes'
run_tester prev --test 'echo "KeyError: 5" >&2; echo -1' "$one" --judge mooshak
expect 'and of what Mooshak rejects' reported 1 'runtime error: .* stderr.*; the program reported KeyError: 5 (.*'
run_tester prev --test 'echo "KeyError: 5" >&2; echo "-1 "' "$one"
expect 'but not of a stray space' reported 2 'presentation error: at the end: a trailing space (.*'

run_tester prev --test 'printf "\0\r\nKeyError\r\n" >&2; exit 1' "$one"
expect 'neither a NUL nor CRLF hides an error' reported 1 'runtime error: exit status 1, after KeyError (.*'
