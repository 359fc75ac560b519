# shellcheck shell=sh disable=SC2154,SC2016
# The judge's verdict from a tool that is newer or older than the judge's, or that has other settings.
. tests/tester.sh
unset CC CXX

# Flags in CC and CXX give the installed compiler the defaults of another version.
if has_tool 19 g++ --version; then
    old_c='#include <stdio.h>\n#include <stdlib.h>\nint compare(int *a, int *b) { return *a - *b; }
main() { int a[] = {5}; char *p = a[0]; qsort(a, 1, sizeof *a, compare); printf("%d\\n", a[isdigit(0)]); return 0; }'
    gcc_14='gcc -Werror=implicit-function-declaration -Werror=incompatible-pointer-types -Werror=int-conversion'
    submit pta a.c "$old_c" CC="$gcc_14 -Werror=implicit-int"
    expect 'PTA takes old C from a new compiler' reported 0 'accepted: .*' '!too old' '!PTA has gcc 11'
    submit atcoder a.c '#include <stdio.h>\nint main(void) { printf("%d\\n", toupper(0) - 1); }'
    expect 'AtCoder does not, from an old one' reported 1 'compile error: a.c:2:.*toupper.*' 'note: AtCoder has gcc 14.2'
    submit usaco a.c '#include <stdio.h>\n#if __STDC_VERSION__ != 201112\n#error\n#endif\nint main() { puts("1\\n0"); }' \
        CC='gcc -std=c99'
    expect "USACO's C is that of its own compiler" reported 0 'accepted: .*'
    submit mooshak a.cpp '#include <cstdio>
int main() { int n = 1; std::sscanf("1", "%d", &n); int a[n]; auto &x = a[0]; x = -1; printf("%d\\n", x); }' \
        CXX='g++ -std=gnu++98 -Wvla'
    expect "Mooshak takes auto and int a[n] with a Mac's defaults" reported 0 '!Mooshak has'

    # A bundler writes #line, after which the compiler no longer names the file that it was given.
    break_a_header
    bundled='#line 1 "main.cpp"\n'
    submit atcoder a.cpp "$bundled"'#ifdef LOCAL\n#include "debug.h"\n#else\n # include <filesystem>\n#endif
#include <cstdio>\nint main() { puts("-1"); }' CPLUS_INCLUDE_PATH="$scratch/old"
    expect 'a broken header brings plainer flags below a #line too' reported 0 'build .* -std=gnu++14 .*'
    submit atcoder a.cpp '\0357\0273\0277#include <filesystem>\nint main() {}' CPLUS_INCLUDE_PATH="$scratch/old"
    expect 'and behind a byte-order mark' reported 1 'build .* -std=gnu++14 .*' 'wrong answer: .*'
    submit pta a.cpp "$bundled"'void fail() throw(int);\nint main() {}'
    expect 'an error below a #line stays, though plainer flags would hide it' reported 1 \
        'compile error: main.cpp:1:.*exception.*' 'build .* -std=c++17 .*' '!too old'

    submit pta a.cpp '#include <coroutine>\nint main() {}'
    expect "a header of a later standard is the student's mistake" reported 1 'compile error: a.cpp:1: .*' '!too old'
    echo 'int broken = undeclared;' >"$scratch/old/filesystem"
    submit atcoder a.cpp '#include <filesystem>\nint main() {}' CPLUS_INCLUDE_PATH="$scratch/old"
    expect 'so is any that no flags mend' reported 1 'compile error: a.cpp:1: .*undeclared.*' \
        'build .* -std=gnu++2b .*' '!too old' 'note: your #include lines fail even with no other code, .*'

    mkdir -p "$here/week 1/atcoder"
    echo '#include <atcoder/dsu.hpp>' >"$here/week 1/atcoder/all"
    echo '#include <cstdio>' | tee "$here/week 1/helper.h" >"$here/week 1/atcoder/dsu.hpp"
    submit atcoder 'week 1/a.cpp' '#include <atcoder/all>\nint main() { puts("-1"); }'
    expect "AtCoder's library is used from beside the file" reported 0 'build .* -I\. .*' 'checking .*'
    submit atcoder 'week 1/a.cpp' '#include <atcoder/all>\n#include "helper.h"'
    expect 'but no other header is' reported 1 'compile error: a.cpp:2:.*helper.h.*' \
        'note: helper.h lies beside your file, but a judge sees only the one file .*'
    for header in atcoder/al ext/pb_ds/assoc_contianer.hpp; do
        submit atcoder 'week 1/a.cpp' "#include <$header>"
        expect "$header is mistyped in a library that is here" reported 1 "compile error: a.cpp:1:.*$header.*"
    done
    submit atcoder a.cpp '#include <atcoder/dsu>' CPLUS_INCLUDE_PATH=
    expect 'a library that is not here is no compile error' gave_no_verdict '.* the judge has atcoder/dsu, .*'
    expect 'and the library is left as it was' [ -s "$here/week 1/atcoder/all" ]
fi

