# shellcheck shell=sh disable=SC2154,SC2016
# The user's locale: one that is missing rejects no program, and one that is there is left alone.
. tests/tester.sh
unset LC_ALL LC_TIME
missing=xx_YY.UTF-8

# under_mooshak COMMAND NAME=VALUE...: where /bin/sh is bash, our own stderr has its warnings.
under_mooshak() {
    command=$1
    shift
    run with_test_env "$@" ./solve prev --time-limit 60 --judge mooshak --test "$command" "$one"
    : >"$err"
}

if has_tool 2 bash --version; then
    mkdir "$scratch/bash"
    ln -s "$(command -v bash)" "$scratch/bash/sh"
    under_mooshak 'echo -1' PATH="$scratch/bash:$PATH" LC_ALL=$missing
    expect "bash does not warn on the program's stderr" reported 0 'accepted: .*'
    under_mooshak 'echo -1; printf x >&2' PATH="$scratch/bash:$PATH" LC_ALL=$missing
    expect "one byte of the program's own still counts" reported 1 'your stderr  x'
fi

if has_tool 2 perl --version; then
    source_file a.pl 'print "-1\\n";'
    for variable in LANG LC_TIME; do
        under_mooshak "$here/a.pl" $variable=$missing
        expect "Perl does not warn of $variable" reported 0 'accepted: .*'
    done
fi

if [ "$(uname)" = Linux ] && has_tool 2 ruby --version; then
    source_file a.rb 'File.read(__FILE__).split(/ /) # posição\nputs(-1)'
    under_mooshak "$here/a.rb" LANG=C.UTF-8 LC_TIME=$missing
    expect 'one missing part does not cost a program its UTF-8' reported 0 'accepted: .*'
    under_mooshak "$here/a.rb" LC_ALL=$missing
    expect 'nor does a locale that is missing as a whole' reported 0 'accepted: .*'
fi

mkdir "$scratch/locales"
if [ "$(uname)" = Linux ] && has_tool 2 localedef -i pt_PT -f UTF-8 "$scratch/locales/pt_PT.UTF-8"; then
    under_mooshak 'echo "-1${LC_ALL-}"' LOCPATH="$scratch/locales" LANG=pt_PT.UTF-8
    expect 'a locale that is installed is not replaced' reported 0 'accepted: .*'
    expect 'and solve itself prints no decimal comma' reported 0 '.* slowest [0-9]*\.[0-9]* s.*'
fi
expect_no_traces
