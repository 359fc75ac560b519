# shellcheck shell=sh
# clang has to find the mistakes that gcc finds in `make test`.
. tests/mistakes.sh

try_mistakes clang clang++
expect_no_traces
