# shellcheck shell=sh disable=SC2154,SC2016
# The judges' libraries and settings for Java, Node, Rust, Go, Python and Ruby, with the real tools.
. tests/tester.sh

if has_tool 4 javac --release 16 -version; then
    main='public static void main(String[] a)'
    submit pta Main.java "public class Main { record Key(int x) {}\n$main { System.out.println(5); } }"
    expect "PTA's Java has no record" reported 1 'compile error: Main.java:1: .*' 'note: PTA has Java 11'
    submit atcoder Main.java 'public class Main {} // \0304\0343\0272\0303'
    expect 'Java in GBK' reported 1 'compile error: Main.java:1: .*; save the file as UTF-8, 0 of 1 passed'

    uses_library="import ac_library.*;\npublic class Main { $main { System.out.println(Pair.answer()); } }"
    submit atcoder Main.java "$uses_library"
    expect "AtCoder's library for Java" gave_no_verdict '.* the judge has ac_library, .* set CLASSPATH .*'
    echo 'package ac_library; public class Pair { public static int answer() { return -1; } }' >"$scratch/Pair.java"
    javac -d "$scratch/classes" "$scratch/Pair.java"
    submit atcoder Main.java "$uses_library" CLASSPATH="$scratch/classes"
    expect 'is found by that advice' reported 0 'accepted: .*'
fi

if has_tool 6 node --version; then
    submit atcoder a.js 'console.log(-1)' NODE_OPTIONS=--no-such-option FORCE_COLOR=1
    expect "the user's settings for Node are left out" reported 0 'accepted: .*'
    submit atcoder a.js 'console.log(process.argv.slice(2).join() === "ONLINE_JUDGE,ATCODER" ? "-1" : "debug")'
    expect "a program in Node gets AtCoder's arguments" reported 0 'accepted: .*'
    submit atcoder a.js 'require("tstl")'
    expect "AtCoder's library for Node" gave_no_verdict '.* the judge has tstl, .* node_modules .*'
    submit atcoder a.mjs 'import "tstl"'
    expect 'and so with import' gave_no_verdict '.* the judge has tstl, .*'
    mkdir -p "$here/node_modules/tstl"
    echo 'console.log(-1)' >"$here/node_modules/tstl/index.js"
    submit atcoder a.js 'require("tstl")'
    expect 'is found by that advice' reported 0 'accepted: .*'
    submit atcoder a.js 'require("tstll")'
    expect 'another is a runtime error' reported 1 'runtime error: .*tstll.*'
fi

if has_tool 15 rustc --version; then
    for use in 'use proconio::input;' 'use proconio::marker::Chars;' 'extern crate num;' 'use {num::Num, nalgebra::Dim};'; do
        submit atcoder proconio.rs "$use\nfn main() {}"
        expect "a crate of the judge's is missed: $use" gave_no_verdict '.* the judge has [a-z]*, .* cargo build --release .*'
    done
    for use in 'use std::colections;' 'fn read() { io::stdin(); }' 'mod num;' 'use Colour::*;' \
        'fn read() { hashmap::new(); }' 'use proconoi::input;'; do
        submit atcoder a.rs "$use\nfn main() {}"
        expect "but this is the user's mistake: $use" reported 1 'compile error: a.rs:1: .*'
    done
    : >"$here/helper.rs"
    submit atcoder a.rs 'mod helper;\nfn main() {}'
    expect 'a module beside the file is named' reported 1 'note: helper lies beside your file, .*'
    for text in 'fn Main() {}' ''; do
        source_file a.rs "$text"
        [ "$text" ] || : >"$here/a.rs"
        run_tester_here a.rs --judge atcoder
        expect "so is a file with no main: $text" reported 1 'compile error: .*main.*'
    done
    submit atcoder a.rs 'fn main() { println!("-1"); }'
    expect 'Rust has the edition of the judge, or the latest that it knows' reported 0 'build .* --edition 202[14] .*'
    submit atcoder a.rs '#[cfg(atcoder)]\nfn main() { println!("-1"); }'
    expect 'and knows that it is on AtCoder' reported 0 'accepted: .*'
