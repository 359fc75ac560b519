#include "languages.h"

#include <ctype.h>
#include <string.h>

#include "judge.h"
#include "words.h"

/* On Windows a program's stack is set when it is linked, and it needs -static to start without the
 * compiler's DLLs. There python3 is often a mere link to the Store. In C, an old MinGW warns of
 * %lld unless it is told to use its own printf. */
#ifdef _WIN32
#define LINK_FLAGS " -static -Wl,--stack,{stack_bytes}"
#define C_FLAGS " -D__USE_MINGW_ANSI_STDIO=1"
#define PYTHON_NAMES "py", "python", "python3"
#define CLASS_PATH "-cp \".;%CLASSPATH%\""
#else
#define LINK_FLAGS ""
#define C_FLAGS ""
#define PYTHON_NAMES "python3"
#define CLASS_PATH "-cp \".:$CLASSPATH\""
#endif

#define NO_JUDGE " -O2 -DONLINE_JUDGE"

/* Every gcc and clang knows these. An old gcc would refuse some parts of -Wall by their own names,
 * such as -Wmemset-elt-size. */
#define WARNINGS "-Wall -Wno-unused -Wno-sign-compare -Wunused-value -Wempty-body"

/* clang has too many warnings of its own to take them away one by one. So these start from none,
 * and name those that gcc's -Wall has too. -Wno-everything even turns off what clang counts as an
 * error, such as a std::string given to printf, so those have to be named as well.
 *
 * A warning that is wider in clang than in gcc is left out, since it would reject right programs:
 *
 *     -Wnull-conversion         sync_with_stdio(NULL)
 *     -Wliteral-conversion      const int EPS = 1e-9
 *     -Wconstant-conversion     int golden = 2654435761
 *     -Wunused-result           unique(first, last); with the library of a Mac
 *     -Wunused-but-set-global   static int steps; if it is set but never read
 */
#define WALL_OF_GCC                                                                                \
    "-Wno-everything -Wunused-variable -Wno-unused-const-variable -Wunused-but-set-variable "      \
    "-Wno-unused-but-set-global -Wunused-local-typedef -Wunused-value -Wno-unused-result "         \
    "-Wunused-label -Wparentheses -Wno-parentheses-equality -Wmisleading-indentation "             \
    "-Wchar-subscripts -Wreturn-type -Wreturn-stack-address -Wuninitialized "                      \
    "-Wno-sometimes-uninitialized -Wformat -Wno-format-security -Wnon-pod-varargs -Wcomment "      \
    "-Wmacro-redefined -Wunicode-whitespace -Wunsequenced -Wmultichar -Wsizeof-array-argument "    \
    "-Wsizeof-pointer-memaccess -Wfloat-overflow-conversion -Winteger-overflow "                   \
    "-Wshift-count-overflow -Wdivision-by-zero -Wswitch -Wenum-compare "

/* In C, a function that is only `inline` would otherwise not link without optimising. */
#define KEEP_INLINE_FUNCTIONS "-fgnu89-inline"

/* These make the library check an index such as v[i]: one that of gcc, and one that of clang. */
#define CHECK_THE_LIBRARY                                                                          \
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"

/* A program may have its own `new` and `delete`. Without this flag, what its `new` gave could go to
 * the sanitizers' `delete`, which would call that a mistake. */
#define USE_OWN_DELETE "-fno-sized-deallocation"

#define GCC_LACKS_HEADER                                                                           \
    { "fatal error: ", ": No such file" }
#define CLANG_LACKS_HEADER                                                                         \
    { "fatal error: '", "' file not found" }

static const char variables_of_malloc[] =
    "MALLOC_CHECK_ MALLOC_PERTURB_ GLIBC_TUNABLES MallocScribble MallocPreScribble";

/* An error that the runner's own version finds too is left for the run to report. Python can parse
 * as an older version does, but that has four flaws to make up for:
 * - 3.8 and 3.9 let `:=` pass.
 * - A `match` is refused only at its end, which is the wrong line to name.
 * - Some versions refuse `with (x):`. All take `with 0, (x):`, and none takes the new
 *   `with (x as y):` in that form.
 * - From 3.12 on, any f-string passes. There an f-string is a row of tokens, so those are searched.
 *   `quotes` has the quotes of the f-strings that a token is inside. */
