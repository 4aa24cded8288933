// A priority queue of indexes.
#pragma once

#include "base/memory.h"

typedef struct HeapEntry {
    float key;
    int index;
} HeapEntry;

/// All zeroes is an empty heap. Release it with `free(heap.items)`.
typedef ARRAY(HeapEntry) Heap;

void heap_push(Heap *heap, HeapEntry entry);

/// Removes the entry with the least key. The heap must not be empty.
HeapEntry heap_pop(Heap *heap);
