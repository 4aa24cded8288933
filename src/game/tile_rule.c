#include "game/tile_rule.h"

#include "game/game.h"
#include "physics/trigger.h"

const TileRule RULE_NONE = {0};

static const TileRule *const RULES[TILE_KIND_COUNT] = {
#define TILE(kind, rule, ...) [kind] = &(rule),
#include "terrain/table.inc"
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

void tile_rules_touch(Game *game)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        Cell cell;
        if (RULES[kind]->touch != NULL && game->dead_ticks == 0 && !game->won &&
            physics_find_trigger(&game->terrain, body_box(&game->player.body), (Tile)kind, &cell)) {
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
