#include "base/core.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *allocator_take(const Allocator *allocator, size_t count, size_t item_size)
{
    assert(count > 0 && item_size > 0);
    if (allocator == NULL) {
        return memory_alloc(count, item_size);
    }
    if (count > SIZE_MAX / item_size) {
        return NULL;
    }
    void *block = allocator->allocate(count * item_size, allocator->context);
    return block != NULL ? memset(block, 0, count * item_size) : NULL;
}

void allocator_release(const Allocator *allocator, void *block)
{
    if (allocator == NULL) {
        free(block);
    } else if (block != NULL) {
        allocator->release(block, allocator->context);
    }
}

void *allocator_grow(const Allocator *allocator, void *items, int *capacity, int wanted,
                     size_t item_size)
{
    const int doubled = *capacity < INT_MAX / 2 ? 2 * *capacity : INT_MAX;
    const int new_capacity = wanted > doubled ? wanted : doubled;
    void *grown = allocator_take(allocator, (size_t)new_capacity, item_size);
    if (grown == NULL) {
        return items;
    }
    if (items != NULL) {
        memcpy(grown, items, (size_t)*capacity * item_size);
    }
    allocator_release(allocator, items);
    *capacity = new_capacity;
    return grown;
}
