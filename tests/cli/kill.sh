# shellcheck shell=sh disable=SC2154,SC2016
# How --test names a process group to `kill`. The wrong form can end every process of the user, so
# here `kill` only writes down its arguments.

mkdir "$scratch/bin"
cat >"$scratch/bin/sh" <<'END'
#!/bin/sh
case $2 in *kill*) ;; *) exec /bin/sh "$@" ;; esac
script=$2
shift 2
exec /bin/sh -c 'kill() { echo "$*" >>"$KILLS"; }
setsid() { : >"$KILLS.forked"; command setsid "$@"; }
sleep() { : >"$KILLS.forked"; command sleep "$@"; }
'"$script" "$@"
END
chmod +x "$scratch/bin/sh"
run env KILLS="$scratch/kills" PATH="$scratch/bin:$PATH" ./solve prev --test true --time-limit 0.1 samples/prev/sample-1.in

groups_follow_two_dashes() {
    grep -e ' -[0-9]' -e ' -"*\$' "$1" >"$out" && ! grep -q -v -e '-s KILL -- ' "$out"
}
expect 'a process group is signalled in the POSIX form' groups_follow_two_dashes "$scratch/kills"
sed -n 's/.*\(kill -\)/\1/p' src/*/*.c | tr -d '\\"' >"$scratch/written"
expect 'so it is on the paths that this run did not take' groups_follow_two_dashes "$scratch/written"
# Only exec passes over a function, and only with exec is $! sure to be the process to stop.
expect 'what is to be stopped is started with exec' [ ! -e "$scratch/kills.forked" ]
