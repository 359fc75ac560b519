#include "languages.h"

#include <string.h>

const Language languages[] = {
    {
        .name = "C",
        .source_endings = {".c"},
        .build = {"gcc -O2 -DONLINE_JUDGE ", " -o mine"},
        .error_marks = {": Assertion ", "Assertion failed: "},
    },
    {
        .name = "C++",
        .source_endings = {".cpp", ".cc", ".cxx", ".C"},
        .build = {"g++ -O2 -DONLINE_JUDGE ", " -o mine"},
        .error_marks = {"terminate called ", "libc++abi: terminating "},
    },
    {
        .name = "the sanitizers of C and C++",
        .error_marks = {": runtime error: ", "ERROR: AddressSanitizer", "SUMMARY: AddressSanitizer",
                        "SUMMARY: MemorySanitizer"},
        .frame_marks = {"\n    #"},
        .library_marks = {" in _", "+0x", "/usr/include/", "/usr/lib", "include/c++/",
                          "libsanitizer/", "compiler-rt/", "sysdeps/", "libstdc++", ".cpp.o"},
        .overflow_mark = "Sanitizer: stack-overflow",
    },
    {
        .name = "Python",
        .source_endings = {".py"},
        .runner = "python3",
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
    },
    {
        .name = "Java",
        .source_endings = {".java"},
        .runner = "java",
        .class_ending = ".class",
        .archive_ending = ".jar",
        .runner_names = {"java"},
        .missing_marks = {"Could not find or load main class ", "ClassNotFoundException: ",
                          "Unable to access jarfile ", "error: file not found: "},
        .advice_on_missing_class = "build it with javac first, and if the class file is in another "
                                   "folder, name that with -cp",
        .error_marks = {"Exception in thread \"", "\nCaused by: ", ": error: "},
        .frame_marks = {"\n\tat "},
        .library_marks = {"at java.", "at javax.", "at jdk.", "at sun.", "at com.sun.",
                          "at kotlin."},
        .overflow_mark = "StackOverflowError",
        .advice_on_stack = {"Java has a stack of its own; to make it larger, start java with -Xss",
                            "m"},
        .units_for_a_mb = 1,
    },
    {
        .name = "JavaScript",
        .source_endings = {".js", ".mjs", ".cjs"},
        .runner = "node",
        .runner_names = {"node", "nodejs"},
        .missing_marks = {"Cannot find module "},
        .error_marks = {"Error: ", "Error [", "Error\n"},
        .frame_marks = {"\n    at ", " imported from "},
        .library_marks = {"(node:", "at node:", "at async node:", "(internal/", "at internal/",
                          "(<anonymous>)", "node_modules/"},
        .overflow_mark = "Maximum call stack size exceeded",
        .advice_on_stack = {"Node has a stack of its own; to make it larger, start node with "
                            "--stack-size=",
                            ""},
        .units_for_a_mb = 1000,
    },
    {
        .name = "Rust",
        .source_endings = {".rs"},
        .build = {"rustc -O --crate-name mine ", " -o mine"},
        .error_marks = {" panicked at ", " has overflowed its stack"},
        .overflow_mark = " has overflowed its stack",
    },
    {
        .name = "Go",
        .source_endings = {".go"},
        .build = {"go build -o mine ", ""},
        .runner_names = {"go"},
        .missing_marks = {".go: no such file"},
        .error_marks = {"panic: ", "fatal error: "},
        .frame_marks = {"\n\t/"},
        .library_marks = {"/src/runtime/", "/usr/lib/go", "/usr/local/go/"},
    },
    {
        .name = "C#",
        .runner_names = {"mono"},
        .missing_marks = {"Cannot open assembly "},
        .error_marks = {"Exception: "},
        .frame_marks = {"\n  at ", "\n   at "},
        .library_marks = {"at System.", "at (wrapper "},
    },
    {
        .name = "Ruby",
        .source_endings = {".rb"},
        .runner = "ruby",
        .runner_names = {"ruby"},
        .missing_marks = {"No such file or directory -- "},
        .error_marks = {"Error)\n"},
        .frame_marks = {"\n\tfrom "},
        .library_marks = {"/lib/ruby/", "<internal:"},
    },
    {
        .name = "Perl",
        .source_endings = {".pl"},
        .runner = "perl",
        .runner_names = {"perl"},
        .missing_marks = {"Can't open perl script "},
    },
    {
        .name = "PHP",
        .source_endings = {".php"},
        .runner = "php",
        .runner_names = {"php"},
        .missing_marks = {"Could not open input file: "},
        .error_marks = {"Fatal error: "},
    },
    {
        .name = "Lua",
        .source_endings = {".lua"},
        .runner = "lua",
        .runner_names = {"lua", "luajit"},
        .missing_marks = {": cannot open "},
    },
    {
        .name = "awk",
        .source_endings = {".awk"},
        .runner = "awk -f",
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

bool has_ending(const char *path, const char *ending) {
    if (!ending || strlen(ending) > strlen(path)) return false;
    return strcmp(path + strlen(path) - strlen(ending), ending) == 0;
}

const Language *language_of_source(const char *path) {
    for (const Language *language = languages; language->name; language++) {
        for (size_t i = 0; has_text(language->source_endings, i); i++) {
            if (has_ending(path, language->source_endings[i])) return language;
        }
    }
    return NULL;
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
