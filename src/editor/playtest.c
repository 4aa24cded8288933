#include "editor/playtest.h"

#include "game/entity.h"

enum {
    START_REACH = 8, ///< How many cells away from the one asked for the start may be.
};

static int count_misplaced_solids(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        count += spec->type->turn == TURN_SOLID && spec->type->check != NULL &&
                 spec->type->check(spec, level) != NULL;
    }
    return count;
}

/// Whether `cell` is open and no door or platform covers it, in a level that has no start.
static bool has_room(const Level *level, Cell cell, int misplaced_count)
{
    Tile *tile = level_tile(level, cell);
    if (*tile != TILE_OPEN) {
        return false;
    }
    *tile = TILE_START;
    const bool is_clear = count_misplaced_solids(level) == misplaced_count;
    *tile = TILE_OPEN;
    return is_clear;
}

Level playtest_level(const Document *document, Cell cell)
{
    Level level = level_copy(&document->level);
    *level_tile(&level, document->start) = TILE_OPEN;
    const int misplaced_count = count_misplaced_solids(&level);
    Cell start = document->start;
    int least = START_REACH * START_REACH + 1;
    for (int dy = -START_REACH; dy <= START_REACH; dy++) {
        for (int dx = -START_REACH; dx <= START_REACH; dx++) {
            const Cell near = {cell.x + dx, cell.y + dy};
            if (dx * dx + dy * dy < least && document_contains(document, near) &&
                has_room(&level, near, misplaced_count)) {
                least = dx * dx + dy * dy;
                start = near;
            }
        }
    }
    *level_tile(&level, start) = TILE_START;
    return level;
}
