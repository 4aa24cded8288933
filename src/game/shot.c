#include "game/shot.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "game/breakage.h"

// The opening of the fan's middle, in degrees. A small thing counts from farther off the line.
#define MIDDLE_FOR_ENTITIES 20.0
#define MIDDLE_FOR_ROCK 1.0

typedef struct RockSearch {
    const Game *game;
    bool has_found;
} RockSearch;

static void note_rock(void *context, Cell cell)
{
    RockSearch *search = context;
    const Game *game = search->game;
    search->has_found |=
        lantern_breaks(&game->tuning, game->lantern.spread, terrain_tile(&game->terrain, cell));
}

ShotTarget shot_target(Game *game)
{
    FanQuery middle = lantern_query_now(game);
    middle.spread = real_min(middle.spread, MIDDLE_FOR_ENTITIES);
    light_clip(game, &game->sight, middle);
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, &game->sight, LIGHT_SHOT)) {
            return TARGET_ENTITY;
        }
    }
    middle.spread = MIDDLE_FOR_ROCK;
    light_clip(game, &game->sight, middle);
    RockSearch search = {.game = game};
    fan_visit_lit_cells(&game->sight, note_rock, &search);
    return search.has_found ? TARGET_ROCK : TARGET_NONE;
}

void shot_clip(Game *game)
{
    light_clip(game, &game->shot, lantern_query_now(game));
}

void shot_fire(Game *game)
{
    const FanQuery query = game->shot.query;
    events_add(
        &game->events,
        (Event){.kind = EVENT_SHOT, .position = query.origin, .vector = trig_direction(query.aim)});
    tile_rules_take_shot(game);
    bullets_take_shot(game);
    entities_shine(game, &game->shot, LIGHT_SHOT);
    breakage_mark(game, &game->shot, lantern_strength(&game->tuning, query.spread));
    breakage_apply(game);
}
