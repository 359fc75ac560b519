# shellcheck shell=sh
# Counting and comparing, for the scripts that run programs from outside.

passed=0 failed=0 skipped=0
scratch=$(mktemp -d "${TMPDIR:-/tmp}/solve.XXXXXX") || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM
in=$scratch/in out=$scratch/out err=$scratch/err want=$scratch/want
: >"$in"
status=0

# expect NAME COMMAND...: one test, which passes if COMMAND does.
expect() {
    test_name=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAIL %s\n  last run: exit status %s\n' "$test_name" "$status"
        sed 5q "$out" | cut -c 1-200 | sed 's/^/  stdout: /'
        sed 20q "$err" | cut -c 1-200 | sed 's/^/  stderr: /'
    fi
}

# given TEXT: the input of the runs that follow. TEXT may hold printf's %b escapes.
given() {
    printf '%b' "$1" >"$in"
}

run() {
    "$@" <"$in" >"$out" 2>"$err"
    status=$?
}

# The last run ended with this status, printed exactly this file, and left stderr empty.
printed_file() {
    [ "$status" -eq "$1" ] && cmp -s "$2" "$out" && [ ! -s "$err" ]
}

# The same for TEXT and a newline.
printed() {
    printf '%b\n' "$2" >"$want"
    printed_file "$1" "$want"
}

# The last run ended with this status and this one line on stderr, and left stdout empty.
complained() {
    printf 'solve: %s\n' "$2" >"$want"
    [ "$status" -eq "$1" ] && cmp -s "$want" "$err" && [ ! -s "$out" ]
}

# reported STATUS PATTERN...: the last run's status, and whole lines of its report. A PATTERN that
# starts with ! is one that no line may hold.
reported() {
    [ "$status" -eq "$1" ] && [ ! -s "$err" ] || return 1
    shift
    for pattern; do
        case $pattern in
        !*) ! grep -q -e "${pattern#!}" "$out" ;;
        *) grep -q -x -e "$pattern" "$out" ;;
        esac || return 1
    done
}

# answers INPUT OUTPUT ARGUMENT...
answers() {
    input=$1 output=$2
    shift 2
    given "$input"
    run ./solve "$@"
    expect "solve $* answers '$input' with '$output'" printed 0 "$output"
}

# fails STATUS MESSAGE ARGUMENT...
fails() {
    wanted_status=$1 message=$2
    shift 2
    run ./solve "$@"
    expect "solve $* fails with: $message" complained "$wanted_status" "$message"
}

# forever LINE: what `yes` does, which is not in POSIX.
forever() {
    awk -v line="$1" 'BEGIN { while (1) print line }'
}

# The arguments that a folder of samples/ stands for: mex-usaco is `mex --usaco`.
form_of() {
    echo "$1" | sed 's/-/ --/'
}

# largest_n PROBLEM: the judge's largest N, from the problem's help.
largest_n() {
    ./solve "$1" --help | sed -n 's/.* N up to \([0-9]*\).*/\1/p'
}

# shapes_of PROBLEM
shapes_of() {
    ./solve "$1" --help | sed -n '/^Shapes/,/^$/s/^  \([a-z-]*\) .*/\1/p'
}

# try_samples FOLDER COMMAND...
try_samples() {
    folder=samples/$1
    shift
    for sample in "$folder"/*.in; do
        cp "$sample" "$in"
        run "$@"
        expect "$* < $sample" printed_file 0 "${sample%.in}.out"
    done
}

gave_up() {
    [ "$status" -eq 1 ] && [ ! -s "$out" ] && [ ! -s "$err" ]
}

# try_pasted FOLDER PROGRAM: what a solver file owes a judge when it is built alone.
try_pasted() {
    try_samples "$1" "$2"
    awk '{ printf "  %s \r\n", $0 } END { printf "\r\n9 and more\032" }' "samples/$1/sample-1.in" >"$in"
    run "$2"
    expect "$2 forgives CRLF, blanks and trailing text" printed_file 0 "samples/$1/sample-1.out"
    for malformed in '' x '0\n' '-1\n' '3\n0 1\n' '3\n0 x 2\n' '99999999999\n1\n'; do
        given "$malformed"
        run "$2"
        expect "$2 gives up on '$malformed'" gave_up
    done
}

# Prints the counts and sets the exit status.
finish() {
    if [ "$skipped" -gt 0 ] && [ "${CI:-}" = true ]; then
        echo "With CI=true, a skipped test is a failure."
        failed=$((failed + skipped)) skipped=0
    fi
    echo "$passed passed, $failed failed, $skipped skipped"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