static const char syntax_check_of_python[] =
    "import ast, io, re, sys, tokenize\n"
    "name = sys.argv[1]\n"
    "version = tuple(map(int, sys.argv[2].split('.')))\n"
    "text = open(name, 'rb').read()\n"
    "nodes = list(ast.walk(ast.parse(text)))\n"

    "def refuse(line, cause):\n"
    "    print('%s:%d: error: %s' % (name, line, cause))\n"
    "    sys.exit()\n"

    "def refuse_kind(kind, cause):\n"
    "    lines = [node.lineno for node in nodes if type(node).__name__ == kind]\n"
    "    if lines: refuse(min(lines), cause)\n"

    "if version < (3, 8): refuse_kind('NamedExpr', ':= needs Python 3.8')\n"
    "if version < (3, 10): refuse_kind('Match', 'match needs Python 3.10')\n"

    "if version < (3, 9): text = re.sub(rb'\\bwith(?=[ \\t]*\\()', b'with 0,', text)\n"
    "try:\n"
    "    ast.parse(text, feature_version=version)\n"
    "except SyntaxError as error:\n"
    "    refuse(error.lineno, error.msg)\n"

    "if version >= (3, 12): sys.exit()\n"
    "quotes = []\n"
    "last_sign = ''\n"
    "for token in tokenize.tokenize(io.BytesIO(text).readline):\n"
    "    kind = tokenize.tok_name[token.type]\n"
    "    if kind == 'FSTRING_END': quotes.pop()\n"
    "    around = quotes[:-1] if kind == 'FSTRING_MIDDLE' else quotes\n"
    "    if around and any(mark in token.string for mark in around + ['\\\\']):\n"
    "        refuse(token.start[0], 'an f-string has its own quote or a backslash in its braces')\n"
    "    if kind == 'FSTRING_START': quotes.append(token.string.lstrip('fFrR'))\n"

    "    sign = token.string if kind == 'OP' else ''\n"
    "    if quotes and version < (3, 8) and last_sign == '=' and sign in ('}', '!', ':'):\n"
    "        refuse(token.start[0], 'f\"{x=}\" needs Python 3.8')\n"
    "    last_sign = sign\n";

static const char advice_on_main[] = "in C and C++, write int main, and end main with return 0";

