#include "base/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (memory == NULL) {
        fputs("fanlight: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_alloc(size_t count, size_t item_size)
{
    return checked(calloc(count > 0 ? count : 1, item_size));
}

void *memory_copy(const void *bytes, size_t size)
{
    void *copy = memory_alloc(size, 1);
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

char *memory_copy_text(const char *text)
{
    return text != NULL ? memory_copy(text, strlen(text) + 1) : NULL;
}

void *memory_grow(void *items, int *capacity, int wanted, size_t item_size)
{
    const int doubled = *capacity < INT_MAX / 2 ? 2 * *capacity : INT_MAX;
    *capacity = wanted > doubled ? wanted : doubled;
    return checked(realloc(items, (size_t)*capacity * item_size));
}
