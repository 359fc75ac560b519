/* Inverse hashing. Given the N slots of a table built with H(x) = x mod N and linear probing, where
 * any negative value is an empty slot, print the keys in an order of insertion that gives it. Where
 * several keys could be next, the smallest goes first.
 *
 * Judge: PTA "Hashing - Hard Version" and its Chinese twin. Paste this whole file, as C or as C++.
 * Idea: a key waits for every slot from its home up to its own, so the answer is a topological sort
 *   that takes the smallest ready key from a min-heap. One edge out of each slot is enough, to the
 *   first later key that probed past it: any other key that did also probed past that one.
 * Complexity: O(N log N) time and O(N) memory, even when every key collides.
 * Tested: on the samples, under the judges' compiler flags, and against all insertion orders of
 *   small tables, possible and impossible.
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef SOLVE_LIBRARY
#include "solvers.h"
#else
typedef enum {
    INVERSE_SOLVED,
    INVERSE_NO_MEMORY,
    INVERSE_REPEAT,
    INVERSE_GAP,
    INVERSE_CYCLE
} InverseStatus;
typedef struct {
    InverseStatus status;
    size_t key_count, slot, other_slot;
} InverseResult;
#endif

enum { NONE = -1 };

typedef struct {
    int64_t key;
    int32_t slot;
} Entry;

/* A binary min-heap: no entry has a smaller key than its parent, at (index - 1) / 2. */
typedef struct {
    Entry *entries;
    size_t size;
} Heap;

/* Moves the hole at `index` up until `entry` can go in it. */
static void heap_place(Heap *heap, size_t index, Entry entry) {
    for (; index > 0 && entry.key < heap->entries[(index - 1) / 2].key; index = (index - 1) / 2) {
        heap->entries[index] = heap->entries[(index - 1) / 2];
    }
    heap->entries[index] = entry;
}

static void heap_push(Heap *heap, const int64_t *table, int32_t slot) {
    const Entry entry = {table[slot], slot};
    heap_place(heap, heap->size++, entry);
}

/* Sinks the hole at the top to the bottom, near which the last entry is likely to belong. */
static Entry heap_pop(Heap *heap) {
    Entry *const entries = heap->entries;
    const Entry smallest = entries[0];
    const Entry last = entries[--heap->size];
    size_t hole = 0;
    for (size_t child = 1; child < heap->size; hole = child, child = 2 * child + 1) {
#ifdef __GNUC__ /* Asking early for the entries two levels down hides the wait for memory. */
        if (4 * child + 3 < heap->size) __builtin_prefetch(&entries[4 * child + 3]);
        if (4 * child + 7 < heap->size) __builtin_prefetch(&entries[4 * child + 7]);
#endif
        if (child + 1 < heap->size) child += entries[child + 1].key < entries[child].key;
        entries[hole] = entries[child];
    }
    heap_place(heap, hole, last);
    return smallest;
}

static InverseResult refusal(InverseStatus status, int32_t slot, int32_t other_slot) {
    const InverseResult result = {status, 0, (size_t)slot, (size_t)other_slot};
    return result;
}

/* Equal keys share a home, so it is enough to list the slots of each home and sort each list. */
static bool keys_differ(const int64_t *table, int32_t size, int32_t *scratch, Heap *heap,
                        InverseResult *result) {
    int32_t *const first = scratch;
    int32_t *const next = scratch + size;
    for (int32_t home = 0; home < size; home++) first[home] = NONE;
    for (int32_t slot = 0; slot < size; slot++) {
        if (table[slot] < 0) continue;
        next[slot] = first[table[slot] % size];
        first[table[slot] % size] = slot;
    }
    for (int32_t home = 0; home < size; home++) {
        for (int32_t slot = first[home]; slot != NONE; slot = next[slot])
            heap_push(heap, table, slot);
        while (heap->size > 0) {
            const Entry entry = heap_pop(heap);
            if (heap->size == 0 || heap->entries[0].key != entry.key) continue;
            *result = refusal(INVERSE_REPEAT, entry.slot, heap->entries[0].slot);
            return false;
        }
    }
    return true;
}

