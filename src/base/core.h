// The core is terrain/, physics/ and fan/, with the few files of base/ that they include. The game
// and the library compile the same core. This header holds the two things that differ between them:
// the linkage of its functions, and where its memory comes from.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>

/// Marks a function that the core's files share. The library compiles them as one unit with this
/// defined as `static`, so that no name but its own can clash with a user's.
#ifndef INTERNAL
#define INTERNAL
#endif

/// Wherever one is taken, NULL stands for memory_alloc and `free`.
typedef struct Allocator {
    void *(*allocate)(size_t size, void *context); ///< May return NULL.
    void (*release)(void *block, void *context);
    void *context;
} Allocator;

/// Returns zeroed memory for `count` items, which `free` releases. The game's is in memory.c, and
/// ends the program rather than fail, so the game never sees the core run out of memory. The
/// library has one of its own, which returns NULL.
INTERNAL void *memory_alloc(size_t count, size_t item_size);

/// Returns zeroed memory for `count` items, or NULL.
INTERNAL void *allocator_take(const Allocator *allocator, size_t count, size_t item_size);

/// `block` may be NULL.
INTERNAL void allocator_release(const Allocator *allocator, void *block);

/// Moves `items` to a block with room for at least `wanted`, and updates `capacity`. If there is no
/// such block, it returns them where they are.
INTERNAL void *allocator_grow(const Allocator *allocator, void *items, int *capacity, int wanted,
                              size_t item_size);

/// A growable array. All zeroes is an empty one.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

/// Makes room for `wanted` items in all, and tells whether it could. It calls the allocator only if
/// there is no room yet.
#define ARRAY_TRY_RESERVE(allocator, array, wanted)                                                \
    ((wanted) <= (array).capacity ||                                                               \
     ((array).items = allocator_grow(allocator, (array).items, &(array).capacity, (wanted),        \
                                     sizeof *(array).items),                                       \
      (wanted) <= (array).capacity))

/// Adds an item for which there is room.
#define ARRAY_APPEND(array, ...)                                                                   \
    (assert((array).count < (array).capacity), (array).items[(array).count] = __VA_ARGS__,         \
     (void)(array).count++)
