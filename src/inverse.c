/* Inverse hashing. Given the N slots of a table built with H(x) = x mod N and linear probing, where
 * any negative value is an empty slot, print the keys in an order of insertion that gives it. Where
 * several keys could be next, the smallest goes first.
 *
 * Judge: PTA "Hashing - Hard Version" and its Chinese twin. Paste this whole file, as C or as C++.
 * Idea: a key's home is slot x mod N. The key has to wait for every slot that it probed past on the
 *   way from there to its own. So the answer is a topological sort that always takes the smallest
 *   ready key from a min-heap.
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

static void swap(Entry *one, Entry *other) {
    const Entry kept = *one;
    *one = *other;
    *other = kept;
}

/* Adds the entry at the end, and lets it rise past larger parents. */
static void heap_push(Heap *heap, int64_t key, int32_t slot) {
    Entry *const entries = heap->entries;
    size_t child = heap->size++;
    entries[child].key = key;
    entries[child].slot = slot;
    while (child > 0 && entries[child].key < entries[(child - 1) / 2].key) {
        swap(&entries[child], &entries[(child - 1) / 2]);
        child = (child - 1) / 2;
    }
}

/* Takes the top, puts the last entry there, and lets it sink past smaller children. */
static Entry heap_pop(Heap *heap) {
    Entry *const entries = heap->entries;
    const Entry smallest = entries[0];
    entries[0] = entries[--heap->size];
    size_t parent = 0;
    while (2 * parent + 1 < heap->size) {
        size_t child = 2 * parent + 1;
        if (child + 1 < heap->size && entries[child + 1].key < entries[child].key) child++;
        if (entries[parent].key <= entries[child].key) break;
        swap(&entries[parent], &entries[child]);
        parent = child;
    }
    return smallest;
}

/* A judge gives only tables that some order builds, so a submission could do without these types,
 * refusal() and keys_differ(). The `solve` program needs them to say why a table is impossible. */
#ifndef SOLVE_LIBRARY
typedef enum {
    INVERSE_SOLVED,
    INVERSE_NO_MEMORY,
    INVERSE_REPEAT, /* The key in `slot` is in `other_slot` too. */
    INVERSE_GAP,    /* Its probe path crosses `other_slot`, which is empty. */
    INVERSE_CYCLE   /* It and the key in `other_slot` each need the other to go in first. */
} InverseStatus;
typedef struct {
    InverseStatus status;
    size_t key_count, slot, other_slot;
} InverseResult;
#endif

static InverseResult refusal(InverseStatus status, int32_t slot, int32_t other_slot) {
    const InverseResult result = {status, 0, (size_t)slot, (size_t)other_slot};
    return result;
}

/* A heap gives its keys back in sorted order, where equal keys are neighbours. */
static bool keys_differ(const int64_t *table, int32_t size, Heap *heap, InverseResult *result) {
    for (int32_t slot = 0; slot < size; slot++) {
        if (table[slot] >= 0) heap_push(heap, table[slot], slot);
    }
    while (heap->size > 0) {
        const Entry entry = heap_pop(heap);
        if (heap->size > 0 && heap->entries[0].key == entry.key) {
            *result = refusal(INVERSE_REPEAT, entry.slot, heap->entries[0].slot);
            return false;
        }
    }
    return true;
}

/* An edge leads from a slot to a key that has to wait for it. One for every probe would make
 * N^2 / 2 edges when all keys collide, but one out of each slot is enough: to the first key that
 * probed past it. If B and then C probed past A, then C probed past B too. So C waits for B, and B
 * for A, and there is no need for an edge from A to C. */
typedef struct {
    int32_t *successor; /* For each slot, the slot that its edge leads to, or NONE. */
    int32_t *in_degree; /* For each slot, how many edges lead to it. */
} Graph;

/* Walks the table with a stack of the slots that have no edge yet. Each key pops those on its probe
 * path, which are the topmost, and becomes their successor. For the paths that wrap around, the
 * walk goes on through a copy of the table, as slots N..2N-1, which are not pushed.
 *
 * In the table 5 8 2, every key has home 2:
 *
 *   slot  key  path starts at slot  pops    stack after  edge
 *    0     5        -1              -       0
 *    1     8        -1              slot 0  1            8 waits for 5
 *    2     2         2              -       1 2
 *    3     5         2              slot 2  1            5 waits for 2
 *    4     8         2              -       1
 *    5     2         5              -       1
 */
static bool build_graph(const int64_t *table, int32_t size, int32_t *stack, Graph graph,
                        InverseResult *result) {
    int32_t height = 0;
    for (int32_t slot = 0; slot < 2 * size; slot++) {
        const int32_t real_slot = slot % size;
        if (table[real_slot] >= 0) {
            const int32_t home = (int32_t)(table[real_slot] % size);
            const int32_t path_start = slot - (real_slot - home + size) % size;
            while (height > 0 && stack[height - 1] >= path_start) {
                const int32_t passed = stack[--height];
                if (table[passed] < 0) {
                    *result = refusal(INVERSE_GAP, real_slot, passed);
                    return false;
                }
                graph.successor[passed] = real_slot;
                graph.in_degree[real_slot]++;
            }
        }
        if (slot < size) {
            graph.successor[slot] = NONE;
            stack[height++] = slot;
        }
    }
    return true;
}

/* The topological sort: a key is ready once all the keys that it waits for are in `order`. */
static InverseResult sort_keys(const int64_t *table, int32_t size, Graph graph, Heap *ready,
                               int64_t *order) {
    InverseResult result = {INVERSE_SOLVED, 0, 0, 0};
    for (int32_t slot = 0; slot < size; slot++) {
        if (table[slot] >= 0 && graph.in_degree[slot] == 0) heap_push(ready, table[slot], slot);
    }
    while (ready->size > 0) {
        const Entry entry = heap_pop(ready);
        order[result.key_count++] = entry.key;
        const int32_t next = graph.successor[entry.slot];
        if (next != NONE && --graph.in_degree[next] == 0) heap_push(ready, table[next], next);
    }
    /* With one edge out of each slot, every key that still waits is on a cycle. */
    for (int32_t slot = 0; slot < size; slot++) {
        if (graph.in_degree[slot] > 0) return refusal(INVERSE_CYCLE, slot, graph.successor[slot]);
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
    int32_t *const stack = (int32_t *)calloc(size, sizeof *stack);
    int64_t *const order = (int64_t *)calloc(size, sizeof *order);
    bool ok = heap.entries && graph.successor && graph.in_degree && stack && order;
    ok = ok && keys_differ(table, (int32_t)size, &heap, &result);
    ok = ok && build_graph(table, (int32_t)size, stack, graph, &result);
    if (ok) {
        result = sort_keys(table, (int32_t)size, graph, &heap, order);
        memcpy(table, order, result.key_count * sizeof *order);
    }
    free(heap.entries);
    free(graph.successor);
    free(graph.in_degree);
    free(stack);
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
