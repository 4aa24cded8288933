#include "game/tile_rule.h"

#include "game/game.h"

/// A box this near to something that blocks it is resting against it.
#define RESTING_GAP (2 * PHYSICS_SKIN)

const TileRule RULE_NONE = {0};

static const TileRule *const RULES[TILE_KIND_COUNT] = {
#define TILE(kind, rule, ...) [kind] = &(rule),
#include "game/tiles/table.inc"
#undef TILE
};

/// The ways that a hazard may point, from the likeliest on. A base of bedrock (`must_last`) goes
/// before one that may break or fall. The exception is the third: spikes on top of loose rock are
/// more common than spikes on a wall just above some.
static const struct {
    Side side;
    bool must_last;
} BASES[] = {
    {SIDE_UP, true},   {SIDE_DOWN, true},  {SIDE_UP, false},    {SIDE_RIGHT, true},
    {SIDE_LEFT, true}, {SIDE_DOWN, false}, {SIDE_RIGHT, false}, {SIDE_LEFT, false},
};

Side trigger_hazard_side(const Game *game, Cell cell)
{
    for (int i = 0; i < COUNT_OF(BASES); i++) {
        const Side side = BASES[i].side;
        const Cell behind = {cell.x - (int)SIDES[side].normal.x,
                             cell.y - (int)SIDES[side].normal.y};
        const Tile base =
            terrain_contains(&game->terrain, behind) ? *level_tile(game->level, behind) : TILE_ROCK;
        const bool covers = game->terrain.shapes[base].covers[side] != 0;
        if ((covers && (tile_is_bedrock(base) || !BASES[i].must_last)) ||
            (side == SIDE_UP && TILES[base].def.is_one_way)) {
            return side;
        }
    }
    return SIDE_UP;
}

/// Turns a box drawn for a tile that points up, so that it points to `side`.
static Box turned(Box box, Side side)
{
    const double near = side == SIDE_UP || side == SIDE_LEFT ? box.min.y : 1 - box.max.y;
    const double far = near + box.max.y - box.min.y;
    return side == SIDE_UP || side == SIDE_DOWN ? (Box){{box.min.x, near}, {box.max.x, far}}
                                                : (Box){{near, box.min.x}, {far, box.max.x}};
}

static Box trigger_box(const Game *game, Cell cell, const TileInfo *tile)
{
    const Box box =
        tile->is_hazard ? turned(tile->trigger, trigger_hazard_side(game, cell)) : tile->trigger;
    return box_moved(box, vec2(cell.x, cell.y));
}

/// The cells in which `box` might touch a trigger.
static CellRange trigger_cells(const Terrain *terrain, Box box)
{
    return terrain_cells_under(terrain, box_grown(box, RESTING_GAP));
}

bool trigger_find(const Game *game, Box box, Tile tile, Cell *found)
{
    const Terrain *terrain = &game->terrain;
    const CellRange cells = trigger_cells(terrain, box);
    if (tile_bears_weight(tile)) {
        box = box_grown(box, RESTING_GAP);
    }
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            if (terrain_tile(terrain, cell) == tile &&
                box_overlaps(box, trigger_box(game, cell, &TILES[tile]))) {
                *found = cell;
                return true;
            }
        }
    }
    return false;
}

void tile_rules_step(Game *game)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (RULES[kind]->step != NULL) {
            RULES[kind]->step(game);
        }
    }
}

/// In most ticks the player is near no trigger, and this one look then saves a search for each kind
/// of tile.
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