const Language languages[] = {
    {
        .name = "C",
        .source_endings = {".c"},
        .compiler.names = {"gcc"},
        .compiler.arguments = "{flags} {file} -o {program} -lm" C_FLAGS LINK_FLAGS,
        .compiler.variable = "CC",
        .compiler.package = "gcc",
        .empty_program = "int main(void) { return 0; }\n",
        .default_flags = {"-std=gnu11" NO_JUDGE LENIENT_C, "-std=gnu11" NO_JUDGE},
        /* A `return` that does not fit its function is only a warning in an old gcc. Without
         * -fno-common, Apple's linker warns of a large global array. gcc refuses a `const int` as
         * the size of such an array, which clang calls folding a constant. */
        .flags_for[NEW_GCC].lenient = "-fpermissive",
        .flags_for[CLANG].lenient = "-Wno-error=return-type",
        .flags_for[CLANG].always =
            "-fno-common -Werror=unicode-whitespace -Werror=gnu-folding-constant",
        .flags_for[CLANG].warnings =
            WALL_OF_GCC "-Wimplicit -Wint-conversion -Wincompatible-pointer-types -Wpointer-sign "
                        "-Wmain-return-type -Wpointer-integer-compare -Wgnu-folding-constant",
        .warning_flags = WARNINGS,
        .checking_flags = KEEP_INLINE_FUNCTIONS,
        .advice_on_status = advice_on_main,
        .libraries = "stdio.h malloc.h sys/mman.h sys/resource.h",
        .missing_library = {GCC_LACKS_HEADER, CLANG_LACKS_HEADER},
        .advice_on_library = "do without it, or set CC to a compiler that has it",
        .dropped_variables = variables_of_malloc,
        .error_marks = {": Assertion ", "Assertion failed: "},
        .advice_on_speed =
            "in C, scanf and printf are quick enough, but strlen, strcat and memset are loops too",
    },
    {
        .name = "C++",
        .source_endings = {".cpp", ".cc", ".cxx", ".C"},
        .compiler.names = {"g++"},
        .compiler.arguments = "{flags} {file} -o {program}" LINK_FLAGS,
        .compiler.variable = "CXX",
        .compiler.package = "g++",
        .empty_program = "int main() {}\n",
        .default_flags = {"-std=gnu++2b" NO_JUDGE, "-std=gnu++2a" NO_JUDGE, "-std=gnu++17" NO_JUDGE,
                          "-std=gnu++14" NO_JUDGE},
        .flags_for[CLANG].always =
            "-Wno-error=register -Wno-error=c++11-narrowing -Werror=unicode-whitespace",
        .flags_for[CLANG].warnings =
            WALL_OF_GCC "-Wsign-compare -Wreorder -Wregister -Wc++11-narrowing -Wwritable-strings "
                        "-Wincrement-bool -Wdynamic-exception-spec -Wreserved-user-defined-literal "
                        "-Wvexing-parse -Wmismatched-new-delete -Wrange-loop-construct",
        .warning_flags = WARNINGS,
        .checking_flags = CHECK_THE_LIBRARY " " USE_OWN_DELETE,
        .advice_on_status = advice_on_main,
        .libraries = "bits/stdc++.h bits/extc++.h ext/pb_ds:assoc_container.hpp ext/rope iostream "
                     "malloc.h sys/mman.h sys/resource.h",
        .missing_library = {GCC_LACKS_HEADER, CLANG_LACKS_HEADER},
        .advice_on_library =
            "do without it, set CXX to a compiler that has it, or download it and set "
            "CPLUS_INCLUDE_PATH to the absolute path of the folder that holds it",
        .library_folder_flag = "-I.",
        .dropped_variables = variables_of_malloc,
        .error_marks = {"terminate called ", "libc++abi: terminating ", ": assertion ",
                        "Hardening assertion ", ": _LIBCPP_ASSERT ", ": Assertion ",
                        "Assertion failed: "},
        .no_memory_marks = {"std::bad_alloc"},
        .advice_on_speed =
            "in C++, start main with ios::sync_with_stdio(false) and cin.tie(nullptr), after which "
            "printf and scanf must go; write '\\n' in place of endl; find, count and erase on a "
            "vector are loops too, and so is passing a container to a function without &",
    },
    {
        .name = "the sanitizers of C and C++",
        .is_sanitizer = true,
        .error_marks = {": runtime error: ", "ERROR: AddressSanitizer", "SUMMARY: AddressSanitizer",
                        "SUMMARY: MemorySanitizer"},
        .frame_marks = {"\n    #"},
        .library_marks = {" in _", "+0x", "/usr/include/", "/usr/lib", "include/c++/",
                          "libsanitizer/", "compiler-rt/", "sysdeps/", "libstdc++", ".cpp.o",
                          " in abort "},
        .overflow_mark = "Sanitizer: stack-overflow",
    },
    {
        .name = "Python",
        .source_endings = {".py"},
        .runner.names = {PYTHON_NAMES},
        .runner.arguments = "{flags} {file}",
        .runner.package = "Python 3",
        .other.runner.names = {"pypy3"},
        .other.runner.arguments = "{flags} {file}",
        .other.runner.package = "PyPy 3",
        .other.name = "pypy",
        .other.libraries = "pypyjit __pypy__",
        .other.advice =
            "it is part of PyPy, so make #!/usr/bin/env pypy3 the first line of your file",
        .dropped_variables =
            "PYTHONUNBUFFERED PYTHONDEVMODE PYTHONOPTIMIZE PYTHONINSPECT PYTHONVERBOSE "
            "PYTHONDEBUG PYTHONWARNINGS PYTHONWARNDEFAULTENCODING PYTHONIOENCODING PYTHONUTF8 "
            "PYTHONHASHSEED PYTHONINTMAXSTRDIGITS PYTHONMALLOC PYTHONMALLOCSTATS "
            "PYTHONTRACEMALLOC PYTHONPROFILEIMPORTTIME PYTHONFAULTHANDLER PYTHONBREAKPOINT "
            "PYTHONPERFSUPPORT PYTHON_COLORS PYTHON_JIT PYTHON_GIL FORCE_COLOR PYPYLOG",
        .syntax_check = syntax_check_of_python,
        .missing_library = {{"No module named '", "'"}},
        .advice_on_library = "install it for the Python that runs your file",
        .encoding_marks = {"Non-UTF-8 code starting with", "(unicode error) 'utf-8' codec"},
        .runner_names = {"python", "pypy", "py"},
        .missing_marks = {": can't open file ", "No module named "},
        .error_marks = {"Error: ", "Error\n", "Exception: ", "\nStopIteration"},
        /* Cython's line on a mistake counts as a frame, so that an excerpt keeps it. */
        .frame_marks = {"\n  File \"", ".pyx:"},
        .library_marks = {"/lib/python", "/lib64/python", "/lib/pypy", "\\Lib\\", "File \"<",
                          "warning: "},
        .overflow_mark = "RecursionError",
        .advice_on_stack = {"Python has its own limit on recursion; to raise it, call "
                            "sys.setrecursionlimit(",
                            "), or else use a loop, since from Python 3.12 that call does not help "
                            "a function with lru_cache"},
        .units_for_a_mb = 1000,
        .no_memory_marks = {"MemoryError"},
        .advice_on_speed = "in Python, read with sys.stdin.read().split() and print once with "
                           "join; on a list, index, count, pop(0) and \"in\" are loops too",
    },
    {
        .name = "Java",
        .source_endings = {".java"},
        .compiler.names = {"javac"},
        .compiler.arguments = "-encoding UTF8 -J-Duser.language=en -J-XX:-UsePerfData " CLASS_PATH
                              " -d . {flags} {file}",
        .compiler.package = "a JDK",
        .empty_program = "",
        .flags_only_limit_version = true,
        /* Left to itself, Java sizes its heap and its collector by the machine, and it may warn on
         * stdout of its file of statistics. Its printf writes the digits of the user's language. */
        .runner.names = {"java"},
        .runner.arguments = "-XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmx{heap_mb}m "
                            "-Duser.language=en {flags} " CLASS_PATH " {class}",
        .runner.package = "a JDK",
        .run_flags_with_no_judge = "-DONLINE_JUDGE=true",
        .dropped_variables = "JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS _JAVA_OPTIONS",
        .missing_library = {{"error: package ", " does not exist"}},
        .advice_on_library = "set CLASSPATH to the absolute path of its .jar file",
        .encoding_marks = {"unmappable character"},
        .class_ending = ".class",
        .archive_ending = ".jar",
        .runner_names = {"java"},
        .missing_marks = {"Could not find or load main class ", "ClassNotFoundException: ",
                          "Unable to access jarfile ", "error: file not found: "},
        .wrong_class_mark = " is public, should be declared in a file named",
        .start_failure_mark = "java.lang.",
        .error_marks = {"Exception in thread \"",
                        "\nCaused by: ", ": error: ", "Error: Main method "},
        .frame_marks = {"\n\tat "},
        .library_marks = {"at java.", "at javax.", "at jdk.", "at sun.", "at com.sun.",
                          "at kotlin."},
        .overflow_mark = "StackOverflowError",
        .has_own_stack = true,
        .advice_on_stack = {"Java has a stack of its own; to make it larger, start java with -Xss",
                            "m"},
        .units_for_a_mb = 1,
        .advice_on_stack_in_source = "Java has a small stack of its own; for a larger one, do the "
                                     "work in a new Thread(null, task, \"main\", 1 << 26)",
        .no_memory_marks = {"OutOfMemoryError"},
        .advice_on_speed = "in Java, read with a BufferedReader in place of a Scanner, and collect "
                           "the output in a StringBuilder, because += on a String copies all of it",
    },
    {
        .name = "JavaScript",
        .source_endings = {".js", ".mjs", ".cjs"},
        .runner.names = {"node", "nodejs"},
        .runner.arguments = "{flags} {file}",
        .runner.package = "Node.js",
        .dropped_variables = "NODE_OPTIONS NODE_DEBUG NODE_DEBUG_NATIVE NODE_V8_COVERAGE "
                             "NODE_PENDING_DEPRECATION FORCE_COLOR",
        .missing_library = {{"Cannot find module '", "'"}, {"Cannot find package '", "'"}},
        .advice_on_library = "install it with npm, so that node_modules lies beside your file",
        .runner_names = {"node", "nodejs"},
        .missing_marks = {"Cannot find module "},
        .error_marks = {"Error: ", "Error [", "Error\n", "FATAL ERROR: "},
        .frame_marks = {"\n    at ", " imported from "},
        .library_marks = {"(node:", "at node:", "at async node:", "(internal/", "at internal/",
                          "(<anonymous>)", "node_modules/"},
        .overflow_mark = "Maximum call stack size exceeded",
        .has_own_stack = true,
        .advice_on_stack = {"Node has a stack of its own; to make it larger, start node with "
                            "--stack-size=",
                            ""},
        .units_for_a_mb = 1000,
        .advice_on_stack_in_source =
            "Node has a small stack of its own; use a loop in place of deep recursion, and do not "
            "spread a long array into a call, as in console.log(...array)",
        .no_memory_marks = {"heap out of memory", "Array buffer allocation failed"},
        .advice_on_speed = "in JavaScript, read with fs.readFileSync(0) and print once with join; "
                           "on an array, shift, indexOf and includes are loops too",
    },
    {
        .name = "Rust",
        .source_endings = {".rs"},
        .compiler.names = {"rustc"},
        .compiler.arguments = "-O --crate-name mine {flags} {file} -o {program}",
        .compiler.package = "Rust",
        .empty_program = "fn main() {}\n",
        .default_flags = {"--edition 2021", "--edition 2018"},
        .dropped_variables = "RUST_BACKTRACE RUST_MIN_STACK RUSTC_BOOTSTRAP",
        .missing_library = {{"unresolved import `", "`"},
                            {"unresolved imports `", "`"},
                            {"crate `", "`"},
                            {"crate for `", "`"},
                            {"crate or module `", "`"}},
        .missing_file = {"file not found for module `", "`"},
        .advice_on_library =
            "rustc alone finds no crates, so run cargo build --release in your project, "
            "and give --test the program that it puts in target/release",
        .error_marks = {" panicked at ", " has overflowed its stack", "memory allocation of "},
        .overflow_mark = " has overflowed its stack",
        .no_memory_marks = {"memory allocation of "},
        .advice_on_speed = "in Rust, write through a BufWriter in place of println!; on a Vec, "
                           "contains and remove are loops too",
    },
    {
        .name = "Go",
        .source_endings = {".go"},
        .compiler.names = {"go"},
        .compiler.arguments = "build {flags} -o {program} {file}",
        .compiler.package = "Go",
        .empty_program = "package main\nfunc main() {}\n",
        .dropped_variables = "GOGC GOMEMLIMIT GOMAXPROCS GODEBUG GOTRACEBACK GOFLAGS GOOS GOARCH",
        .missing_library = {{" package ", ": "}, {" package ", "; "}, {" package \"", "\""}},
        .advice_on_library =
            "a file by itself gets no modules, so put yours in a new folder, run go mod init mine, "
            "go mod tidy and go build there, and give --test ./mine",
        .runner_names = {"go"},
        .missing_marks = {".go: no such file"},
        .error_marks = {"panic: ", "fatal error: "},
        .frame_marks = {"\n\t/", " +0x"},
        .library_marks = {"/src/runtime/", "/usr/lib/go", "/usr/local/go/"},
        .no_memory_marks = {"runtime: out of memory"},
        .advice_on_speed = "in Go, fmt.Scan and fmt.Print have no buffer, so use fmt.Fscan and "
                           "fmt.Fprint with bufio; += on a string copies all of it",
    },
    {
        .name = "C#",
        .runner_names = {"mono"},
        .missing_marks = {"Cannot open assembly "},
        .error_marks = {"Exception: "},
        .frame_marks = {"\n  at ", "\n   at "},
        .library_marks = {"at System.", "at (wrapper "},
        .no_memory_marks = {"OutOfMemoryException"},
    },
    {
        .name = "Ruby",
        .source_endings = {".rb"},
        .runner.names = {"ruby"},
        .runner.arguments = "{flags} {file}",
        .runner.package = "Ruby",
        .dropped_variables = "RUBYOPT RUBY_THREAD_VM_STACK_SIZE RUBY_YJIT_ENABLE",
        .missing_library = {{"require': cannot load such file -- ", " (LoadError)"}},
        .advice_on_library = "install its gem with gem install, for the Ruby that runs your file",
        .runner_names = {"ruby"},
        .missing_marks = {"No such file or directory -- "},
        .error_marks = {"Error)\n"},
        .frame_marks = {"\n\tfrom "},
        .library_marks = {"/lib/ruby/", "<internal:"},
        .overflow_mark = "SystemStackError",
        .has_own_stack = true,
        .advice_on_stack_in_source =
            "Ruby has a small stack of its own; use a loop in place of deep recursion",
        .advice_on_speed = "in Ruby, print once with join, because += on a string copies all of "
                           "it; on an array, index, count and include? are loops too",
    },
    {
        .name = "Perl",
        .source_endings = {".pl"},
        .runner.names = {"perl"},
        .runner.arguments = "{flags} {file}",
        .runner.package = "Perl",
        .dropped_variables = "PERL5OPT PERL_UNICODE PERLIO",
        .runner_names = {"perl"},
        .missing_marks = {"Can't open perl script "},
        .error_marks = {".pl line "},
    },
    {
        .name = "PHP",
        .source_endings = {".php"},
        .runner.names = {"php"},
        .runner.arguments = "{flags} {file}",
        .runner.package = "PHP",
        .dropped_variables = "PHPRC XDEBUG_MODE XDEBUG_CONFIG USE_ZEND_ALLOC",
        .runner_names = {"php"},
        .missing_marks = {"Could not open input file: "},
        .error_marks = {"Fatal error: "},
        .no_memory_marks = {"Allowed memory size of "},
        .advice_on_speed =
            "in PHP, print once with implode; in_array, array_search and array_shift are loops too",
    },
    {
        .name = "Lua",
        .source_endings = {".lua"},
        .runner.names = {"lua", "lua5.4", "lua5.3", "luajit"},
        .runner.arguments = "{flags} {file}",
        .runner.package = "Lua",
        .dropped_variables = "LUA_INIT LUA_INIT_5_3 LUA_INIT_5_4",
        .runner_names = {"lua", "luajit"},
        .missing_marks = {": cannot open "},
        .error_marks = {"lua: ", "lua5.3: ", "lua5.4: ", "luajit: "},
        .advice_on_speed =
            "in Lua, print once with table.concat, because .. on a string copies all of it",
    },
    {
        .name = "awk",
        .source_endings = {".awk"},
        .runner.names = {"awk"},
        .runner.arguments = "{flags} -f {file}",
        .runner.package = "awk",
        .dropped_variables = "POSIXLY_CORRECT",
        .runner_names = {"awk", "gawk", "mawk"},
        .missing_marks = {"cannot open ", "can't open "},
    },
    {
        .name = "sh",
        .runner_names = {"sh", "dash"},
        .missing_marks = {": 0: cannot open ", ": can't open "},
    },
    {0},
};

