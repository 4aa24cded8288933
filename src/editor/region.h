// Commands on a rectangle of the map. Its entities are those that cover any of its cells.
//
// A clip is a copy of one: a Level with no start, whose entities count their cells from its
// corner. A clip of a lone entity has no tiles, and all zeroes is an empty one. Release a clip with
// level_destroy.
#pragma once

#include "editor/geometry.h"

static inline CellRange region_between(Cell corner, Cell opposite)
{
    return (CellRange){{int_min(corner.x, opposite.x), int_min(corner.y, opposite.y)},
                       {int_max(corner.x, opposite.x), int_max(corner.y, opposite.y)}};
}

bool region_has_entity(CellRange region, const EntitySpec *spec);

// Each `region` below must lie within the map. No command covers the start or takes it away.

Level region_copy(const Document *document, CellRange region);
Level region_copy_entity(const Document *document, int entity);

/// Opens its tiles and deletes its entities.
void edit_clear_region(Document *document, CellRange region);

/// Moves it so that its top left is as near to `corner` as the map allows, and returns where it
/// then is. It leaves open tiles behind, and replaces the tiles that it lands on.
CellRange edit_move_region(Document *document, CellRange region, Cell corner);

/// Lays a clip that is not empty in the same way, and returns the cells that it covers. What does
/// not fit in the map, or passes LEVEL_MAX_ENTITIES, is left out. Its entities go last in the list.
CellRange edit_paste(Document *document, const Level *clip, Cell corner);

/// Both return false, changing nothing, if a tile has no mirror image: a gentle or a steep slope
/// cannot be turned upside down.
bool edit_mirror_region(Document *document, CellRange region, Flip flip);
bool region_mirror_clip(Level *clip, Flip flip);

/// Mirrors it where it stands.
void edit_mirror_entity(Document *document, int entity, Flip flip);

/// Whether the tile marks a place, as the start, the goal, a checkpoint and a crystal do.
bool region_is_marker(Tile tile);

/// Moves the marker at `from` to `to`, both in the map. Returns false, changing nothing, if another
/// one is there.
bool edit_move_marker(Document *document, Cell from, Cell to);
