/* Inverse hashing. Given the N slots of a table built with H(x) = x mod N and linear probing, where
 * any negative value is an empty slot, print the keys in an order of insertion that gives it. Where
 * several keys could be next, the smallest goes first. The table 3 -1 6 7 gives 6 7 3.
 *
 * Idea: a key's home is slot x mod N, and its probe path is the slots that it passed on the way
 *   from there to its own. It has to wait for the keys in all of those. So the answer is a
 *   topological sort that always takes the smallest ready key from a min-heap.
 * Complexity: O(N log N) time and O(N) memory, even when every key collides.
 * Judge: PTA "Hashing - Hard Version" and its Chinese twin. Paste this whole file, as C or as C++.
 * Tested: on the samples, under the judges' compiler flags, and against all insertion orders of
 *   small tables, possible and impossible.
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The result says whether some order gives the table, and if none does, why. A judge gives only
 * possible tables, but the `solve` program takes any. When this file is built as a part of that
 * program, SOLVE_LIBRARY is defined, and the same two types come from its header. */
#ifdef SOLVE_LIBRARY
#include "solvers.h"
#else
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
    size_t child = heap->size;
    entries[child].key = key;
    entries[child].slot = slot;
    heap->size++;

    while (child > 0) {
        const size_t parent = (child - 1) / 2;
        if (entries[parent].key <= entries[child].key) break;

        swap(&entries[parent], &entries[child]);
        child = parent;
    }
}

