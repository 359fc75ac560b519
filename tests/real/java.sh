# shellcheck shell=sh disable=SC2154,SC2016
# Which class of a Java file --test starts, with the real JDK. The rarer cases are in
# tests/judges/java.sh.
. tests/tester.sh

main='public static void main(String[] a) { System.out.println(-1); }'

if has_tool 5 javac -version; then
    source_file lee_222_Moments-1.java "class Pair {}\npublic class My_Main { $main }"
    run_tester_here lee_222_Moments-1.java "$one"
    expect 'with no judge, the public class may have any name' reported 0 'run .* My_Main'
    source_file Repeat.java "public class Pair {}\nclass Repeat { $main }\nclass Main { $main }"
    run_tester_here Repeat.java "$one"
    expect "if that has no main, Main comes before the file's own class" reported 0 'run .* Main'

    source_file Repeat.java 'class Pair {}'
    run_tester_here Repeat.java
    expect 'a file with no main fails' reported 1 \
        'compile error: one class must have the method public static void main(String.. args), and no other .*'
    source_file Repeat.java "public class Repeat { $main }"
    run_tester_here Repeat.java --judge atcoder
    expect 'under a judge, the file is not told to take the name that it has' reported 1 \
        'compile error: the class that has your main method must be called Main, .*' '!should be declared'
    run_tester_here Repeat.java "$one" --judge mooshak
    expect 'Mooshak takes the same file' reported 0 'accepted: .*'
fi
expect_no_traces
