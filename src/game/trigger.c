#include "game/trigger.h"

#include "physics/cast.h"

/// A box this near to something that blocks it is resting against it.
#define RESTING_GAP (2 * PHYSICS_SKIN)

Side trigger_hazard_side(const Terrain *terrain, Cell cell)
{
    const Side order[] = {SIDE_UP, SIDE_DOWN, SIDE_RIGHT, SIDE_LEFT};
    for (int i = 0; i < COUNT_OF(order); i++) {
        const Vec2 away = SIDES[order[i]].normal;
        const Tile base = terrain_tile(terrain, (Cell){cell.x - (int)away.x, cell.y - (int)away.y});
        if (terrain->shapes[base].covers[order[i]] != 0 ||
            (order[i] == SIDE_UP && TILES[base].def.is_one_way)) {
            return order[i];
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

static Box trigger_box(const Terrain *terrain, Cell cell, const TileInfo *tile)
{
    const Box box =
        tile->is_hazard ? turned(tile->trigger, trigger_hazard_side(terrain, cell)) : tile->trigger;
    return box_moved(box, vec2(cell.x, cell.y));
}

CellRange trigger_cells(const Terrain *terrain, Box box)
{
    return terrain_cells_under(terrain, box_grown(box, RESTING_GAP));
}

bool trigger_find(const Terrain *terrain, Box box, Tile tile, Cell *found)
{
    const CellRange cells = trigger_cells(terrain, box);
    if (tile_bears_weight(tile)) {
        box = box_grown(box, RESTING_GAP);
    }
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            if (terrain_tile(terrain, cell) == tile &&
                box_overlaps(box, trigger_box(terrain, cell, &TILES[tile]))) {
                *found = cell;
                return true;
            }
        }
    }
    return false;
}
