#include "support/allocations.h"

#include <stddef.h>

// The linker fixes these names, and gives a wrapper no other place to count in.
// NOLINTBEGIN
static int allocation_count;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    allocation_count++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocation_count++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    allocation_count++;
    return __real_realloc(memory, size);
}
// NOLINTEND

int allocations_so_far(void)
{
    return allocation_count;
}
