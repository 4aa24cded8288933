#include "game/snapshot.h"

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

static void restore_changes(Game *game, const char *at)
{
    int count = 0;
    at = take(at, &count, sizeof count);
    for (int i = 0; i < count; i++) {
        TileChange change;
        at = take(at, &change, sizeof change);
        const bool is_made = i < game->changes.count &&
                             cell_equals(game->changes.items[i].cell, change.cell) &&
                             game->changes.items[i].after == change.after;
        if (!is_made) {
            changes_undo_to(game, i);
            changes_make(game, change.cell, change.after);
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
    restore_changes(game, at);
    game_list_movers(game);
    game->events.count = 0;
}
