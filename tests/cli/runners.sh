# shellcheck shell=sh disable=SC2154,SC2016
# Which runner a source gets, and what is said if that one does not work. The runners are stand-ins
# here. tests/real/versions.sh has the real rbenv.
. tests/tester.sh
unset PYENV_DIR RBENV_DIR NODENV_DIR JENV_DIR GOENV_DIR
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH

# runner NAME CODE: a tool that runs the shell CODE whatever it is asked.
runner() {
    shell_script "$scratch/bin/$1" "$2"
}

# A version that is chosen by the folder

here=$here/'week 1'\''"; touch planted; $(touch planted) *'
mkdir "$here" "$scratch/chosen"
ln -s "$PWD/solve" "$here/solve"
echo -1 >"$here/answer"
echo 7 >"$scratch/chosen/answer"

while read -r tool name variable; do
    runner "$tool" "[ ! -e answer ] && cat \"\$$variable/answer\""
    source_file "$name" ''
    run_tester_here "$name" "$one"
    expect "$variable is the user's folder, and $tool runs in another" reported 0 'accepted: .*'
    run in_here "$variable=" ./solve prev --time-limit 60 --test "$name" "$one"
    expect "an empty $variable is not set" reported 0 'accepted: .*'
    run in_here "$variable=$scratch/chosen" ./solve prev --time-limit 60 --test "$name" "$one"
    expect "the user's own $variable stays" reported 1 'your output  7'
done <<'END'
python3 a.py PYENV_DIR
ruby a.rb RBENV_DIR
node a.js NODENV_DIR
END

runner python3 'echo "-1$JENV_DIR$GOENV_DIR"'
run_tester_here a.py "$one"
expect 'names that other tools use for something else are left alone' reported 0 'accepted: .*'

# A runner that does not work

not_judged='does not work here, so your file was not judged. It said:'
runner nodejs 'echo -1'
stand_in javac ': >Main.class'
source_file Main.java ''
for pair in python3:a.py ruby:a.rb node:a.js java:Main.java; do
    tool=${pair%:*}
    runner "$tool" 'printf "\nversion 9.9 is not installed\nsee the manual\n" >&2; exit 1'
    run_tester_here "${pair#*:}" "$one"
    expect "a $tool that fails on any program gives no verdict" \
        gave_no_verdict "\"$tool\" $not_judged version 9.9 is not installed"
done

for ending in 'exit 2' 'exit 134' 'exit 255'; do
    runner python3 "echo broken >&2; $ending"
    run_tester_here a.py "$one"
    expect "nor does one that ends with $ending" gave_no_verdict "\"python3\" $not_judged broken"
done

runner python3 '[ "$1" = --version ]'
run_tester_here a.py "$one"
expect 'nor does one that can only tell its version' gave_no_verdict "\"python3\" $not_judged nothing"
runner python3 'printf "\033[31mno\n"; exit 1'
run_tester_here a.py "$one"
expect 'what it says stays text' gave_no_verdict '.* It said: \\x1b\[31mno.*'

for words in '# Fatal process OOM' '错误'; do
    runner node "printf '\\n#\\n  ^^^ \\n$words\\n#\\n' >&2; exit 133"
    run_tester_here a.js "$one"
    expect "the first line with a word is quoted: $words" gave_no_verdict ".* $not_judged $words"
done
runner java 'printf "Error: A JNI error has occurred\njava.lang.UnsupportedClassVersionError: x\n" >&2; exit 1'
run_tester_here Main.java "$one"
expect "Java's cause is on a later line" gave_no_verdict ".* $not_judged java.lang.UnsupportedClassVersionError: x"
runner javac 'case $* in *probe*) exit 1 ;; esac; : >Main.class'
run_tester_here Main.java "$one"
expect 'a javac that fails on our own class gives no verdict' gave_no_verdict 'Main.java: javac failed on .*'
stand_in javac ': >Main.class'

runner ruby 'exec sh -c "exec absent-ruby" sh'
run_tester_here a.rb "$one"
expect 'a missing runner gives no verdict' gave_no_verdict 'cannot start "ruby"; install Ruby'
runner node 'echo "nodenv: node: command not found" >&2; exit 127'
run_tester_here a.js "$one"
expect 'its other name is tried' reported 0 'run  *nodejs a.js'
runner nodejs 'exit 127'
run_tester_here a.js "$one"
expect "if that is missing too, the manager's words are quoted" \
    gave_no_verdict 'cannot start "node"; install Node.js. It said: nodenv: node: command not found'

runner awk 'case $1 in -f) echo -1 ;; *) exit 2 ;; esac'
runner lua 'case $1 in -*) exit 1 ;; *) echo -1 ;; esac'
runner java 'case $1 in --*) exit 1 ;; *) echo Main >class-to-start; echo -1 ;; esac'
for name in a.awk a.lua Main.java; do
    source_file $name ''
    run_tester_here $name "$one"
    expect "the runner of $name needs no --version" reported 0 'accepted: .*'
done
expect_no_traces
