#include "game/tile_rule.h"

#include "game/game.h"
#include "game/trigger.h"

const TileRule RULE_NONE = {0};

static const TileRule *const RULES[TILE_KIND_COUNT] = {
#define TILE(kind, rule, ...) [kind] = &(rule),
#include "game/tiles/table.inc"
#undef TILE
};

void tile_rules_step(Game *game)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (RULES[kind]->step != NULL) {
            RULES[kind]->step(game);
        }
    }
}

/// Nearly always it is not, and one look then saves a search for each kind.
static bool is_near_a_trigger(const Terrain *terrain, Box box)
{
    const CellRange cells = trigger_cells(terrain, box);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            if (RULES[terrain_tile(terrain, (Cell){x, y})]->touch != NULL) {
                return true;
            }
        }
    }
    return false;
}

void tile_rules_touch(Game *game)
{
    const Box box = body_box(&game->player.body);
    if (!is_near_a_trigger(&game->terrain, box)) {
        return;
    }
    for (int kind = 0; kind < TILE_KIND_COUNT && game_is_in_play(game); kind++) {
        Cell cell;
        if (RULES[kind]->touch != NULL && trigger_find(game, box, (Tile)kind, &cell)) {
            RULES[kind]->touch(game, cell);
        }
    }
}

void tile_rules_take_shot(Game *game)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (RULES[kind]->shot != NULL) {
            RULES[kind]->shot(game);
        }
    }
}
