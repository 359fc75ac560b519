# shellcheck shell=sh disable=SC2154,SC2016
# The Makefile, in a copy of the tree whose compiler only writes down its arguments.

tree=$scratch/tree
mkdir "$tree" && cp -R Makefile src include "$tree"
echo 'for last; do :; done; echo "$*" >"$last"' >"$tree/cc.sh"

make_with() (
    unset MAKEFLAGS MFLAGS MAKELEVEL
    cd "$tree" && make -s CC='sh cc.sh' "$@"
)

all_built_with() {
    flag=$1
    shift
    for product; do grep -q -e "$flag" "$product" || return 1; done
}

run make_with CFLAGS=-DFIRST solve build/alone/prev
run make_with CFLAGS=-DFIRST -q solve
expect 'the same flags rebuild nothing' printed_file 0 /dev/null
# Times in the future stand in for a make that compares whole seconds.
find "$tree/build" "$tree/solve" -type f -exec touch -t 203712310000 {} +
run make_with CFLAGS=-DSECOND solve
run make_with CFLAGS=-DSECOND build/alone/prev
expect 'other flags rebuild everything, whatever the times' \
    all_built_with -DSECOND "$tree/solve" "$tree/build/alone/prev" "$tree"/build/src/*/*.o

# installed FLAG FOLDER: the last run installed a program that was built with this flag.
installed() {
    [ "$status" -eq 0 ] && all_built_with "$1" "$2/bin/solve" && [ -x "$2/bin/solve" ]
}
prefix=$scratch/"it's \"a\" \`prefix\`"
run make_with CFLAGS="-DTHIRD='a  b'" LDFLAGS='-Wl,$$ORIGIN' solve
echo 'as it was built' >>"$tree/solve"
run make_with install PREFIX="$prefix"
expect 'make install builds nothing again' installed 'as it was built' "$prefix"
rm "$tree/solve"
run make_with install PREFIX="$prefix"
expect 'what it has to build gets the flags of the last build' installed -DTHIRD "$prefix"
run make_with install PREFIX="$prefix" CFLAGS=-DFOURTH
expect 'unless it is given flags of its own' installed -DFOURTH "$prefix"
run make_with install DESTDIR="$prefix" PREFIX=/opt
expect 'DESTDIR goes before PREFIX' installed -DFOURTH "$prefix/opt"

home=$scratch/'a  home'
at_home() (
    export HOME="$home"
    make_with "$@"
)
for local in '' '/my  tools'; do
    run at_home install "PREFIX=~$local"
    expect "PREFIX=~$local is in the home folder" installed -DFOURTH "$home$local"
    run at_home uninstall "PREFIX=~$local"
    expect 'for uninstall too' [ ! -e "$home$local/bin/solve" ]
done
run at_home install 'PREFIX=~;touch planted'
expect 'a name that only starts with a tilde stays text' installed -DFOURTH "$tree/~;touch planted"
