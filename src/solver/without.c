// How a search does without each Need.
#include <assert.h>

#include "solver/solver.h"

/// The tile of plain rock that has the outline of `def`.
static Tile rock_shaped_like(const TileDef *def)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (tile_is_bedrock((Tile)kind) &&
            shape_of(&TILES[kind].def).points == shape_of(def).points) {
            return (Tile)kind;
        }
    }
    return TILE_ROCK;
}

static void turn_mirrors_to_rock(Level *level)
{
    Tile becomes[TILE_KIND_COUNT];
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        const TileDef *def = &TILES[kind].def;
        becomes[kind] = def->reflects ? rock_shaped_like(def) : (Tile)kind;
    }
    for (int i = 0; i < level->width * level->height; i++) {
        level->tiles[i] = becomes[level->tiles[i]];
    }
}

static void remove_entities(Level *level, const EntityType *type)
{
    assert(!type->has_text);
    int kept = 0;
    for (int i = 0; i < level->entities.count; i++) {
        if (level->entities.items[i].type != type) {
            level->entities.items[kept++] = level->entities.items[i];
        }
    }
    level->entities.count = kept;
}

void without_apply(Need need, SolverRules *rules, Level *level)
{
    switch (need) {
    case NEED_AIMING:
        rules->taps_only = true;
        break;
    case NEED_HOPS:
        level->tuning.jump_release_gravity = 1;
        break;
    case NEED_WALLS:
        level->tuning.wall_grip = 0;
        break;
    case NEED_MIRRORS:
        turn_mirrors_to_rock(level);
        break;
    case NEED_PODS: // A pod blocks nothing, so one that may not burst is as good as gone.
        remove_entities(level, &ENTITY_POD);
        break;
    case NEED_BEACONS:
        remove_entities(level, &ENTITY_BEACON);
        break;
    case NEED_FALLS:
    case NEED_SHADOWS:
    case NEED_COVER:
        level->withheld |= 1U << need;
        break;
    default:
        assert(need < NEED_AIMING);
        rules->banned |= 1U << need;
    }
}
