#include "physics/trigger.h"

#include "physics/cast.h"

/// A box this near to something that blocks it is resting against it.
#define RESTING_GAP (2 * PHYSICS_SKIN)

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
    const Box box = tile->layer == LAYER_HAZARD
                        ? turned(tile->trigger, terrain_spike_side(terrain, cell))
                        : tile->trigger;
    return box_moved(box, vec2(cell.x, cell.y));
}

CellRange physics_trigger_cells(const Terrain *terrain, Box box)
{
    return terrain_cells_under(terrain, box_grown(box, RESTING_GAP));
}

bool physics_find_trigger(const Terrain *terrain, Box box, Tile tile, Cell *found)
{
    const CellRange cells = physics_trigger_cells(terrain, box);
    if (TILES[tile].layer & LAYERS_BLOCKING) {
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
