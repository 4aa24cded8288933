#include "game/snapshot.h"

#include <assert.h>

#include "game/changes.h"

// The members of Game from `player` to just before `events` are plain values.
#define PLAIN_OFFSET offsetof(Game, player)
#define PLAIN_SIZE (offsetof(Game, events) - PLAIN_OFFSET)

#define SAVED_SIZE(array) (sizeof(int) + (size_t)(array).count * sizeof *(array).items)

#define SAVE(at, array)                                                                            \
    put(put(at, &(array).count, sizeof(int)), (array).items,                                       \
        (size_t)(array).count * sizeof *(array).items)

#define RESTORE(at, array)                                                                         \
    ((at) = take(at, &(array).count, sizeof(int)), ARRAY_RESERVE(array, (array).count),            \
     (at) = take(at, (array).items, (size_t)(array).count * sizeof *(array).items))

#define COPY(array, from)                                                                          \
    ((array).count = (from).count, ARRAY_RESERVE(array, (array).count),                            \
     (void)put((char *)(array).items, (from).items,                                                \
               (size_t)(array).count * sizeof *(array).items))

static char *put(char *at, const void *value, size_t size)
{
    return size > 0 ? (char *)memcpy(at, value, size) + size : at;
}

static const char *take(const char *at, void *value, size_t size)
{
    if (size > 0) {
        memcpy(value, at, size);
    }
    return at + size;
}

size_t snapshot_size(const Game *game)
{
    return PLAIN_SIZE + SAVED_SIZE(game->entities) + SAVED_SIZE(game->bullets) +
           SAVED_SIZE(game->slabs) + SAVED_SIZE(game->changes);
}

void snapshot_save(const Game *game, void *bytes)
{
    char *at = put(bytes, (const char *)game + PLAIN_OFFSET, PLAIN_SIZE);
    at = SAVE(at, game->entities);
    at = SAVE(at, game->bullets);
    at = SAVE(at, game->slabs);
    SAVE(at, game->changes);
}

/// Makes the journal match the `count` changes at `at`. Those that the two start with alike are
/// left in place, so only the tiles that differ are touched.
static void restore_changes(Game *game, const char *at, int count)
{
    for (int i = 0; i < count; i++) {
        TileChange change;
        at = take(at, &change, sizeof change);
        const bool is_made = i < game->changes.count &&
                             cell_equals(game->changes.items[i].cell, change.cell) &&
                             game->changes.items[i].after == change.after &&
                             game->changes.items[i].cause == change.cause;
        if (!is_made) {
            changes_undo_to(game, i);
            changes_make(game, change.cell, change.after, change.cause);
        }
    }
    changes_undo_to(game, count);
}

void snapshot_restore(Game *game, const void *bytes)
{
    const char *at = take(bytes, (char *)game + PLAIN_OFFSET, PLAIN_SIZE);
    RESTORE(at, game->entities);
    RESTORE(at, game->bullets);
    RESTORE(at, game->slabs);
    int change_count = 0;
    at = take(at, &change_count, sizeof change_count);
    restore_changes(game, at, change_count);
    game_list_movers(game);
    game->events.count = 0;
}

void snapshot_copy(Game *game, const Game *from)
{
    assert(game->level == from->level && game->edition == from->edition);
    put((char *)game + PLAIN_OFFSET, (const char *)from + PLAIN_OFFSET, PLAIN_SIZE);
    COPY(game->entities, from->entities);
    COPY(game->bullets, from->bullets);
    COPY(game->slabs, from->slabs);
    restore_changes(game, (const char *)from->changes.items, from->changes.count);
    game_list_movers(game);
    game->events.count = 0;
}