const Language unknown_language = {
    .advice_on_status = advice_on_main,
    .advice_on_speed = "for advice on speed in your language, give --test the source file",
    .note_on_start_up = "if COMMAND compiles your program, that counts as well",
};

static bool has_ending_in_any_case(const char *path, const char *ending) {
    if (strlen(ending) > strlen(path)) return false;

    const char *const end = path + strlen(path) - strlen(ending);
    for (size_t i = 0; ending[i]; i++) {
        if (tolower((uint8_t)end[i]) != tolower((uint8_t)ending[i])) return false;
    }
    return true;
}

typedef struct {
    const Language *language;
    const char *ending;
} Match;

/* An ending in just the same case comes first, because .c is C and .C is C++. */
static Match match_source(const char *path) {
    Match match = {NULL, NULL};
    for (const Language *language = languages; language->name; language++) {
        for (size_t i = 0; has_text(language->source_endings, i); i++) {
            const char *const ending = language->source_endings[i];
            if (has_ending(path, ending)) return (Match){language, ending};
            if (has_ending_in_any_case(path, ending)) match = (Match){language, ending};
        }
    }
    return match;
}

const Language *language_of_source(const char *path) {
    return match_source(path).language;
}

const char *ending_of_source(const char *path) {
    return match_source(path).ending;
}

bool is_runner_of(const Language *language, const char *program_name) {
    for (size_t i = 0; has_text(language->runner_names, i); i++) {
        const char *const name = language->runner_names[i];
        if (strncmp(program_name, name, strlen(name)) != 0) continue;

        const char *const version = program_name + strlen(name);
        if (strspn(version, "0123456789.") == strlen(version)) return true;
    }
    return false;
}
