# shellcheck shell=sh disable=SC2154
# Every form of input that is accepted, and every refusal.

for spelling in \
    '3\r\n-2 1 -2\r\n' '3\r-2 1 -2\r' '3\n-2 1 -2' '3 -2 1 -2' '3\n-2\n1\n-2\n' \
    '\n\n 3\t\n\n-2 \t 1  -2 \n\n' '3\r\n-2 1 -2\r\n\0032' '3\n-2 1 -2\0032' \
    '\0357\0273\02773\n-2 1 -2\n' \
    '\0377\03763\0\r\0\n\0-\00002\0 \00001\0\0240\0\0022\00422\0\r\0\n\0\0032\0' \
    '\0376\0377\00003\0\n\0-\00002\0060\0\00001\0 \0042\0022\00002' \
    '\0377\03763\0 \0-\00002\0 \00001\0 \0-\00002\0\0032' \
    '3\0302\0240-2\0302\02401\0343\0200\0200-2\n' '3\n\0342\0210\02222 1 -2\n' \
    '3\r\r\n-2 1 -2\r\r\n' '3\n-2 \0342\0200\02131 -\0302\02552\0357\0273\0277\n' \
    '3\n\0342\0200\0255-2\0342\0200\0254 1 -2\n' '3\n\0342\0200\02232\0342\0200\02111 \0357\0274\02152\n' \
    '\0357\0274\0223\n-\0357\0274\0222 1 -2\n' 'th\0342\0201\0240ree -2 1 -2' \
    '3\0\n\0-\00002\0 \00001\0 \0-\00002\0' '\00003\0\n\0-\00002\0 \00001\0 \0-\00002' \
    '\0023\0377\0\0060-\00002\0 \00001\0 \0-\00002\0' \
    '+3\n-002 +1 -2\n' '003\n-2 1 -2\n' 'three\n-2 1 -2\n' 'ThREE\n-2 1 -2\n'; do
    answers "$spelling" '-1 -1 1' prev
done
# In the other byte order, these four spaces would be U+2000, which is a space too.
answers '\0 \0 \0 \0 \00001\0 \00005' -1 prev
answers 'eleven\n33 1 13 12 34 38 27 22 32 -1 21\n' '1 13 12 21 33 34 38 27 22 32' inverse
answers '4\n-9223372036854775808 9223372036854775807 0 -9223372036854775808\n' '-1 -1 -1 1' prev
answers '2\n9223372036854775806 9223372036854775807\n' '9223372036854775806 9223372036854775807' inverse
answers '2\n-1 -5\n' '' inverse
answers '2\n-0 4294967297\n' '1 0 1' mex --minimum
zeros=$(printf '%063d' 0)
answers "2\n7 ${zeros}7\n" '-1 1' prev
answers '2\n7 \0357\0271\02427\n' '-1 1' prev
answers '1\n5\n' -1 prev -
printf '2\n5 5\n' >"$scratch/a file"
answers '' '-1 1' prev "$scratch/a file"

# expect_refusal INPUT MESSAGE [PROBLEM]
expect_refusal() {
    given "$1"
    fails 1 "<stdin>:$2" "${3:-prev}"
}

count='count N: expected an integer from 1 to 100000000'
expect_refusal '' "1: $count, found the end of the input"
expect_refusal ' \n\n' "1: $count, found the end of the input"
for token in 0 -3 100000001 99999999999999999999 2.0 zero twentyone; do
    expect_refusal "\n$token\n1\n" "2: $count, found \"$token\""
done
expect_refusal 'one\0\n1\n' "1: $count, found \"one\\x00\" (a NUL byte)"
cut=\"$(printf '%064d' 0)\"...
expect_refusal "0${zeros}1\n1\n" "1: $count in at most 64 bytes, found $cut"

value='value 2 of 2: expected an integer'
for token in x 1.5 1e9 1,2 - + 5-3 --3 +-3 3- 0x10 two; do
    expect_refusal "2\n0\n$token\n" "3: $value, found \"$token\""
done
for token in 9223372036854775808 -9223372036854775809 18446744073709551617; do
    expect_refusal "2\n0 $token\n" "2: $value that fits in 64 bits, found \"$token\""
done
expect_refusal "2\n7 0${zeros}7\n" "2: $value of at most 64 bytes, found $cut"
expect_refusal '2\n0 1\00002\n' "2: $value, found \"1\\x002\" (a NUL byte)"
oddities='a terminal escape code, a control character, text that is not UTF-8'
expect_refusal '2\n0 \0033[2J\0177\0377"\\\n' \
    "2: $value, found \"\\x1b[2J\\x7f\\xff\\\"\\\\\" ($oddities)"
expect_refusal '2\n0 1\0032\n' "2: $value, found \"1\\x1a\" (a Ctrl-Z)"
expect_refusal '2\r\n\r\n0\r\rx' "5: $value, found \"x\""
expect_refusal '2\n0\n\n\n' "2: $value, found the end of the input"
expect_refusal '\0377\03762\0 \00000\0 \00001\0001' "1: $value, found \"ı\""
expect_refusal '\0377\03762\0 \00000\0 \0\0102\0330\0267\0337' "1: $value, found \"𠮷\""
expect_refusal '\0377\03762\0 \00000\0 \0\0102\03301\0' \
    "1: $value, found \"<U+FFFD>1\" (a character lost in a change of encoding)"
