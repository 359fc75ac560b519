# Wrong on purpose: remembers a value's first position, not its latest.
NR == 2 {
    for (i = 1; i <= NF; i++) {
        printf "%d%s", ($i in seen ? seen[$i] : -1), (i < NF ? " " : "\n")
        if (!($i in seen)) seen[$i] = i
    }
}
