# shellcheck shell=sh disable=SC2154,SC2016
# AtCoder's first run of a Python file, in which templates build a module.
. tests/tester.sh

if has_tool 29 python3 --version; then
    # This PATH has no cythonize, even on a machine that has one, and no slow shim before Python.
    mkdir "$scratch/bin"
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" "$scratch/bin/python3"
    for tool in sh sleep mkdir rm setsid cat; do
        path=$(command -v $tool) && ln -s "$path" "$scratch/bin"
    done
    search_path=$scratch/bin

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

    submit atcoder a.py "$first_run int('six' + chr(27)); $makes_module\n$uses_module"
    expect 'if a case misses a module, the error of the first run is shown' reported 1 \
        'note: the first run, which gets no input, may have failed to build that module' \
        'its stderr   Traceback .*' ' *File "a.py", line 3, .*' ' *ValueError: .*six.*' "runtime error: .*'made'.*"
    submit atcoder a.py '# ONLINE_JUDGE\ninput()\nprint(1 // 0)'
    expect 'but not after any other error' reported 1 'runtime error: .*ZeroDivisionError.*' '!EOFError'
    submit atcoder a.py "$first_run sys.exit()\n$uses_module"
    expect 'nor if that run wrote nothing' reported 1 "runtime error: .*'made'.*" '!its stderr'
    submit atcoder a.py '# ONLINE_JUDGE\nimport colections'
    expect 'nor if the case wrote the same' reported 1 'runtime error: .*colections.*' '!its stderr'

    # Cython names the mistake in the middle of all that it writes.
    printf 'Traceback\n1\n2\n3\nCython.Compiler.Errors.CompileError: made.pyx\n' >"$scratch/trace"
    for warning in '' "warning: made.pyx:1:0: The 'DEF' statement is deprecated"; do
        echo "$warning" | cat - "$scratch/trace" >"$scratch/said"
        printf '%s\n' code code code 'made.pyx:12:13: undeclared name not builtin: jj' | cat - "$scratch/trace" >>"$scratch/said"
        submit atcoder a.py "$first_run import os; os.system('cat \"\$SCRATCH/said\" >&2')\n$uses_module"
        expect "Cython's line is kept, after: $warning" reported 1 ' *made.pyx:12:13: undeclared name .*'
    done

    # building_with CODE: tests a template that builds its module in that way.
    building_with() {
        submit atcoder a.py "import os, subprocess\n$first_run $1\n$uses_module"
    }

    for code in 'os.system("cythonize made.pyx -i")' "subprocess.run(['cythonize', 'made.pyx'])" \
        'os.system("cd . && cythonize -i made.pyx 2>/dev/null")'; do
        building_with "$code"
        expect "no verdict without cythonize, for $code" gave_no_verdict '.* the command cythonize, .*; install Cython'
    done
    building_with 'sys.path = []; from Cython.Build import cythonize'
    expect 'nor without Cython to import' gave_no_verdict '.* the judge has Cython, .*'
    building_with 'os.system("python3 -I -S -m cython made.pyx")'
    expect 'or to run with -m' gave_no_verdict '.*; install Cython'

    building_with "os.system('cythonize -i made.pyx') and $makes_module"
    expect 'a file that can do without it is judged' reported 0 'accepted: .*'
    building_with 'os.system("mistyped -i made.pyx") # in place of cythonize'
    expect 'and so is one that misses another command' reported 1 'its stderr   .*mistyped.*' 'runtime error: .*made.*'

    shell_script "$scratch/bin/cythonize" 'echo "made.pyx:1:1: a mistake" >&2; exit 1'
    building_with 'os.system("cythonize -i made.pyx")'
    expect 'with cythonize, its complaint is shown' reported 1 'its stderr   made.pyx:1:1: a mistake'
    shell_script "$scratch/bin/cythonize" '[ "$1" != -i ] || echo "NONE = -1" >made.py'
    building_with 'os.system("cythonize -i made.pyx")'
    expect 'or its module is used' reported 0 'accepted: .*'
fi
expect_no_traces
