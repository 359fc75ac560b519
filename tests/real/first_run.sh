# shellcheck shell=sh disable=SC2154,SC2016
# AtCoder's first run of a Python file, in which templates build a module.
. tests/tester.sh

if has_tool 14 python3 --version; then
    first_run='import sys\nif sys.argv[1:] == ["ONLINE_JUDGE"]:\n   '
    makes_module='open("made.py", "w").write("NONE = -1" + sys.stdin.read().replace("\\n", "+9"))'
    uses_module='from made import NONE\nprint(NONE - len(sys.argv[1:]))'

    submit atcoder a.py "$first_run $makes_module; sys.exit(1)\n$uses_module"
    expect 'the first run has no input and may fail, and the cases have no argument' reported 0 'accepted: .*' \
        'build  *python3 a.py ONLINE_JUDGE' 'run  *python3 a.py'
    run_tester_here a.py "$one"
    expect 'with no judge there is no such run' reported 1 'runtime error: .*made.*' '!^build'
    run_tester_here a.py "$one" --judge mooshak
    expect 'nor on Mooshak' reported 1 'runtime error: .*made.*' 'note: .* Mooshak does not define for Python'
    fills_cache='import os\nprint(-1 if os.path.exists("cache") else 0)\nopen("cache", "w")'
    submit atcoder a.py "$fills_cache"
    expect 'nor for a file that lacks the word' reported 1 'your output  0' '!^build'
    submit atcoder a.py "# numba\n$fills_cache"
    expect 'but a file that mentions numba may fill its cache' reported 0 'accepted: .*'
    submit atcoder a.py '# numba\nprint(0)'
    expect 'and gets no note on a word that it lacks' reported 1 '!note: .*ONLINE_JUDGE'
    submit atcoder a.py "$first_run open('large', 'w').write(' ' * 17000000); $makes_module\n$uses_module"
    expect "the program's limits do not apply to it" reported 0 'accepted: .*'

    for place in os.environ sys.argv; do
        submit atcoder a.py "import os, sys\nif 'ONLINE_JUDGE' not in $place: print('debugging')\nprint(-1)"
        expect "a file that looks for the word in $place is told where it is" reported 1 'wrong answer: .*' \
            'note: only the first run, .* ONLINE_JUDGE; the cases get no argument, .* never in the environment'
    done

    submit atcoder a.py "$first_run import acl_cpp; $makes_module\n$uses_module"
    expect "if the first run lacks the judge's library, the missing module gives no verdict" gave_no_verdict '.* the judge has acl_cpp, .*'
    submit atcoder a.py "$first_run sys.exit(\"No module named 'numba/\" + chr(27) + \"'\")\n$uses_module"
    expect "that library's name stays text" gave_no_verdict '.* the judge has numba/\\x1b.*'
    submit atcoder a.py "$first_run import acl_cpp\nprint(-1)"
    expect 'a program that can do without it is judged' reported 0 'accepted: .*'
    submit atcoder a.py "$first_run import acl_cpp\nprint(1 // 0)"
    expect 'and so is another error of its own' reported 1 'runtime error: .*ZeroDivisionError.*' '!does not define'
    submit atcoder a.py "$first_run import acl_typo; $makes_module\n$uses_module"
    expect 'as is a library that AtCoder lacks' reported 1 'runtime error: .*made.*'
fi
expect_no_traces
