# Wrong on purpose: takes key 0 for an empty slot.
function lands(key,    slot) {
    for (slot = key % NF; slot in taken; ) slot = (slot + 1) % NF
    return slot
}
NR == 2 {
    for (count = 0; count < NF; count++) {
        best = 0
        for (i = 1; i <= NF; i++) {
            if ($i > 0 && lands($i) == i - 1 && (!best || $i < $best)) best = i
        }
        if (!best) break
        taken[best - 1] = 1
        printf "%s%s", (count ? " " : ""), $best
    }
    print ""
}
