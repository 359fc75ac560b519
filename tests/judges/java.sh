# shellcheck shell=sh disable=SC2154,SC2016
# The rarer forms of a Java file, with the real JDK. Each takes seconds, so `make test` has only the
# common ones, in tests/real/java.sh.
. tests/tester.sh

main='public static void main(String[] a) { System.out.println(-1); }'

if has_tool 6 javac -version; then
    source_file Repeat.java "// The class Pair has no main.\nclass Pair {}\nclass\nMoments { $main }"
    run_tester_here Repeat.java "$one"
    expect 'with no judge, a class that is not public may have any name' reported 0 'run .* Moments'
    source_file Repeat.java "class Trial { $main }\nclass Repeat { $main }"
    run_tester_here Repeat.java "$one"
    expect "of two with a main, the file's own is started" reported 0 'run .* Repeat'

    source_file Repeat.java "public class Pair {}\npublic class Repeat { $main }"
    run_tester_here Repeat.java
    expect 'two public classes fail' reported 1 \
        'compile error: one class must have the method public static void main(String.. args), and no other .*'
    source_file Repeat.java 'public class Repeat { public static void main() { System.out.println(-1); } }'
    run_tester_here Repeat.java
    expect 'and so does one whose main has no arguments' reported 1 'compile error: .* main(String\[\] args)'
    source_file renamed.java "public class Repeat {\n    int x = y;\n}"
    run_tester_here renamed.java
    expect 'a renamed file gets its real error' reported 1 'compile error: renamed.java:2: .*symbol'
    source_file Repeat.java "public class Repeat {\n    Main helper;\n}"
    run_tester_here Repeat.java
    expect 'also where it speaks of a class Main' reported 1 'compile error: Repeat.java:2: .*symbol'
fi

if has_tool 11 javac -version; then
    write_main='compile error: the class Main has no main .*; write public static void main(String\[\] args).*'
    for declaration in 'public void' 'static void' 'public static int'; do
        submit atcoder Main.java "public class Main { $declaration main(String[] a) { throw new Error(); } }"
        expect "a main that is $declaration is refused before any case" reported 1 "$write_main" '!your cases'
    done
    submit atcoder Main.java "public class Main {}\nclass Other { $main }"
    expect 'a judge starts no other class' reported 1 "$write_main"
    submit atcoder Main.java "class Base { $main }\npublic class Main extends Base {}"
    expect 'a main may be inherited' reported 0 'accepted: .*'
    submit atcoder Main.java "class Method {}\nclass Class {}\nclass Files {}\nclass tiny_probe {}\nclass Main { $main }"
    expect "the student's names do not upset our class" reported 0 'accepted: .*'
    submit atcoder Main.java 'class Main { static int n = new java.util.Scanner(System.in).nextInt();
        static { if (n != 1) System.exit(1); }
        static public void main(final String... a) { System.out.println(-n); } }'
    expect 'a class that reads stdin as it is initialised is run only on the cases' reported 0 'accepted: .*'

    source_file Repeat.java "class Pair { void main(String[] a) {} }\nclass Zed { $main }\nclass Abe { $main }"
    run_tester_here Repeat.java "$one"
    expect 'with no judge, the first class that can be started is' reported 0 'run .* Zed'
    mkdir "$scratch/classes"
    source_file Main.java "class Main { $main }"
    javac -d "$scratch/classes" "$here/Main.java"
    source_file Repeat.java "class Zed { $main }"
    run in_here CLASSPATH="$scratch/classes" ./solve prev --time-limit 60 --test Repeat.java "$one"
    expect 'and none from CLASSPATH is' reported 0 'run .* Zed'

    # This javac marks each class as made for a Java of the far future.
    mkdir "$scratch/bin"
    shell_script "$scratch/bin/javac" '"$JAVAC" "$@" || exit
        for class in $(find . -name "*.class"); do printf z | dd of="$class" bs=1 seek=7 conv=notrunc 2>/dev/null; done'
    submit atcoder Main.java "class Main { $main }" JAVAC="$(command -v javac)" PATH="$scratch/bin:$PATH"
    expect 'a java that is older than javac gives no verdict' \
        gave_no_verdict '"java" does not work here, .* It said: [Ej].*UnsupportedClassVersionError.* more recent version .*'
    submit atcoder Main.java "class Main { $main }"
    expect 'while a matching one takes that file' reported 0 'accepted: .*'
fi

if [ "$(uname)" = Linux ] && has_tool 1 javac -version; then
    submit atcoder Main.java "class Posição {}\nclass Main { $main }" LC_ALL= LANG=xx_YY.UTF-8
    expect 'a class may have an accent where the locale is missing' reported 0 'accepted: .*'
fi

# Java goes by the name of the locale, but only if the system has it. So one is made here.
mkdir "$scratch/locales"
if [ "$(uname)" = Linux ] && has_tool 3 javac -version &&
    has_tool 3 localedef -i ar_EG -f UTF-8 "$scratch/locales/ar_EG.UTF-8"; then
    set -- LOCPATH="$scratch/locales" LC_ALL=ar_EG.UTF-8
    submit atcoder Main.java 'class Main { public static void main(String[] a) { System.out.printf("%d%n", -1); } }' "$@"
    expect "a source prints the judge's digits in Egypt" reported 0 'accepted: .*'
    run in_here "$@" ./solve prev --time-limit 60 --test Main.java "$one"
    expect 'and so with no judge' reported 0 'accepted: .*'

    javac -d "$here" "$here/Main.java"
    run in_here "$@" ./solve prev --time-limit 60 --test 'java -cp . Main' "$one"
    expect 'but a command prints those of the locale' reported 1 'wrong answer: .*'
fi
expect_no_traces
