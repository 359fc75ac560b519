# shellcheck shell=sh disable=SC2154,SC2016
# Everyday idioms get the same verdict from the real gcc and the real clang, under each judge.
# To try other compilers, name them in C_COMPILERS and CXX_COMPILERS.
. tests/tester.sh

# under JUDGE: tests a right program with $top and $body in it, called $name and built by $compiler.
under() {
    case $1 in
    pta) problem=inverse input=$one answer=5 ;;
    usaco) problem=mex input=$zero answer='1\\n0' ;;
    *) problem=prev input=$one answer=-1 ;;
    esac
    source_file "$name" "$top\n$headers\nint main(void) {\n    int n = 0;\n    if (scanf(\"%d\", &n) != 1) return 1;
    $body\n    puts(\"$answer\");\n    return 0;\n}"
    run in_here CC="$compiler" CXX="$compiler" ./solve $problem --time-limit 60 --judge "$1" --test "$name" "$input"
}

# try_idioms COMPILER...: tries each row on stdin under $judges. A row has four fields with @ between
# them: the judges that reject it, what it is, what stands before the headers, and what stands in main.
try_idioms() {
    while IFS=@ read -r rejecting idiom top body; do
        for compiler; do
            for judge in $judges; do
                has_tool 1 "$compiler" --version || continue
                under "$judge"
                case " $rejecting " in
                ' all ' | *" $judge "*) expect "$compiler, $judge rejects $idiom" reported 1 'compile error: .*' ;;
                *) expect "$compiler, $judge takes $idiom" reported 0 'accepted: [^;]*' ;;
                esac
            done
        done
    done
}

all_judges='atcoder mooshak pta usaco'
judges=$all_judges

# Idioms that pass can share a file, which saves many builds.
name=a.cpp headers='#include <cstdio>\n#include <vector>'
# shellcheck disable=SC2086 # It is a list.
try_idioms ${CXX_COMPILERS:-g++ clang++} <<'END'
@a contest's template@#pragma GCC optimize("O3")\nusing namespace std;\nconst int INF = 1e9;\ninline int unused() { return 0; }@
@loose but right code@struct Pair { int a, b; }; class Box { int spare; };@int a[n]; a[0] = 1; if ((a[0] == 2)) return 1; if (n == 2); Pair p = {1}; n = p.b;
mooshak@signed against unsigned@@std::vector<int> v(n); for (int i = 0; i < v.size(); i++) v[i] = i;
mooshak@an unused variable@@int forgotten;
mooshak@a variable that is only set@@int last; last = n;
mooshak@register@@for (register int i = 0; i < n; i++) n--;
mooshak@a size in braces@struct Pair { int a, b; };@std::vector<int> v(n); Pair p{n, v.size()}; v[0] = p.b;
mooshak@&& inside ||@@if (n > 1 && n < 5 || n == 9) return 1;
mooshak@a char as an index@int seen[256];@char letter = 'a' + n; seen[letter]++;
mooshak@a literal in a char *@@char *word = "no"; if (n > 1) puts(word);
mooshak@an if for every case@int sign(int x) { if (x < 0) return -1; else if (x >= 0) return 1; }@
mooshak@the size of an array argument@int size(int a[9]) { return sizeof a; }@
mooshak@a wrong format@@long long big = n; if (n > 1) printf("%d", big);
mooshak@a misleading indent@@if (n > 1)\n        n++;\n        n--;
all@a no-break space@@int\0302\0240k = n; n = k;
all@++ on a bool@@bool seen = false; seen++; n = seen;
all@a list of exceptions@void fail() throw(int) {}@
END

