# Wrong on purpose: counts the values 0..N-1 and forgets that N may occur too.
NR == 2 {
    for (i = 1; i <= NF; i++) if ($i < NF) freq[$i]++
    for (target = 0; target <= NF; target++) {
        copies = freq[target] + 0
        answer = copies + spare < missing ? -1 : copies > missing ? copies : missing
        printf "%d%s", answer, (target < NF ? " " : "\n")
        if (copies) spare += copies - 1; else missing++
    }
}
