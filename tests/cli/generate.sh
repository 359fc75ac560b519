# shellcheck shell=sh disable=SC2154
# --generate. What each shape holds is tested in tests/unit/shapes.c.

# Scripts rely on a seed giving the same values on every platform and in every release.
# pinned PROBLEM SHAPE CHECKSUM
pinned() {
    for size in 1 8 25000; do
        for seed in 1 2 3 18446744073709551615; do
            ./solve "$1" --generate "$size" --seed "$seed" ${2:+--shape "$2"}
        done
    done >"$in"
    run cksum
    expect "the bytes of $1 --generate ${2:+--shape $2}" printed 0 "$3"
}
pinned prev '' '2833035470 991823'
pinned prev repeats '1836725067 988959'
pinned prev distinct '2215315393 989062'
pinned prev equal '1892646108 950382'
pinned prev large '2747942740 1000416'
pinned prev anti-hash '1958705321 974627'
pinned prev sorted '1634380848 570680'
pinned prev reversed '609007543 600144'
pinned prev low-bits '998369376 989369'
pinned prev crowded '3979394282 988683'
pinned prev extremes '1697083554 624626'
pinned inverse '' '694574895 847550'
pinned inverse sparse '3103226350 531276'
pinned inverse full '6160546 1011262'
pinned inverse cluster '3055237748 1011260'
pinned inverse wrap-around '3873221534 816254'
pinned inverse zero-key '1465394299 757909'
pinned inverse negatives '4247410844 804840'
pinned inverse largest-keys '1560427786 986196'
pinned inverse small-keys '1592929543 535079'
pinned inverse mixed-empties '3013846916 873877'
pinned inverse at-home '39840486 1011113'
pinned inverse no-keys '901722077 300148'
pinned mex '' '4129009494 566778'
pinned mex random '2620927976 555906'
pinned mex permutation '826004975 555672'
pinned mex equal '3394035264 575112'
pinned mex large '3321698503 600112'
pinned mex small '1337883755 486865'
pinned mex zeros '2145925535 200112'
pinned mex all-n '2696614032 600112'
pinned mex sorted '1634812246 555673'

answers '' '8\n4 3 2 7 5 0 6 1' mex --generate 8 --seed 1 --shape permutation

count_distinct_draws() {
    for _ in 1 2 3 4 5 6 7 8; do
        ./solve prev --generate 20 --shape distinct | sed 1d
    done | sort -u | grep -c ' '
}
run count_distinct_draws
expect 'without --seed, every run is different' printed 0 8
