#include "languages.h"

#include <ctype.h>
#include <string.h>

#include "words.h"

/* On Windows a program's stack is set when it is linked, and it needs -static to start without the
 * compiler's DLLs. There python3 is often a mere link to the Store. */
#ifdef _WIN32
#define LINK_FLAGS " -static -Wl,--stack,{stack_bytes}"
#define PYTHON_NAMES "py", "python", "python3"
#else
#define LINK_FLAGS ""
#define PYTHON_NAMES "python3"
#endif

/* Every gcc and clang knows these, and -Wall has them all. So they change no verdict. */
#define WARNINGS                                                                                   \
    "-Wreturn-type -Wuninitialized -Wformat -Warray-bounds -Wcomment -Wmain -Wparentheses "        \
    "-Wsequence-point -Wsizeof-pointer-memaccess"

/* The checked build. Without optimising, its lines are exact and it is quick to make. MinGW has no
 * sanitizers, and gcc before 12 cannot fill a variable that is never set with a pattern. */
#define CHECKED "-O0 -w -g1 "
#define SANITIZERS "-fsanitize=address,undefined "
#define PATTERN "-ftrivial-auto-var-init=pattern "
#define CHECKING_FLAGS(own)                                                                        \
    { CHECKED SANITIZERS PATTERN own, CHECKED SANITIZERS own, CHECKED PATTERN own, CHECKED own }

/* In C, a function that is only `inline` would otherwise not link without optimising. */
#define KEEP_INLINE_FUNCTIONS "-fgnu89-inline"

/* These make the library check an index such as v[i]: one that of gcc, and one that of clang. */
#define CHECK_THE_LIBRARY                                                                          \
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"

static const char advice_on_main[] = "in C and C++, write int main, and end main with return 0";

const Language languages[] = {
    {
        .name = "C",
        .source_endings = {".c"},
        .compiler.names = {"gcc"},
        .compiler.arguments = "{flags} {file} -o {program} -lm" LINK_FLAGS,
        .compiler.variable = "CC",
        .compiler.package = "gcc",
        .default_flags = {"-O2 -DONLINE_JUDGE"},
        .warning_flags = WARNINGS,
        .checking_flags = CHECKING_FLAGS(KEEP_INLINE_FUNCTIONS),
        .advice_on_status = advice_on_main,
        .libraries = {"stdio.h", "malloc.h", "sys/mman.h", "sys/resource.h"},
        .missing_library_marks = {"No such file", "file not found"},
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
        .default_flags = {"-std=gnu++2b -O2 -DONLINE_JUDGE"},
        .warning_flags = WARNINGS,
        .checking_flags = CHECKING_FLAGS(CHECK_THE_LIBRARY),
        .advice_on_status = advice_on_main,
        .libraries = {"bits/stdc++.h", "bits/extc++.h", "ext/pb_ds/", "ext/rope", "iostream",
                      "malloc.h", "sys/mman.h", "sys/resource.h"},
        .missing_library_marks = {"No such file", "file not found"},
        .error_marks = {"terminate called ", "libc++abi: terminating ", ": assertion ",
                        "Hardening assertion ", ": _LIBCPP_ASSERT ", ": Assertion ",
                        "Assertion failed: "},
        .no_memory_marks = {"std::bad_alloc"},
        .advice_on_speed =
            "in C++, start main with ios::sync_with_stdio(false) and cin.tie(nullptr), after which "
            "printf and scanf must go; write '\\n' in place of endl; find, count and erase on a "
            "vector are loops too",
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
        .other_runner.names = {"pypy3"},
        .other_runner.arguments = "{flags} {file}",
        .other_runner.package = "PyPy 3",
        .other_runner_name = "pypy",
        .missing_library_marks = {"No module named "},
        .runner_names = {"python", "pypy", "py"},
        .missing_marks = {": can't open file ", "No module named "},
        .error_marks = {"Error: ", "Error\n", "Exception: ", "\nStopIteration"},
        .frame_marks = {"\n  File \""},
        .library_marks = {"/lib/python", "/lib64/python", "/lib/pypy", "\\Lib\\", "File \"<"},
        .overflow_mark = "RecursionError",
        .advice_on_stack = {"Python has its own limit on recursion; to raise it, call "
                            "sys.setrecursionlimit(",
                            ")"},
        .units_for_a_mb = 1000,
        .no_memory_marks = {"MemoryError"},
        .advice_on_speed = "in Python, read with sys.stdin.read().split() and print once with "
                           "join; on a list, index, count, pop(0) and \"in\" are loops too",
    },
    {
        .name = "Java",
        .source_endings = {".java"},
        .compiler.names = {"javac"},
        .compiler.arguments = "-encoding UTF8 -J-Duser.language=en -J-XX:-UsePerfData "
                              "-cp . -d . {flags} {file}",
        .compiler.package = "a JDK",
        /* Left to itself, Java sizes its heap and its collector by the machine, and it may warn on
         * stdout of its file of statistics. */
        .runner.names = {"java"},
        .runner.arguments = "-XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmx{heap_mb}m "
                            "{flags} -cp . {class}",
        .runner.package = "a JDK",
        .class_ending = ".class",
        .archive_ending = ".jar",
        .runner_names = {"java"},
        .missing_marks = {"Could not find or load main class ", "ClassNotFoundException: ",
                          "Unable to access jarfile ", "error: file not found: "},
        .wrong_class_mark = " is public, should be declared in a file named",
        .error_marks = {"Exception in thread \"",
                        "\nCaused by: ", ": error: ", "Error: Main method "},
        .frame_marks = {"\n\tat "},
        .library_marks = {"at java.", "at javax.", "at jdk.", "at sun.", "at com.sun.",
                          "at kotlin."},
        .overflow_mark = "StackOverflowError",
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
        .runner_names = {"node", "nodejs"},
        .missing_marks = {"Cannot find module "},
        .error_marks = {"Error: ", "Error [", "Error\n", "FATAL ERROR: "},
        .frame_marks = {"\n    at ", " imported from "},
        .library_marks = {"(node:", "at node:", "at async node:", "(internal/", "at internal/",
                          "(<anonymous>)", "node_modules/"},
        .overflow_mark = "Maximum call stack size exceeded",
        .advice_on_stack = {"Node has a stack of its own; to make it larger, start node with "
                            "--stack-size=",
                            ""},
        .units_for_a_mb = 1000,
        .advice_on_stack_in_source =
            "Node has a small stack of its own; use a loop in place of deep recursion",
        .no_memory_marks = {"heap out of memory", "Array buffer allocation failed"},
        .advice_on_speed = "in JavaScript, read with fs.readFileSync(0) and print once with join; "
                           "on an array, shift, indexOf and includes are loops too",
    },
    {
        .name = "Rust",
        .source_endings = {".rs"},
        .compiler.names = {"rustc"},
        .compiler.arguments = "-O --edition 2021 --crate-name mine {flags} {file} -o {program}",
        .compiler.package = "Rust",
        .missing_library_marks = {"unresolved import", "crate "},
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
        .runner_names = {"ruby"},
        .missing_marks = {"No such file or directory -- "},
        .error_marks = {"Error)\n"},
        .frame_marks = {"\n\tfrom "},
        .library_marks = {"/lib/ruby/", "<internal:"},
        .overflow_mark = "SystemStackError",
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
