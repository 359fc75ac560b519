# shellcheck shell=sh disable=SC2154,SC2016,SC2034
# For the scripts that try --test. A COMMAND is in single quotes wherever its own shell is to expand it.

# The scratch files go to a folder whose name would do harm as shell code.
odd=$scratch/'a b'\''c"; touch planted; $(touch planted)'
mkdir "$odd"
search_path=$PATH
# Paths are relative, so that the name of the project's folder never reaches a shell or env.
right=build/alone/prev
one=$scratch/one.in
printf '1\n5\n' >"$one"

# with_test_env [NAME=VALUE...] COMMAND...
with_test_env() {
    env TMPDIR="$odd" PATH="$search_path" SCRATCH="$scratch" "$@"
}

# run_tester ARGUMENT...: runs solve, with a limit that no slow machine reaches unless ARGUMENT sets one.
run_tester() {
    form=$1
    shift
    run with_test_env ./solve "$form" --time-limit 60 "$@"
}

# expect_report COMMAND STATUS PATTERN...: tests it on one shape of prev.
expect_report() {
    command=$1
    shift
    run_tester prev --test "$command" --shape equal
    expect "--test '$command' reports: $*" reported "$@"
}

# record_cases PROBLEM ARGUMENT...: tests src/PROBLEM.c, and leaves the start of each input as a line of $cases.
cases=$scratch/cases
record_cases() {
    : >"$scratch/lines"
    run_tester "$@" --test \
        'tee "$SCRATCH/input" | '"build/alone/$1"' && cut -c 1-20000 "$SCRATCH/input" >>"$SCRATCH/lines"'
    paste -d ' ' - - <"$scratch/lines" >"$cases"
}

# gave_no_verdict PATTERN: the last run gave no verdict, and this one line on stderr.
gave_no_verdict() {
    [ "$status" -eq 3 ] && [ ! -s "$out" ] && grep -q -x -e "solve: $1" "$err" && [ "$(wc -l <"$err")" -eq 1 ]
}

# A folder of its own, for the tests that care what a file is called.
here=$scratch/here
mkdir "$here"
ln -s "$PWD/solve" "$here/solve"

# source_file NAME TEXT: TEXT may hold printf's %b escapes.
source_file() {
    printf '%b\n' "$2" >"$here/$1"
}

# shell_script PATH CODE: a program that runs the shell CODE.
shell_script() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# stand_in NAME CODE: a tool in $scratch/bin that writes down its arguments, and then runs the shell CODE.
# Asked what it is, it only prints $MACROS. As a runner, it does nothing with an empty program.
# As java, it says that the first class that it is asked about has a main.
stand_in() {
    shell_script "$scratch/bin/$1" 'case $* in *probe.py | *probe.*js* | *MainFinder) exit ;; esac
        case $* in *MainFinder*) words=$*; echo "${words#*MainFinder }" >class-to-start; exit ;; esac
        case $* in *-dM*) echo "${MACROS-}"; exit ;; esac
        echo '"$1"' "$@" >>"$SCRATCH/calls"
        '"$2"
}

# The start of the CODE of a compiler that has no trouble with an empty program.
takes_probes='case $* in *-fsyntax-only*) ;; *probe*) exit ;; esac'

# complaining TEXT [CODE]: such a g++. On any other program it says TEXT, runs the shell CODE, and fails.
complaining() {
    printf '%b' "$1" >"$scratch/complaint"
    stand_in g++ "$takes_probes"'; cat "$SCRATCH/complaint" >&2; '"${2:-:}; exit 1"
}

in_here() (
    cd "$here" && with_test_env "$@"
)

# run_tester_here COMMAND ARGUMENT...: tests prev from that folder.
run_tester_here() {
    run in_here ./solve prev --time-limit 60 --test "$@"
}

zero=$scratch/zero.in
printf '1\n0\n' >"$zero"

# submit JUDGE NAME TEXT [NAME=VALUE...]: the answer is -1 for prev, 5 under PTA, and 1 / 0 under USACO.
submit() {
    judge=$1 name=$2
    source_file "$name" "$3"
    shift 3
    case $judge in
    pta) problem=inverse input=$one ;;
    usaco) problem=mex input=$zero ;;
    *) problem=prev input=$one ;;
    esac
    run in_here "$@" ./solve $problem --time-limit 60 --memory-limit 3000 --judge "$judge" --test "$name" "$input"
}

# As in MinGW's gcc 8.1, the <filesystem> in $scratch/old is broken from C++17 on.
break_a_header() {
    mkdir "$scratch/old"
    printf '#if __cplusplus >= 201703L\nint broken = undeclared;\n#endif\nint kept;\n' >"$scratch/old/filesystem"
}

# has_tool COUNT COMMAND...: whether COMMAND works. If not, that many tests count as skipped.
has_tool() {
    count=$1
    shift
    "$@" >/dev/null 2>&1 </dev/null && return
    echo "$count tests were skipped because this does not work: $*"
    skipped=$((skipped + count))
    return 1
}

expect_no_traces() {
    run find "$odd" "$scratch" . -name 'solve-????????????????*' -o -name 'run-????????????????.*' \
        -o -name planted -o -name temporary
    expect '--test leaves no file, and runs no name as code' printed_file 0 /dev/null
}