fi

# The long names make a tool's line so long that a report would cut its middle out.
long=abc378_c_repeating_with_a_map_from_each_value_to_its_last_position

if has_tool 7 go version; then
    GOCACHE=$scratch/go GOPATH=$scratch/gopath GOPROXY=off
    export GOCACHE GOPATH GOPROXY
    importing() {
        printf 'package main\nimport "%s"\nfunc main() { deque.Answer() }' "$1"
    }
    deque=github.com/liyue201/gostl/ds/deque
    lacks_deque=".* the judge has $deque, but .* go mod tidy .*"

    submit atcoder $long.go "$(importing $deque)"
    expect "AtCoder's library for Go" gave_no_verdict "$lacks_deque"
    submit atcoder a.go "$(importing $deque)" GO111MODULE=off
    expect 'also where modules are turned off' gave_no_verdict "$lacks_deque"
    mkdir -p "$scratch/module/tmp"
    echo 'module outer' >"$scratch/module/go.mod"
    submit atcoder a.go "$(importing $deque)" TMPDIR="$scratch/module/tmp"
    expect 'and where TMPDIR lies in a module' gave_no_verdict "$lacks_deque"
    submit mooshak a.go "$(importing $deque)"
    expect 'Mooshak lacks it' reported 1 'compile error: a.go:2:.*'
    for module in example.com/mine/deque github.com/liyue201/gostlx/deque fnt; do
        submit atcoder a.go "$(importing $module)"
        expect "AtCoder lacks $module" reported 1 'compile error: a.go:2:.*'
    done
fi

if has_tool 9 python3 --version; then
    for module in Cython cython pyximport cppyy ortools pulp z3 torch lightgbm; do
        submit atcoder a.py "import sys\nsys.path = []\nimport $module"
        expect "AtCoder has $module" gave_no_verdict ".* the judge has $module, but .*"
    done
fi

if has_tool 8 ruby --version; then
    GEM_HOME=$scratch/gems GEM_PATH=$scratch/gems
    export GEM_HOME GEM_PATH
    uses_gem='require "ac-library-rb/dsu"\nputs ANSWER'

    submit atcoder a.rb "$uses_gem"
    expect "AtCoder's library for Ruby" gave_no_verdict '.* the judge has ac-library-rb/dsu, but .* gem install.*'
    submit atcoder a.rb "require 'numo/$long/$long'"
    expect 'also in a long line' gave_no_verdict ".* the judge has numo/$long/$long, but .*"
    for gem in rgl/adjacency bit_utils pairing_heap; do
        submit atcoder a.rb "require '$gem'"
        expect "AtCoder has $gem" gave_no_verdict ".* the judge has $gem, but .*"
    done
    submit mooshak a.rb "$uses_gem"
    expect 'Mooshak lacks it' reported 1 'runtime error: .*ac-library-rb/dsu.*'
    for line in 'require "no_such_gem"' 'require_relative "rbtree"'; do
        submit atcoder a.rb "$line"
        expect "AtCoder would fail on $line too" reported 1 'runtime error: .*LoadError.*'
    done
fi

if has_tool 1 ruby --version && has_tool 1 gem --version; then
    mkdir -p "$scratch/gem/lib/ac-library-rb"
    echo 'ANSWER = -1' >"$scratch/gem/lib/ac-library-rb/dsu.rb"
    echo 'Gem::Specification.new("ac-library-rb", "1") { |s| s.summary = s.author = "x"; s.files = Dir["lib/*/*"] }' \
        >"$scratch/gem/spec"
    (cd "$scratch/gem" && gem build spec && gem install --local ./*.gem) >/dev/null 2>&1
    submit atcoder a.rb "$uses_gem"
    expect 'the gem is found by that advice' reported 0 'accepted: .*'
fi
expect_no_traces