/* Takes the top, puts the last entry there, and lets it sink past smaller children. */
static Entry heap_pop(Heap *heap) {
    Entry *const entries = heap->entries;
    const Entry smallest = entries[0];
    heap->size--;
    entries[0] = entries[heap->size];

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

/* An edge leads from a slot to a key that has to wait for it. One edge for every slot on every
 * probe path would make N^2 / 2 of them when all keys collide. Far fewer will do. In the table
 * 3 6 9, every key has home 0:
 *
 *   slot  key  probed past  edge that is kept
 *    0     3   -            -
 *    1     6   3            6 waits for 3
 *    2     9   3 and 6      9 waits for 6
 *
 * "9 waits for 3" needs no edge, since 9 waits for 6 and 6 waits for 3. That is always so: a path
 * has no holes, so a later key that passed 3 passed 6 as well. Each slot therefore gets one edge at
 * most, to the nearest key that probed past it. */
enum { NONE = -1 };

typedef struct {
    int32_t *successor; /* For each slot, the slot that its edge leads to, or NONE. */
    int32_t *in_degree; /* For each slot, how many edges lead to it. */
} Graph;

/* How many slots the key in `slot` probed past. */
static int32_t path_length(const int64_t *table, int32_t size, int32_t slot) {
    const int32_t home = (int32_t)(table[slot] % size);
    return (slot - home + size) % size;
}

/* Walks the table with a stack of the slots that have no edge yet. Each key pops those on its probe
 * path, which are the topmost, and becomes their successor.
 *
 * A path may wrap around from the last slot to slot 0, and then its start is not on the stack yet.
 * So the walk makes a second lap, on which it only pops. In the table 5 8 2, every key has home 2:
 *
 *   step  slot  key  path length  pops    stack after  edge
 *    0     0     5       1        -       0
 *    1     1     8       2        slot 0  1            8 waits for 5
 *    2     2     2       0        -       1 2
 *    3     0     5       1        slot 2  1            5 waits for 2
 *    4     1     8       2        -       1
 *    5     2     2       0        -       1
 */
static bool build_graph(const int64_t *table, int32_t size, int32_t *stack, Graph graph,
                        InverseResult *result) {
    int32_t height = 0;
    for (int32_t step = 0; step < 2 * size; step++) {
        const int32_t slot = step % size;
        const int32_t length = table[slot] < 0 ? 0 : path_length(table, size, slot);

        /* A slot on the stack is on the path if it lies at most `length` steps back. */
        while (height > 0 && step - stack[height - 1] <= length) {
            height--;
            const int32_t passed = stack[height];
            if (table[passed] < 0) {
                *result = refusal(INVERSE_GAP, slot, passed);
                return false;
            }
            graph.successor[passed] = slot;
            graph.in_degree[slot]++;
        }

        if (step < size) {
            graph.successor[slot] = NONE;
            stack[height] = slot;
            height++;
        }
    }
    return true;
}

/* The topological sort: a key is ready once all the keys that it waits for are in `order`. */
static InverseResult sort_keys(const int64_t *table, int32_t size, Graph graph, Heap *ready,
                               int64_t *order) {
    for (int32_t slot = 0; slot < size; slot++) {
        if (table[slot] >= 0 && graph.in_degree[slot] == 0) heap_push(ready, table[slot], slot);
    }

    InverseResult result = {INVERSE_SOLVED, 0, 0, 0};
    while (ready->size > 0) {
        const Entry entry = heap_pop(ready);
        order[result.key_count] = entry.key;
        result.key_count++;

        const int32_t waiting = graph.successor[entry.slot];
        if (waiting == NONE) continue;
        graph.in_degree[waiting]--;
        if (graph.in_degree[waiting] == 0) heap_push(ready, table[waiting], waiting);
    }

    /* With one edge out of each slot, every key that still waits is on a cycle. */
    for (int32_t slot = 0; slot < size; slot++) {
        if (graph.in_degree[slot] > 0) return refusal(INVERSE_CYCLE, slot, graph.successor[slot]);
    }
    return result;
}

/* All the memory that the steps above need. Each array has an element for each slot. */
typedef struct {
    Heap heap;
    Graph graph;
    int32_t *stack;
    int64_t *order;
} Arrays;

static InverseResult solve_with(Arrays arrays, int64_t *table, int32_t size) {
    InverseResult result = {INVERSE_NO_MEMORY, 0, 0, 0};
    if (!arrays.heap.entries || !arrays.stack || !arrays.order) return result;
    if (!arrays.graph.successor || !arrays.graph.in_degree) return result;

    if (!keys_differ(table, size, &arrays.heap, &result)) return result;
    if (!build_graph(table, size, arrays.stack, arrays.graph, &result)) return result;

    result = sort_keys(table, size, arrays.graph, &arrays.heap, arrays.order);
    memcpy(table, arrays.order, result.key_count * sizeof *table);
    return result;
}

/* Puts the keys, in order, at the start of the table, or fails and leaves the table as it was.
 * Needs 1 <= size <= 100,000,000. */
InverseResult inverse_solve(int64_t *table, size_t size) {
    Arrays arrays;
    arrays.heap.entries = (Entry *)calloc(size, sizeof(Entry));
    arrays.heap.size = 0;
    arrays.graph.successor = (int32_t *)calloc(size, sizeof(int32_t));
    arrays.graph.in_degree = (int32_t *)calloc(size, sizeof(int32_t));
    arrays.stack = (int32_t *)calloc(size, sizeof(int32_t));
    arrays.order = (int64_t *)calloc(size, sizeof(int64_t));

    const InverseResult result = solve_with(arrays, table, (int32_t)size);

    free(arrays.heap.entries);
    free(arrays.graph.successor);
    free(arrays.graph.in_degree);
    free(arrays.stack);
    free(arrays.order);
    return result;
}

#ifndef SOLVE_LIBRARY
/* The algorithm ends here. The rest is input and output for the judge. */

static bool read_solve_and_write(int64_t *table, size_t size) {
    for (size_t slot = 0; slot < size; slot++) {
        if (scanf("%" SCNd64, &table[slot]) != 1) return false;
    }

    const InverseResult result = inverse_solve(table, size);
    if (result.status != INVERSE_SOLVED) return false;

    for (size_t i = 0; i < result.key_count; i++) {
        if (i > 0) putchar(' ');
        printf("%" PRId64, table[i]);
    }
    putchar('\n');
    return true;
}

int main(void) {
    int64_t size = 0;
    if (scanf("%" SCNd64, &size) != 1) return 1;
    if (size < 1 || size > 100000000) return 1;

    int64_t *const table = (int64_t *)calloc((size_t)size, sizeof *table);
    if (!table) return 1;

    const bool answered = read_solve_and_write(table, (size_t)size);
    free(table);
    return answered ? 0 : 1;
}
#endif
