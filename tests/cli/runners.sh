# shellcheck shell=sh disable=SC2154,SC2016
# Which runner a source gets, and what is said if that one does not work. The runners are stand-ins
# here. tests/real/versions.sh has the real rbenv.
. tests/tester.sh
unset PYENV_DIR RBENV_DIR NODENV_DIR JENV_DIR GOENV_DIR
mkdir "$scratch/bin"
search_path=$scratch/bin:$PATH

# runner NAME CODE: a tool that runs the shell CODE whatever it is asked.
runner() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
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
expect_no_traces