typedef struct {
    int32_t *waiter; /* For each slot, the slot of the first later key to probe past it, or NONE. */
    int32_t *waits;  /* For each slot, how many slots it is the waiter of. */
} Graph;

/* The stack holds the slots that no key has probed past yet. The second lap is for the paths that
 * wrap around. */
static bool build_graph(const int64_t *table, int32_t size, int32_t *stack, Graph graph,
                        InverseResult *result) {
    int32_t height = 0;
    for (int32_t step = 0; step < 2 * size; step++) {
        const int32_t slot = step < size ? step : step - size;
        if (table[slot] >= 0) {
            const int32_t home = (int32_t)(table[slot] % size);
            const int32_t path_start = step - (slot - home + (slot < home ? size : 0));
            while (height > 0 && stack[height - 1] >= path_start) {
                const int32_t passed = stack[--height];
                if (table[passed] < 0) {
                    *result = refusal(INVERSE_GAP, slot, passed);
                    return false;
                }
                graph.waiter[passed] = slot;
                graph.waits[slot]++;
            }
        }
        if (step < size) {
            graph.waiter[slot] = NONE;
            stack[height++] = slot;
        }
    }
    return true;
}

static InverseResult sort_keys(const int64_t *table, int32_t size, Graph graph, Heap *ready,
                               int64_t *order) {
    InverseResult result = {INVERSE_SOLVED, 0, 0, 0};
    for (int32_t slot = 0; slot < size; slot++) {
        if (table[slot] >= 0 && graph.waits[slot] == 0) heap_push(ready, table, slot);
    }
    while (ready->size > 0) {
        const Entry entry = heap_pop(ready);
        order[result.key_count++] = entry.key;
        const int32_t waiter = graph.waiter[entry.slot];
        if (waiter != NONE && --graph.waits[waiter] == 0) heap_push(ready, table, waiter);
    }
    /* With one edge out of each slot, every key that still waits is on a cycle. */
    for (int32_t slot = 0; slot < size; slot++) {
        if (graph.waits[slot] > 0) return refusal(INVERSE_CYCLE, slot, graph.waiter[slot]);
    }
    return result;
}

/* Puts the keys, in order, at the start of the table, or fails and leaves the table as it was.
 * Needs 1 <= size <= 100,000,000. */
InverseResult inverse_solve(int64_t *table, size_t size) {
    InverseResult result = {INVERSE_NO_MEMORY, 0, 0, 0};
    Heap heap = {(Entry *)calloc(size, sizeof(Entry)), 0};
    const Graph graph = {(int32_t *)calloc(size, sizeof(int32_t)),
                         (int32_t *)calloc(size, sizeof(int32_t))};
    int32_t *const scratch = (int32_t *)calloc(2 * size, sizeof *scratch);
    int64_t *const order = (int64_t *)calloc(size, sizeof *order);
    if (heap.entries && graph.waiter && graph.waits && scratch && order &&
        keys_differ(table, (int32_t)size, scratch, &heap, &result) &&
        build_graph(table, (int32_t)size, scratch, graph, &result)) {
        result = sort_keys(table, (int32_t)size, graph, &heap, order);
        memcpy(table, order, result.key_count * sizeof *order);
    }
    free(heap.entries);
    free(graph.waiter);
    free(graph.waits);
    free(scratch);
    free(order);
    return result;
}

#ifndef SOLVE_LIBRARY
int main(void) {
    int64_t size = 0;
    if (scanf("%" SCNd64, &size) != 1 || size < 1 || size > 100000000) return 1;
    int64_t *const table = (int64_t *)calloc((size_t)size, sizeof *table);
    bool ok = table != NULL;
    for (int64_t i = 0; ok && i < size; i++) ok = scanf("%" SCNd64, &table[i]) == 1;
    if (ok) {
        const InverseResult result = inverse_solve(table, (size_t)size);
        ok = result.status == INVERSE_SOLVED;
        for (size_t i = 0; i < result.key_count; i++) printf("%s%" PRId64, i ? " " : "", table[i]);
        if (ok) putchar('\n');
    }
    free(table);
    return ok ? 0 : 1;
}
#endif
