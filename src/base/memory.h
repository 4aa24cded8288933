// The game's heap. Every input has a stated limit, so running out of memory is no state to recover
// from: memory_alloc and these functions say so, and end the program with status 1.
#pragma once

#include "base/core.h"

/// Returns a copy of `size` bytes. Release it with `free`.
void *memory_copy(const void *bytes, size_t size);

/// The same for a text, which may be NULL.
char *memory_copy_text(const char *text);

/// Returns `items` with room for at least `wanted` of them, and updates `capacity`.
void *memory_grow(void *items, int *capacity, int wanted, size_t item_size);

/// Makes room in an ARRAY for `wanted` items in all. Release it with `free(array.items)`.
#define ARRAY_RESERVE(array, wanted)                                                               \
    ((wanted) > (array).capacity                                                                   \
         ? (void)((array).items = memory_grow((array).items, &(array).capacity, (wanted),          \
                                              sizeof *(array).items))                              \
         : (void)0)

#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1), (void)((array).items[(array).count] = __VA_ARGS__),  \
     (void)(array).count++)