# 150 MB of address space is enough for an empty program, but not for all of the library.
if [ "$(uname)" = Linux ] && has_tool 2 g++ --version; then
    shell_script "$here/cramped" 'ulimit -v 150000; exec g++ "$@"'
    submit atcoder a.cpp '#include <bits/stdc++.h>\nint main() { puts("-1"); }' CXX=./cramped
    expect 'a compiler that runs out of memory gives no verdict' gave_no_verdict '.* was not judged; .* It said: .*memory.*'
    submit atcoder a.cpp '#include <cstdio>\nint main() { puts("out of memory") return 1; }'
    expect 'a typo beside those words is a compile error' reported 1 'compile error: a.cpp:2:.*expected.*'
fi

if has_tool 18 python3 -c 'import sys; assert sys.version_info >= (3, 10)'; then
    submit usaco a.py 'print(1)\nprint(n := 0)'
    expect "syntax that is too new for the judge's Python" reported 1 '!your cases' '!note' \
        'compile error: a.py:2: .* (USACO has Python 3.6), 0 of 1 passed'
    submit usaco a.py 'match 1:\n    case 1:\n        print(1)\nprint(0)'
    expect 'a match is named at its start' reported 1 'compile error: a.py:1: .*'
    submit pta a.py 'print(n := 5)'
    expect 'a later Python takes it' reported 0 'note: PTA has Python 3.10'
    submit usaco a.py 'with (open(0)):\n    print(1)\nprint(0)'
    expect 'brackets after with are old syntax' reported 0 'accepted: .*'
    submit usaco a.py 'print(1)\nwith (open(0) as file):\n    print(0)'
    expect 'but not with an as inside them' reported 1 'compile error: a.py:2: .*'

    # Before Python 3.12 these are errors on this machine too, and so are left to the run.
    for inside in '"0"' "'\\\\x30'" "f'{\"0\"}'"; do
        submit usaco a.py "print(1)\nprint(f\"{$inside}\")"
        expect "an f-string with {$inside} is refused" reported 1 '\(compile\|runtime\) error: .*\(f-string\|SyntaxError\).*'
    done
    submit usaco a.py 'print(1)\nprint(f"{0=}")'
    expect 'so is one with {x=}' reported 1 'compile error: a.py:2: .*'
    submit usaco a.py "print(f\"{f'{1}'}\\\\n{'0'}\" + f\"\"\"{\"\"}\"\"\")"
    expect 'other quotes, and a backslash outside the braces, pass' reported 0 'accepted: .*'
    submit usaco a.py 'print(f"{1}")\nprint("0")'
    expect "so does an f-string's own quote, once that has ended" reported 0 'accepted: .*'
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 12))' ||
        echo 'Our own check of f-strings was not reached, because that needs Python 3.12 or later.'
    submit usaco a.py 'print(1'
    expect 'a plain syntax error is not blamed on the version' reported 1 'runtime error: .*SyntaxError.*'

    submit atcoder a.py 'import sys\nprint(-1 - sys.stdout.write_through - sys.flags.dev_mode)' \
        PYTHONUNBUFFERED=1 PYTHONDEVMODE=1
    expect "the user's settings for Python are left out" reported 0 'accepted: .*'
    echo 'answer = -1' >"$here/my_helpers.py"
    submit atcoder a.py 'import my_helpers\nprint(my_helpers.answer)' PYTHONPATH="$here"
    expect 'but not the one that says where libraries are' reported 0 'accepted: .*'
    submit atcoder a.py 'import my_helpers'
    expect "the user's own module is missed" reported 1 'runtime error: .*my_helpers.*' 'note: my_helpers lies beside .*'

    submit atcoder a.py 'import pypyjit'
    expect 'pypyjit brings the way to PyPy' gave_no_verdict '.* the judge has pypyjit, .*#!/usr/bin/env pypy3 .*'
    source_file a.py 'if input() != "1": import acl_cpp\nprint(-1)'
    run_tester_here a.py --judge atcoder
    expect 'a library may be missed in a later case' [ "$status $(grep -c 'the judge has acl_cpp' "$err")" = '3 1' ]
    submit atcoder a.py 'print(-1) # \0304\0343\0272\0303\nprint("\0304\0343", end="")'
    expect 'Python in GBK' reported 1 'runtime error: .*; save the file as UTF-8 (.*'
fi

# Two versions of Ruby, of which each only prints its own answer.
if has_tool 2 rbenv --version; then
    for version in 1 2; do
        mkdir -p "$scratch/rbenv/versions/$version/bin"
        shell_script "$scratch/rbenv/versions/$version/bin/ruby" "echo -$version"
    done
    unset RBENV_DIR RBENV_VERSION
    set -- RBENV_ROOT="$scratch/rbenv" PATH="$scratch/rbenv/shims:$PATH"
    in_here "$@" sh -c 'rbenv rehash && rbenv global 2 && rbenv local 1'
    submit atcoder a.rb '' "$@"
    expect 'a source gets the version that its folder has chosen' reported 0 'accepted: .*'
    echo 3 >"$here/.ruby-version"
    submit atcoder a.rb '' "$@"
    expect 'and no verdict if that is not installed' gave_no_verdict '"ruby" does not work here, .* is not installed .*'
fi
expect_no_traces
