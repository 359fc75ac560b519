# shellcheck shell=sh disable=SC2154,SC2016
# A compiler that is killed, or runs out of memory or space, has not judged the file. It is a stand-in
# here, with the words of real ones. tests/real/versions.sh lets the real g++ run out of memory.
. tests/tester.sh
unset CXX
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH

# saying TEXT [CODE]: tests $name with a g++ that complains in that way.
saying() {
    complaining "$@"
    : >"$scratch/calls"
    run_tester_here "$name" "$one"
}

# was_not_judged PATTERN: the message names every cause that is possible, and ends in that way.
was_not_judged() {
    causes='an array that is too large, too little memory or disk space, or a broken compiler'
    gave_no_verdict "$name: \"g++\" could not finish, so your file was not judged; .* $causes. $1"
}

name=a.cpp
source_file $name 'int main() {}'
warning='submission.cpp:1:5: warning: unused variable\n    1 | int main() {}\n      |     ^\n'
while read -r words; do
    saying "$warning$words\ncollect2: error: ld returned 1 exit status\n"
    expect "no verdict after: $words" was_not_judged "It said: .*${words##*: }"
done <<'END'
virtual memory exhausted: Cannot allocate memory
ld: final link failed: memory exhausted
g++: fatal error: cannot execute cc1plus: Cannot allocate memory
fatal error: runtime: out of memory
ld: Out of memory
memory allocation of 1048576 bytes failed
terminate called after throwing an instance of 'std::bad_alloc'
There is insufficient memory for the Java Runtime Environment to continue.
java.lang.OutOfMemoryError: Java heap space
clang: error: unable to execute command: Killed
g++: fatal error: Terminated signal terminated program cc1plus
compile: signal: killed
submission.cpp:9:1: fatal error: error writing to cc.s: No space left on device
ld: final link failed: Disk quota exceeded
ld: write() failed, errno=28
ld: not enough disk space for writing mine
END
expect 'and plainer flags are not tried' [ "$(grep -c -v -e '-std=gnu++2b' "$scratch/calls")" = 0 ]

saying ''
expect 'a compiler that says nothing gives no verdict' was_not_judged 'It said: nothing'
while read -r summary; do
    saying "$summary\n"
    expect "nor does a linker, before: $summary" was_not_judged "It said: $summary"
    saying "$warning$summary\r\n"
    expect "and a warning is no reason for: $summary" was_not_judged "It said: $summary"
done <<'END'
collect2: error: ld returned 1 exit status
collect2.exe: error: ld returned 5 exit status
collect2.exe: error: ld returned 116 exit status
collect2: fatal error: ld terminated with signal 11
clang: error: linker command failed with exit code 2
clang: error: unable to execute command: Segmentation fault
END
for linker in ld /usr/bin/ld /usr/bin/ld.bfd x86_64-linux-gnu-ld c:/mingw/bin/ld.exe; do
    saying "$warning$linker: errno: TLS definition mismatches\ncollect2: error: ld returned 116 exit status\n"
    expect "$linker gives a reason, and so a verdict" reported 1 'compile error: .*'
done
stand_in g++ 'exit 1'
run_tester_here $name "$one"
expect 'one that is as silent on an empty program is broken' gave_no_verdict '.* does not work here; .* It said: nothing'
saying 'submission.cpp:1:5: error: typo\nerrno.h:9:1: note: declared here\n    9 | /* No space left on device */\n'
expect 'an error that comes first stands' reported 1 'compile error: a.cpp:1:5: error: typo, .*'

# The user's own words

source_file $name 'int main() { puts("Killed: out of memory"); }'
for words in 'cc1plus: out of memory allocating 65536 bytes' 'LLVM ERROR: out of memory' \
    'g++: fatal error: Killed signal terminated program cc1plus'; do
    saying "\n$words\n"
    expect "the source's words do not hide: $words" was_not_judged "It said: $words"
done
saying "$warning" 'kill -s KILL $$'
expect 'nor do they hide the status of a compiler that was killed' was_not_judged 'It was killed'
saying 'submission.cpp:1:5: warning: unused\nint main() { puts("Killed: out of memory"); }\nsubmission.cpp:2:1: error: typo\n'
expect 'code that is quoted is no shortage' reported 1 'compile error: a.cpp:2:1: error: typo, .*'
source_file $name '#error out of memory'
saying 'submission.cpp:1:2: error: #error out of memory\n'
expect 'nor is code inside the error' reported 1 'compile error: .*#error out of memory, .*'
name=Killed.cpp
source_file $name 'int main() {}'
saying 'submission.cpp:1:5: error: typo\n'
expect "nor is the file's name" reported 1 'compile error: Killed.cpp:1:5: error: typo, .*'
expect_no_traces
