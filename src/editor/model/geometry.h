// An entity's place in the room: the tiles that it covers, the handles that reshape it, and its
// mirror image. All of it goes by the names of its keys, so a new type with an "aim", a "range", a
// "radius", a "width" or a rail of "dx" and "dy" needs nothing added here.
#pragma once

#include "editor/model/document.h"

/// The cells that it covers as the map places it. They may reach past the map.
CellRange geometry_footprint(const EntitySpec *spec);

typedef enum Flip {
    FLIP_LEFT_RIGHT,
    FLIP_UPSIDE_DOWN,
} Flip;

/// Where `cell` lands when `region` is mirrored in place.
static inline Cell geometry_mirror_cell(Cell cell, CellRange region, Flip flip)
{
    return flip == FLIP_LEFT_RIGHT ? (Cell){region.min.x + region.max.x - cell.x, cell.y}
                                   : (Cell){cell.x, region.min.y + region.max.y - cell.y};
}

/// Mirrors its place, aim, sweep and rail along with `region`.
void geometry_mirror(EntitySpec *spec, CellRange region, Flip flip);

typedef enum HandleId {
    HANDLE_RANGE, ///< The tip of a fan, which sets its aim too.
    HANDLE_AIM,   ///< Near the entity, since the tip may be far out of sight.
    HANDLE_SPREAD,
    HANDLE_RAIL,
    HANDLE_SIZE,
    HANDLE_RADIUS,
    HANDLE_COUNT,
} HandleId;

const char *geometry_handle_name(HandleId handle);

/// Gives the handle's place in the world. Returns false if the entity has no such handle.
bool geometry_handle_place(const EntitySpec *spec, HandleId handle, Vec2 *place);

/// Brings a handle that the entity has as near to `point` as its keys allow. Lengths snap to half
/// tiles, sizes to whole ones, and angles to 5°.
void edit_drag_handle(Document *document, int entity, HandleId handle, Vec2 point);
