// Connected-component labelling: gives each solid tile the id of its block area. Two tiles are
// connected if their shapes touch, even at one point. Only areas_trace is for other folders.
#pragma once

#include "terrain/terrain.h"

enum {
    /// The most areas that one changed tile can add: one for each neighbour, and one for itself.
    AREAS_PER_CHANGE = 9,
};

/// Labels the whole map. Returns false if memory runs out.
INTERNAL bool areas_build(Terrain *terrain);

typedef enum AreaEventKind {
    AREA_SPLIT,     ///< A quadrant is mixed, and is about to be split.
    AREA_UNION,     ///< The piece that is being labelled touches two trees of labels.
    AREA_NEW_LABEL, ///< A piece touches nothing that has a label yet. Labels count up from 1.
    AREA_OLD_LABEL, ///< A piece takes the label of what it touches.
} AreaEventKind;

/// One thing that areas_build does.
typedef struct AreaEvent {
    AreaEventKind kind;
    CellRange cells; ///< The piece, or the whole quadrant, which may reach past the map.
    AreaId label;    ///< The piece's, or in a union the root that stays a root,
    AreaId child;    ///< and the one that comes under it.
} AreaEvent;

typedef void AreaVisitor(void *context, AreaEvent event);

/// Labels the map once more on the side, and tells `visit` of each event, so that the method can be
/// shown. Returns false if memory runs out.
INTERNAL bool areas_trace(const Terrain *terrain, AreaVisitor *visit, void *context);

/// Makes room for so many more areas, which the next two take for granted.
static inline bool areas_reserve(Terrain *terrain, int count)
{
    return ARRAY_TRY_RESERVE(terrain->allocator, terrain->areas, terrain->areas.count + count) &&
           ARRAY_TRY_RESERVE(terrain->allocator, terrain->unused_areas, terrain->areas.capacity);
}

/// Takes `cell` out of its area, which may split. Call it while the old tile is still there.
INTERNAL void areas_remove(Terrain *terrain, Cell cell);

/// Gives the solid tile now in `cell` an area, which may join several.
INTERNAL void areas_add(Terrain *terrain, Cell cell);

/// A tile on the map's frame touches the outside, which holds it whatever its kind.
static inline bool areas_is_anchor(const Terrain *terrain, Cell cell, Tile tile)
{
    return terrain->defs[tile].anchors || cell.x == 0 || cell.y == 0 ||
           cell.x == terrain->width - 1 || cell.y == terrain->height - 1;
}
