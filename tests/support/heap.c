#include "support/heap.h"

#include <malloc.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/scalar.h"

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void);

size_t heap_bytes_in_use(void)
{
    return __sanitizer_get_current_allocated_bytes();
}
#elif defined _WIN32
size_t heap_bytes_in_use(void)
{
    size_t bytes = 0;
    for (_HEAPINFO block = {0}; _heapwalk(&block) == _HEAPOK;) {
        bytes += block._useflag == _USEDENTRY ? block._size : 0;
    }
    return bytes;
}
#else
/// The C library keeps a few freed blocks of each small size, and counts them as in use. Filling
/// that cache makes it weigh the same each time.
static void fill_block_cache(void)
{
    for (size_t size = 16; size < 1100; size += 16) {
        void *blocks[64];
        for (int i = 0; i < COUNT_OF(blocks); i++) {
            blocks[i] = memory_alloc(size, 1);
        }
        for (int i = 0; i < COUNT_OF(blocks); i++) {
            free(blocks[i]);
        }
    }
}

size_t heap_bytes_in_use(void)
{
    fill_block_cache();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
#endif
