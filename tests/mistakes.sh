# shellcheck shell=sh disable=SC2154,SC2016
# Mistakes in C and C++ that --test has to find and name with any real compiler.
. tests/tester.sh

# The sanitizers of clang cannot name a line in a program whose path has a double quote.
odd=$scratch/'a b'\''c; touch planted'
mkdir "$odd"

# program NAME TOP BODY [ARGUMENT...]: tests a file whose line 2 is TOP, and whose main reads n and x
# and then has BODY from line 6 on. It ends by printing -1, which is right for $one.
program() {
    name=$1
    source_file "$name" "#include <stdio.h>\n$2\nint main(void) {\n    int n = 0, x = 0;
    if (scanf(\"%d %d\", &n, &x) != 2) return 1;\n    $3\n    puts(\"-1\");\n    return 0;\n}"
    shift 3
    run_tester_here "$name" "$one" "$@"
}

# passes_with NAME PLACE MISTAKE
passes_with() {
    expect "$CC finds $1" reported 0 "accepted: .*; but $2 may fail on a judge: .*$3.*, 1 of 1 passed"
}

sanitizers_work() {
    printf 'int main(int n, char **v) {\n    return *(volatile int *)(long)n;\n}\n' >"$scratch/probe.cpp"
    $CXX -g -fsanitize=address,undefined -ftrivial-auto-var-init=pattern "$scratch/probe.cpp" -o "$scratch/probe" &&
        "$scratch/probe" 2>&1 | grep -q 'main .*probe.cpp:2'
}

# On a Mac, gcc is only another name for clang.
is_gcc() {
    $CC --version 2>/dev/null | grep -q 'Free Software Foundation'
}

try_passes() {
    program a.c 'int last[5];' 'volatile int unused = last[x];'
    passes_with 'an array that is one too short' a.c:6 'index 5 out of bounds'
    expect "$CC: the code and the input are shown" reported 0 ' *volatile int unused = last\[x\];' 'the input: .*one.in'
    expect "$CC: each line is named once" [ "$(grep -c '^sanitizers' "$out")" -eq 1 ]
    program a.cpp '#include <vector>' 'std::vector<int> v(x); v.reserve(9); volatile int unused = v[x];'
    passes_with 'a bad v[i] inside the capacity' a.cpp:6 'index.* out of range'
    program a.c 'inline int at(int *a, int i) { return a[i]; } int room[9];' \
        'int a[x]; a[0] = 0; room[1] = at(a, n - 2);'
    passes_with 'an index of -1 in an inline function' a.c:2 'outside an array'

    program a.c '#line 1 "main.c"' 'volatile int sum = 2147483647; sum += x;'
    passes_with 'an overflow below a #line' a.c 'signed integer overflow'
    program a.c 'int last[5];' 'volatile int sum = 2147483647; if (freopen("debug.txt", "w", stderr)) sum += x;
        int *volatile past = last + x; if (!fclose(stderr)) sum = *past;'
    expect "$CC: both sanitizers are heard when the program has taken stderr away" reported 0 \
        'sanitizers   a.c:6: signed integer overflow.*' 'sanitizers   a.c:7: .* outside an array.*'
    program a.cpp 'FILE *debug = freopen("debug.txt", "w", stderr);' 'volatile int sum = 2147483647; sum += x;'
    passes_with 'an overflow when a global has taken stderr away before main' a.cpp:6 'signed integer overflow'

    never_set='accepted: .*; but a.c probably reads a value that was never set, 1 of 1 passed'
    program a.c '#include <stdlib.h>' 'volatile int *seen = malloc(400); if (seen[x + 50]) puts("1");'
    expect "$CC finds a malloc that is taken for zeros" reported 0 "$never_set"
    program a.c '' 'volatile unsigned char seen[x]; if (seen[n] == 0xfe || seen[n] == 0xaa) puts("1");'
    expect "$CC finds a local array that is never set" reported 0 "$never_set"

    program a.cpp '#include <map>\nint down(int n) { volatile char room[9] = ""; return n ? down(n - 1) + room[0] : 0; }' \
        'int unused; std::map<int, int> m; for (int i = 0; i < m.size(); i++) {}
        int *leak = new int[9], *many = new int[9]; delete many; scanf("%d", leak); down(100000);
        int best; for (int i = 0; i < n; i++) if (m[i] < x) best = i; if (best) return 1; /* /* */'
    expect "$CC: a right program hears nothing of style, leaks or its stack" reported 0 'accepted: [^;]*' '!a.cpp:'
    program a.cpp '#include <vector>\nalignas(16) char pool[1 << 20]; size_t used;
        void *operator new(size_t size) { used += (size + 15) / 16 * 16; return pool + sizeof pool - used; }
        void operator delete(void *) noexcept {}' 'std::vector<int> v(x);'
    expect "$CC: nor of its own new and delete" reported 0 'accepted: [^;]*' '!did not'
}

try_rejections() {
    program a.c '' 'scanf("%d", x); sscanf("1", "%d", x);'
    expect "$CC names the line of a crash inside a library" reported 1 'runtime error: segmentation fault .*' \
        'sanitizers   a.c:6: SEGV on unknown address .*'
    program a.cpp '#include <vector>' 'std::vector<int>().at(x);'
    expect "$CC names the line of an exception" reported 1 'sanitizers   a.cpp:6: .*\(out_of_range\|index\).*'
    ! is_gcc || expect 'and its type' reported 1 "sanitizers   a.cpp:6: terminate called .*out_of_range'"
    program a.c '#include <assert.h>' 'assert(x < n);'
    expect "$CC names a failed assertion" reported 1 'sanitizers   a.c:6: .*\(x < n\|a check\).*'
    ! is_gcc || expect 'and its condition' reported 1 'sanitizers   a.c:6: Assertion .x < n. failed.'

    program a.cpp '#include <numeric>' 'int large[2] = {2000000000, 2000000000};
        volatile int sum = std::accumulate(large, large + 1 + n, 0);\nprintf("%d\\n", large[n + 1]);'
    expect "$CC gives a mistake inside the library its own line" reported 1 'wrong answer: .*' \
        'sanitizers   a.cpp:7: signed integer overflow.*' 'sanitizers   a.cpp:8: index 2 out of bounds.*'

    program a.c '' 'volatile unsigned char seen[x]; printf("%d\\n", seen[n] == 0xfe || seen[n] == 0xaa);'
    expect "$CC names a value that is never set behind a wrong answer" reported 1 'note: .* never set'

    program a.c 'int seen[5]; unsigned sleep(unsigned);' 'volatile int unused = seen[x];\nfor (;;) sleep(1);' --time-limit 0.5
    expect "$CC checks a time limit on a small input" reported 1 'time limit: .*' \
        'sanitizers   a.c:6: index 5 out of bounds.*' '!usual causes'

    program a.cpp '#include <iostream>\nint last[2000000001], after;' 'std::cin >> last[x] >> after;'
    expect "$CC: an array indexed by value" reported 1 'compile error: an array in a.cpp is too large.*'
}

# warns_of NAME LINE WORDS: the warning is quoted, but does not reach the last line.
warns_of() {
    expect "$CC warns of $1" reported 0 "warning      a.c:$2: .*$3.*" 'accepted: [^;]*'
}

try_warnings() {
    program a.c 'int show(int n) { if (n > 1) return puts(""); }' 'long long big = 0; sscanf("1", "%d", &big);
        show(n); // or \\\n return 1;'
    warns_of 'a missing return' 2 non-void
    warns_of 'a wrong format' 6 'long long'
    warns_of 'a comment that swallows a line' 7 multi-line
    program a.c 'volatile int kept, three[3]; int next(void) { int count; return count; }' '\nkept = toupper(x);\nif (n > 1) kept = three[3];'
    warns_of 'a value that is never set' 2 uninitialized
    warns_of 'a function that is not declared' 7 toupper
    warns_of 'an index out of bounds' 8 'array'

    program a.c '' 'int count;\nif (n > 1) count = scanf("%d", &x);\nprintf("%d ", count);'
    expect "$CC: a common warning comes with a rejection" reported 1 'warning      a.c:[78]: .*uninitialized.*'

    program a.c '// \\\n//\n// \\\n//\n// \\\n//\n// \\\n//' 'int count; if (n > 1) return count; if (n > 1) printf("%lf", n);'
    warns_of 'a wrong format after many of another kind' 13 double
    program a.c 'unsigned sleep(unsigned);' 'long long big; while (sscanf("1", "%d", &big)) sleep(1);' --time-limit 0.3
    expect "$CC: a warning hides no lead" reported 1 'warning      a.c:6: .*' 'note: .* a loop that never ends .*'

    program a.c '#include <string.h>\nint seen[9];' 'if (x == 6);\nputs("0");\nx == n;\nmemset(seen, 0, 9);'
    expect "$CC: a stray ; and a stray == come with a rejection" reported 1 \
        'warning      a.c:7: .*empty body.*' 'warning      a.c:9: .*'
    ! is_gcc || expect 'so does a memset that counts elements' reported 1 'warning      a.c:10: .*memset.* element size'
    program a.c '#include <string.h>\nint seen[9];' 'if (x == 5);\nx == n;\nmemset(seen, 0, 9);'
    expect "$CC: but not with a pass" reported 0 '!warning'
    program a.cpp '' 'if (x == 6);\n    puts("0");' --judge mooshak
    ! is_gcc || expect "under Mooshak, the warning fails no build" reported 1 'wrong answer: .*' 'warning      a.cpp:6: .*'
}

try_headers() {
    break_a_header
    set -- CPLUS_INCLUDE_PATH="$scratch/old"
    submit atcoder a.cpp '#include <cstdio>\n#include <filesystem>
int main() { if (kept) printf("%d"); puts("-1"); }' "$@"
    expect "$CXX: a broken header brings plainer flags, even before a warning" reported 0 \
        'build .* -std=gnu++14 .*' 'note: your compiler is too old .*'
    submit atcoder a.cpp '#include <filesystem>\nint main() { return typo; }' "$@"
    expect "$CXX: and does not hide the student's own error" reported 1 'compile error: a.cpp:2:.*typo.*'

    submit pta a.cpp '#define return\n#include <algorithm>\nint main() {}'
    expect "$CXX: a header that the student has broken is a compile error" reported 1 '!too old' \
        'compile error: a.cpp:2: .*' 'note: that header compiles by itself, .*'
    submit pta a.cpp '#include <algorithm>\nstruct Key {} a[2];\nint main() { std::sort(a, a + 2); }'
    expect "$CXX: so is an error inside a template" reported 1 'compile error: a.cpp:3: .*' '!too old' '!header'
}

try_freopen() {
    calls_freopen='note: your program calls freopen, .*'
    use_files='void use_files(int wanted) { if (wanted && !freopen("a.out", "w", stdout)) puts("?"); }'
    program a.c "$use_files" 'use_files(n); puts("0");'
    expect "$CC: freopen is named beside another mistake" reported 1 'wrong answer: no output.*' "$calls_freopen"
    program a.c '' 'if (freopen(NULL, "rb", stdin) && !freopen("absent.in", "r", stdin)) return *(volatile int *)(long)n;'
    expect "$CC: also after a harmless call, and behind a crash" reported 1 'runtime error: .*' "$calls_freopen"
    program a.c "$use_files" 'use_files(0); return *(volatile int *)(long)n;'
    expect "$CC: but not if it is never called" reported 1 'runtime error: .*' 'experiments .*' '!note: .*freopen'
    program a.c '' 'if (freopen(NULL, "rb", stdin) && freopen("/dev/stdin", "r", stdin)) puts("0");
        if (freopen("debug.txt", "w", stderr)) puts("0");'
    expect "$CC: nor if it does no harm" reported 1 'your output  0 / 0 / -1' 'experiments .*' '!note: .*freopen'
    program a.c '' 'if (freopen("/dev/stdout", "w", stdout)) puts("0");'
    expect "$CC: nor if it only opens stdout again" reported 1 'your output  0 / -1' 'experiments .*' '!note: .*freopen'

    # The read fails, so n is garbage, and each run may end in another way.
    source_file a.cpp '#include <cstdio>\n#include <iostream>\n#include <vector>\nint main() {
        freopen("mex.in", "r", stdin);\n    freopen("mex.out", "w", stdout);
        int n, missing = 0;\n    std::cin >> n;\n    std::vector<int> copies(n + 1);
        for (int i = 0, x; i < n && std::cin >> x; i++) copies[x]++;
        for (int count : copies) { std::cout << std::max(missing, count) << "\\n"; missing += count == 0; }\n}'
    run in_here ./solve mex --time-limit 60 --judge usaco --test a.cpp
    expect "$CC: freopen is named in a whole program whose n is never set" reported 1 "$calls_freopen"
}

try_remedies() {
    program a.cpp '#include <iostream>' 'std::ios::sync_with_stdio(false); std::cout << "-"; puts("1");
        return fflush(stdout);'
    # The library of clang on a Mac keeps the streams in step whatever it is told.
    [ "$(uname)" != Linux ] || expect "$CC: puts beside cout is shown to be the cause" reported 1 'wrong answer: .*' \
        'note: without sync_with_stdio(false) this case passes; .*' '!never set'
    program a.cpp '#include <iostream>' 'std::ios::sync_with_stdio(false); std::cout << "-1\\n"; return fclose(stdout);'
    [ "$(uname)" != Linux ] || expect "$CC: the advice fits an fclose before cout is flushed" reported 1 \
        'note: without sync_with_stdio(false) this case passes; .*fclose.*'

    # clang 14 refuses the flag for zeroes.
    is_gcc || return 0
    program a.c 'void flag(int i) { volatile char used[99]; if (i < 0) for (i = 0; i < 99; i++) used[i] = 1; else if (used[i]) puts("0"); }' \
        'void (*volatile call)(int) = flag; call(-1); call(x);'
    expect 'and flags that are never cleared' reported 1 'wrong answer: .*' \
        'note: with all local variables starting as 0 this case passes; one of them is never set, .*'
}

# try_mistakes CC CXX
try_mistakes() {
    CC=$1 CXX=$2
    export CC CXX
    tests=42
    ! is_gcc || tests=47
    has_tool $tests sanitizers_work || return 0

    try_passes
    try_rejections
    try_warnings
    try_headers
    try_freopen
    try_remedies
}
