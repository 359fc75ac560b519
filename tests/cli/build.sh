# shellcheck shell=sh disable=SC2154
# The Makefile, in a copy of the tree whose compiler only writes down its arguments.

tree=$scratch/tree
mkdir "$tree" && cp -R Makefile src include "$tree"
# shellcheck disable=SC2016 # This is the text of a script.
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