expect_refusal '2\n0 1\02402\n' "2: $value, found \"1\\xa02\" (text that is not UTF-8)"
expect_refusal '2\n0 \0342\0200\025612\n' "2: $value, found \"<U+202E>12\" (a direction mark)"
expect_refusal '2\0\n0 1\n' "1: $count, found \"2\\x00\" (a NUL byte)"
expect_refusal '3\n3 1 2\n结尾无空行\n' \
    '3: after value 3 of 3: expected the end of the input, found "结尾无空行"'
seven=数数数数数数数
expect_refusal "2\n0 $seven$seven$seven$seven" "2: $value, found \"$seven$seven$seven\"..."
expect_refusal '9\r\r\n9\r\r\n9\r\r\n9\r\r\n9\r\r\n9\r\r\n9\r\r\nx\r\r\n' \
    '8: value 7 of 9: expected an integer, found "x"'

expect_refusal '\0377\03761\0 \00001\00002' ' cannot read: the UTF-16 text ends in the middle of a character'
expect_refusal '100000000\n1 2\n' '2: value 3 of 100000000: expected an integer, found the end of the input'
expect_refusal '2\n0 1\n77\n' '3: after value 2 of 2: expected the end of the input, found "77"'
expect_refusal '2\n0 1 77 78 79\n' '2: after value 2 of 2: expected the end of the input, found "77"'
expect_refusal '2\n0\n-41\n' "3: $value that is not negative, found \"-41\"" mex

table=' no insertion order gives this table:'
expect_refusal '3\n33 36 33\n' "$table key 33 in slot 0 is repeated in slot 2" inverse
expect_refusal '3\n-1 3 -1\n' "$table key 3 in slot 1 has a probe path that crosses empty slot 0" inverse
expect_refusal '2\n1 0\n' "$table key 1 in slot 0 and key 0 in slot 1 wait for one another" inverse

named=$scratch/exercício-1.in
printf '1\nx\n' >"$named"
fails 1 "$named:2: value 1 of 1: expected an integer, found \"x\"" prev "$named"
folders=$(printf '%033d' 0 | sed 's/0/数数/g')
fails 1 "...${folders#数}/a.in: cannot open: No such file or directory" prev "no/$folders/a.in"
for name in ab.in abc.in; do
    fails 1 "...${folders#数数}/$name: cannot open: No such file or directory" prev "no/$folders/$name"
done
fails 1 'no\x0asuch\x1b (a line break, a terminal escape code): cannot open: No such file or directory' prev \
    "$(printf 'no\nsuch\033')"
fails 1 'samples: cannot read: Is a directory' prev samples
nuls=$(printf '%016d' 0 | sed 's/0/\\x00/g')
fails 1 "/dev/zero:1: $count, found \"$nuls\"... (a NUL byte)" prev /dev/zero

# blank_lines COUNT
blank_lines() {
    awk -v count="$1" 'BEGIN { while (count-- > 0) print "" }'
}
# invisible COUNT: that many zero-width spaces, or no end of them for -1.
invisible() {
    awk -v count="$1" 'BEGIN { while (count-- != 0) printf "\342\200\213" }'
}

# after_blanks COUNT: one value, that many blanks after N.
after_blanks() {
    { printf 1 && blank_lines "$1" && echo 5; } 2>/dev/null | ./solve prev
}
two_gaps() {
    { printf 2 && for _ in 1 2; do blank_lines 10000000 && printf '%s' "$1"; done; } 2>/dev/null | ./solve prev
}
for token in 5 +5; do
    run two_gaps $token
    expect "two gaps of 10 MB around $token are not one" printed 0 '-1 1'
done
invisible_gap_then_blank_gap() {
    { printf '3 5' && invisible 3000000 && printf ' 5' &&
        blank_lines 10000000 && echo 5; } 2>/dev/null | ./solve prev
}
run invisible_gap_then_blank_gap
expect 'nor are they where the fast path takes the token between them' printed 0 '-1 1 2'
endless='found over 16 MiB of blank space'
run after_blanks 16777216
expect '16 MiB of blanks are accepted' printed 0 -1
run after_blanks 16777217
expect 'one more is refused' complained 1 "<stdin>:1: value 1 of 1: expected an integer, $endless"

blank_for_ever() {
    forever '' 2>/dev/null | ./solve prev
}
run blank_for_ever
expect 'endless blank lines are refused' complained 1 "<stdin>:1: $count, $endless"
invisible_for_ever() {
    { printf '1 5' && invisible -1; } 2>/dev/null | ./solve prev
}
run invisible_for_ever
expect 'endless invisible characters are refused' complained 1 \
    "<stdin>:1: after value 1 of 1: expected the end of the input, $endless"
