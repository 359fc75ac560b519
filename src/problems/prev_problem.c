/* How `solve` presents prev. The file to submit to a judge is src/prev.c. */
#include <inttypes.h>
#include <stdio.h>

#include "allocate.h"
#include "columns.h"
#include "problem.h"
#include "shapes.h"
#include "solvers.h"

static bool answer_prev(Integers *values, Failure *failure) {
    (void)failure;
    if (!prev_solve(values->items, values->count)) exit_out_of_memory();
    return true;
}

static const Form forms[] = {
    {.option = "", .summary = "the previous occurrences", .separator = ' ', .answer = answer_prev},
    {0},
};

static void explain_positions(const SolvedInput *solved, size_t first, size_t end) {
    const int position_width = width_of((int64_t)end);
    const int value_width = widest_of(solved->input.items, first, end);

    for (size_t i = first; i < end && !ferror(stdout); i++) {
        printf("position %*zu  ", position_width, i + 1);
        printf("value %*" PRId64 "  ", value_width, solved->input.items[i]);

        const int64_t previous = solved->answer.items[i];
        if (previous < 0) {
            puts("not seen before");
        } else {
            printf("last seen at %" PRId64 "\n", previous);
        }
    }
}

#define ATCODER " -O2 -DONLINE_JUDGE -DATCODER"

static const char crates_of_atcoder[] =
    "ac_library alga amplify amplify_derive amplify_num argio ascii az bitset_fixed bitvec bstr "
    "btreemultimap counter easy_ext either fixedbitset getrandom glidesort hashbag im_rc indexing "
    "indexmap itertools itertools_num lazy_static libm maplit memoise multimap multiversion "
    "nalgebra ndarray num num_bigint num_complex num_derive num_integer num_iter num_rational "
    "num_traits omniswap once_cell ordered_float pathfinding permutohedron petgraph primal "
    "proconio rand rand_chacha rand_core rand_distr rand_hc rand_pcg rand_xorshift rand_xoshiro "
    "recur_fn regex rpds rustc_hash smallvec static_assertions statrs superslice tap text_io "
    "thiserror varisat";

/* c2x and gnu++2b are the older names of C23 and C++23, which more compilers know. */
static const LanguageRules atcoder_languages[] = {
    {
        .language = "C",
        .build_flags = {"-std=c2x" ATCODER STRICT_C, "-std=c11" ATCODER STRICT_C,
                        "-std=c11" ATCODER},
        .is_strict = true,
        .version = "gcc 14.2",
    },
    {
        .language = "C++",
        .build_flags = {"-std=gnu++2b" ATCODER " -ftrivial-auto-var-init=zero",
                        "-std=gnu++2b" ATCODER, "-std=gnu++2a" ATCODER, "-std=gnu++17" ATCODER,
                        "-std=gnu++14" ATCODER},
        .version = "gcc 15.2",
        .libraries = "atcoder:all boost:version.hpp Eigen:Core absl:base/config.h "
                     "range/v3:version.hpp ankerl:unordered_dense.h gmpxx.h",
        .library_folder = "atcoder",
    },
    {
        .language = "Java",
        .build_flags = {"--release 24", ""},
        .run_flags = "-Xss{stack_mb}m -DONLINE_JUDGE=true",
        .runner_stack_mb = 256,
        .class_rule = CLASS_MAIN,
        .version = "Java 24",
        .libraries = "ac_library",
    },
    {
        .language = "JavaScript",
        .run_flags = "--stack-size={stack_kb}",
        .run_arguments = "ONLINE_JUDGE ATCODER",
        .runner_stack_mb = 256,
        .version = "Node.js 22",
        .libraries = "ac-library-js data-structure-typed immutable lodash mathjs tstl",
        .library_folder = "node_modules",
    },
    {
        .language = "Python",
        .first_run_words = {"ONLINE_JUDGE", "numba"},
        .version = "Python 3.13, or PyPy",
        .syntax_version = "3.13",
        .libraries =
            "numpy scipy numba sortedcontainers atcoder acl_cpp more_itertools networkx sympy "
            "bitarray gmpy2 mpmath pandas polars pyrsistent rustworkx shapely sklearn Cython "
            "cython pyximport cppyy ortools pulp z3 torch lightgbm pypyjit __pypy__",
    },
    {
        .language = "Rust",
        .build_flags = {"--edition 2024 --cfg atcoder", "--edition 2021 --cfg atcoder",
                        "--edition 2018 --cfg atcoder"},
        .version = "Rust 1.89",
        .libraries = crates_of_atcoder,
    },
    {
        .language = "Go",
        .libraries =
            "github.com/emirpasic/gods github.com/liyue201/gostl github.com/benbjohnson/immutable "
            "github.com/monkukui/ac-library-go golang.org/x/exp gonum.org/v1/gonum",
    },
    {
        .language = "Ruby",
        /* With 256 MB, a recursion without end would show as a time limit, and lose its error. */
        .added_variables = "ATCODER=1 RUBY_THREAD_VM_STACK_SIZE=67108864",
        .runner_stack_mb = 64,
        .libraries = "ac-library-rb bitarray faster_prime immutable numo rbtree sorted_containers "
                     "sorted_set rgl bit_utils pairing_heap",
    },
    {0},
};

/* Mooshak names no standard, so these stand for its compiler's default, where the student's may
 * have another. clang warns of `int a[n]` in C++, which g++ does not. */
static const LanguageRules mooshak_languages[] = {
    {.language = "C", .build_flags = {"-std=gnu11 -Wall"}},
    {
        .language = "C++",
        .build_flags = {"-std=gnu++17 -Wall -Wno-vla", "-std=gnu++14 -Wall -Wno-vla"},
    },
    {.language = "Java", .class_rule = CLASS_AS_FILE, .memory_mb = 6144},
    {.language = "Python", .memory_mb = 6144},
    {0},
};

static const Judge judges[] = {
    {
        .option_value = "atcoder",
        .name = "AtCoder",
        .seconds = 2,
        .memory_mb = 1024,
        .stack_mb = 256,
        .source_bytes = 512 * 1024,
        .takes_any_layout = true,
        .untested_shapes = {"anti-hash"},
        .added_variables = "ATCODER=1",
        .languages = atcoder_languages,
    },
    {
        .option_value = "mooshak",
        .name = "Mooshak",
        .caveat = "default settings",
        .seconds = 5,
        .memory_mb = 32,
        .stack_mb = 8,
        .source_bytes = 100 * 1024,
        .compares_bytes = true,
        .rejects_stderr = true,
        .rejects_warnings = true,
        .languages = mooshak_languages,
    },
    {0},
};

const Problem prev_problem = {
    .name = "prev",
    .summary = "the previous occurrence of each value",
    .statement = "For each position, counted from 1, print the latest earlier position that holds\n"
                 "the same value, or -1.",

    .allow_negative = true,
    .forms = forms,
    .steps = {.name = "position", .first_number = 1, .explain = explain_positions},

    .limits = {.source = "AtCoder", .max_count = 200000, .least = 1, .greatest = PREV_GREATEST},
    .generator = &prev_generator,
    .judges = judges,
    .stack_mb = 256,
    .note_on_layout = "Mooshak rejects a wrong layout, while AtCoder accepts stray spaces",
};