# Only Mooshak minds a warning, so these need no other judge.
judges=mooshak headers='#include <cstdio>\n#include <cstring>\n#include <string>\n#include <vector>'
# shellcheck disable=SC2086 # It is a list.
try_idioms ${CXX_COMPILERS:-g++ clang++} <<'END'
@a constant that fits, and a format in a variable@const int MOD = 1e9 + 7;@char gap[] = " "; if (n > MOD) printf(gap);
@a static at file level that is only set@static int last;@last = n;
@NULL for false@#include <ios>@std::ios::sync_with_stdio(NULL);
@a fraction in an int@const int EPS = 1e-9;@n = EPS;
@a constant for hashing in an int@@int golden = 2654435761; n = golden;
mooshak@a sum with 1e18 in an int@const int INF = 1e18 + 7;@n = INF;
mooshak@a product that overflows@@n = 1000000 * 1000000;
mooshak@a shift that is too wide@@n = 1 << 40;
mooshak@a division by zero@@if (n > 1) n = n / 0;
mooshak@a comma for a second value@@int m = 0; n = 1, m;
mooshak@a comparison with no effect@@n == 1;
mooshak@a label that nothing jumps to@@end: n = 1;
mooshak@a string given to printf@@std::string s; if (n > 1) printf("%s", s);
mooshak@a switch that lacks a case@enum Side { LEFT, RIGHT };@switch (Side(n)) { case LEFT: n++; }
mooshak@two kinds of enum compared@enum Side { LEFT }; enum Floor { TOP };@n = LEFT == TOP;
mooshak@the size of a pointer in memset@@int *p = &n; memset(p, 0, sizeof p);
mooshak@a macro right after a string@#define END "."@if (n > 1) puts("no"END);
mooshak@a function where a variable was meant@@std::vector<int> v();
mooshak@delete after new[]@@int *p = new int[9]; delete p;
mooshak@a loop that copies each string@@std::vector<std::string> v(n); for (const auto s : v) n = s.size();
END

# Where a warning of clang's would reject right programs too, it rejects none.
if has_tool 5 clang++ --version; then
    compiler=clang++ body='n = INF;'
    for value in 1e18 10000000000 LLONG_MAX; do
        top="#include <climits>\nconst int INF = $value;"
        under mooshak
        expect "clang++, mooshak only quotes its warning on $value in an int" reported 0 'warning      a.cpp:2: .*conversion.*'
    done

    top='' body='n = NULL; std::vector<int>().empty();'
    under mooshak
    expect 'clang++, mooshak takes NULL as a number, and a result that is not used' reported 0 'accepted: [^;]*'
    top='const int EPS = 1e-9;' body='n = EPS;'
    under mooshak
    expect 'clang++, mooshak says nothing of a fraction in an int' reported 0 '!warning'
fi

judges=$all_judges name=a.c headers='#include <stdio.h>\n#include <stdlib.h>'
# shellcheck disable=SC2086 # It is a list.
try_idioms ${C_COMPILERS:-gcc clang} <<'END'
@a contest's template@#pragma GCC optimize("O3")\nconst int INF = 1e9;\n#define MOST 1000000\nint large[MOST];@int a[n]; a[0] = 1; for (int i = 0; i < sizeof a; i++) large[i] = a[0];
@a constant for hashing in an int@@int golden = 2654435761; n = golden;
@a static at file level that is only set@static int last;@last = n;
mooshak@an unused variable@@int forgotten;
mooshak@two changes in one statement@@n = n++ + 1;
atcoder mooshak@a function that is not declared@@n = toupper(n);
atcoder mooshak@a number as a pointer@@char *p = n; if (n > 1) puts(p);
mooshak@a pointer against a number@@int *p = &n; if (p == 5) return 1;
all@a no-break space@@int\0302\0240k = n; n = k;
all@a const as the size of a global array@const int MOST = 1005; int table[MOST];@table[0] = n;
END

# AtCoder's gcc refuses this one, and no flag makes a gcc before 14 do that.
top='int first(int n) { if (!n) return; return 1; }\nvoid second(void) { return 0; }' body='first(1); second();'
for compiler in ${C_COMPILERS:-gcc clang}; do
    has_tool 2 "$compiler" --version || continue
    for judge in pta usaco; do
        under $judge
        expect "$compiler, $judge takes a return that does not fit" reported 0 'accepted: [^;]*' 'warning .*'
    done
done

name=a.cpp top=''
for compiler in ${CXX_COMPILERS:-g++ clang++}; do
    has_tool 3 "$compiler" --version || continue
    body='printf("\\"%d",\0302\0240n);'
    under atcoder
    expect "$compiler names a no-break space" reported 1 'compile error: .*<U+00A0> (a no-break space), .*'
    body='n = 1\0357\0274\0233'
    under atcoder
    expect "$compiler names a full-width semicolon" reported 1 'compile error: .*<U+FF1B> (a full-width sign), .*'
    body='typo("\0357\0274\0233"); // \0357\0274\0233'
    under atcoder
    expect "$compiler does not name one in a string or a comment" reported 1 'compile error: .*typo.*' '!full-width'
done

if has_tool 1 clang++ --version; then
    compiler=clang++ body='int a[n + 1] = {0}; n = a[0];'
    under atcoder
    expect 'what no flag can mend is said' reported 1 'note: your compiler is clang, but AtCoder has gcc, .* set CXX to it'
fi
expect_no_traces
