#include "solver/heap.h"

void heap_push(Heap *heap, HeapEntry entry)
{
    ARRAY_RESERVE(*heap, heap->count + 1);
    int at = heap->count++;
    for (; at > 0 && entry.key < heap->items[(at - 1) / 2].key; at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = entry;
}

HeapEntry heap_pop(Heap *heap)
{
    HeapEntry *items = heap->items;
    const HeapEntry least = items[0];
    const HeapEntry last = items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && items[child + 1].key < items[child].key;
        if (last.key < items[child].key) {
            break;
        }
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return least;
}
