# shellcheck shell=sh disable=SC2154
# --validate

for sample in samples/*/*.in; do
    folder=$(basename "$(dirname "$sample")")
    run ./solve "${folder%%-*}" --validate "$sample"
    expect "$sample is valid" printed_file 0 /dev/null
done

# all_valid PROBLEM SHAPE: at the smallest sizes, at the judge's largest, and in between.
all_valid() {
    for size in 1 2 3 4 7 10 300 "$(largest_n "$1")"; do
        ./solve "$1" --generate "$size" --shape "$2" --seed "$size" | ./solve "$1" --validate || return 1
    done
}
for problem in $PROBLEMS; do
    for shape in $(shapes_of "$problem"); do
        run all_valid "$problem" "$shape"
        expect "$problem --generate --shape $shape is valid" printed_file 0 /dev/null
    done
done

# invalid INPUT MESSAGE [PROBLEM]
invalid() {
    given "$1"
    fails 3 "<stdin>:$2" "${3:-prev}" --validate
}

invalid '2\r\n1 2\r\n' '1: before value 1 of 2: a carriage return'
invalid '2\n1 2\r\n' '2: after value 2 of 2: a carriage return'
invalid '2\n1 2' '2: after value 2 of 2: no final newline'
invalid '2\n1 2 \n' '2: after value 2 of 2: a trailing space'
invalid '2\n1 2\n\n' '3: after value 2 of 2: a blank line'
invalid '2 \n1 2\n' '1: before value 1 of 2: a trailing space'
invalid '2\n 1 2\n' '2: before value 1 of 2: a leading space'
invalid '2\n\n1 2\n' '2: before value 1 of 2: a blank line'
invalid '\n2\n1 2\n' '1: before count N: a blank line'
invalid ' 2\n1 2\n' '1: before count N: a leading space'
invalid '2 1 2\n' '1: before value 1 of 2: no line break (expected N on a line of its own)'
invalid '2\n1\n2\n' '2: before value 2 of 2: a line break (expected one line, not one value per line)'
invalid '2\n1  2\n' '2: before value 2 of 2: a doubled space'
invalid '2\n1\t2\n' '2: before value 2 of 2: a tab'
invalid '2\n1 2 3\n' '2: after value 2 of 2: expected the end of the input, found "3"'
invalid '2\n1 2\n\0032' '3: after value 2 of 2: expected the end of the input, found "\x1a" (a Ctrl-Z)'
invalid '2\n+1 2\n' '2: value 1 of 2: expected the plain spelling 1, found "+1"'
invalid '02\n1 2\n' '1: count N: expected the plain spelling 2, found "02"'
invalid '2\n1 -0\n' '2: value 2 of 2: expected the plain spelling 0, found "-0"' mex

count='1: count N: expected an integer from 1 to 200000, found'
invalid '' "$count the end of the input"
for token in 0 200001 two; do invalid "$token\n1 2\n" "$count \"$token\""; done
invalid '\0357\0273\02772\n1 2\n' "$count \"<U+FEFF>2\" (a byte-order mark)"
invalid '\0377\03762\0\n\0' "$count \"\\xff\\xfe2\\x00\" (a UTF-16 byte-order mark, text that is not UTF-8, a NUL byte)"
invalid '1001\n' '1: count N: expected an integer from 1 to 1000, found "1001"' inverse

value='2: value 2 of 2: expected an integer from'
for token in 0 1000000001 x; do invalid "2\n1 $token\n" "$value 1 to 1000000000, found \"$token\""; done
invalid '2\n1\n' "$value 1 to 1000000000, found the end of the input"
invalid '2\n1 \0357\0274\0222\n' "$value 1 to 1000000000, found \"<U+FF12>\" (a look-alike of a digit)"
invalid '2\n0 3\n' "$value 0 to 2, found \"3\"" mex
invalid '2\n-2147483648 2147483648\n' "$value -2147483648 to 2147483647, found \"2147483648\"" inverse
invalid '2\n1 0\n' \
    ' no insertion order gives this table: key 1 in slot 0 and key 0 in slot 1 wait for one another' inverse

given '1\n0\n'
run ./solve prev --validate samples/prev/*.in
expect 'many good files are valid' printed_file 0 /dev/null
fails 3 'absent.in: cannot open: No such file or directory
solve: <stdin>:2: value 1 of 1: expected an integer from 1 to 1000000000, found "0"
solve: samples/: cannot read: Is a directory; for the cases in it, write samples/*.in' \
    prev --validate absent.in samples/prev/sample-1.in - samples/ samples/prev/sample-2.in
