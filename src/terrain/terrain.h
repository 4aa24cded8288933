// A grid of tiles, and what is derived from it and kept up to date as tiles change:
//
//   - block areas, the connected components of the solid tiles (areas.h);
//   - the merged edges that bodies meet, and those that light meets (edges.h);
//   - an index of the second set, for rays (edge_index.h).
//
// The two sets differ where a tile is solid but clear, as glass is, and where materials meet. A
// change costs in proportion to what it touches. That is a few cells, unless it may cut an area in
// two, or joins two: then it is the cells that have to be searched or labelled anew.
#pragma once

#include "terrain/edge_index.h"
#include "terrain/shape.h"

enum {
    TERRAIN_MAX_SIDE = 4096,
    AREA_NONE = 0,
};

/// Names a block area until the next change. The numbers depend on the order of past changes.
typedef int32_t AreaId;

/// A largest set of solid tiles whose shapes touch.
typedef struct Area {
    int tile_count;   ///< 0 for an id that is not in use.
    int anchor_count; ///< Its tiles that anchor, or that the outside holds. At 0 it is adrift.
} Area;

typedef ARRAY(int32_t) IndexList;

/// Read it freely, and change it only through terrain_set. The grids have a ring of the outside
/// tile around them, so that no loop needs a bounds check. terrain_index allows for that ring.
typedef struct Terrain {
    const Allocator *allocator;
    int width, height;
    Tile *tiles;
    TileDef *defs;       ///< Indexed by Tile, like the next two.
    Shape *shapes;       ///< What each kind is to a body: nothing unless it is solid.
    Shape *light_shapes; ///< What each kind is to light: nothing unless it is opaque.
    Tile outside;

    EdgeSet solid_edges;   ///< Around the solid tiles. All are matte, so all kinds merge.
    EdgeSet light_edges;   ///< Around the opaque tiles, with each one's material.
    EdgeIndex light_index; ///< Of the light edges.

    AreaId *labels;         ///< Laid out like `tiles`.
    ARRAY(Area) areas;      ///< Indexed by AreaId.
    IndexList unused_areas; ///< It has room for them all.
} Terrain;

/// Builds everything from `width` × `height` tiles in row order, which it copies, as it does `set`.
/// If memory runs out it returns false, and there is nothing to destroy.
INTERNAL bool terrain_create(Terrain *terrain, const Allocator *allocator, TileSet set,
                             const Tile *tiles, int width, int height);
INTERNAL void terrain_destroy(Terrain *terrain);

/// Changes one tile inside the map, and updates only the edges and areas that it touches. If memory
/// runs out it returns false, and has changed nothing.
INTERNAL bool terrain_set(Terrain *terrain, Cell cell, Tile tile);

static inline bool terrain_contains(const Terrain *terrain, Cell cell)
{
    return cell.x >= 0 && cell.x < terrain->width && cell.y >= 0 && cell.y < terrain->height;
}

/// `cell` must be in the map or in the ring around it.
static inline int32_t terrain_index(const Terrain *terrain, Cell cell)
{
    return (cell.y + 1) * (terrain->width + 2) + cell.x + 1;
}

/// The inverse of terrain_index.
static inline Cell terrain_cell(const Terrain *terrain, int32_t index)
{
    return (Cell){index % (terrain->width + 2) - 1, index / (terrain->width + 2) - 1};
}

/// Any cell beyond the map holds the outside tile.
static inline Tile terrain_tile(const Terrain *terrain, Cell cell)
{
    return terrain_contains(terrain, cell) ? terrain->tiles[terrain_index(terrain, cell)]
                                           : terrain->outside;
}

/// `cell` must be in the map or in the ring around it.
static inline const Shape *terrain_shape(const Terrain *terrain, Cell cell)
{
    return &terrain->shapes[terrain->tiles[terrain_index(terrain, cell)]];
}

/// Returns AREA_NONE for a tile that is not solid, and outside the map.
static inline AreaId terrain_area(const Terrain *terrain, Cell cell)
{
    return terrain_contains(terrain, cell) ? terrain->labels[terrain_index(terrain, cell)]
                                           : AREA_NONE;
}

/// The block area behind `edge`, or AREA_NONE on the map's frame. The tiles along one edge touch
/// each other, so the first speaks for all.
static inline AreaId terrain_edge_area(const Terrain *terrain, Edge edge)
{
    return terrain->labels[terrain_index(terrain, edge_cell_behind(edge.from, edge.side))];
}

static inline int terrain_area_count(const Terrain *terrain)
{
    return terrain->areas.count - 1 - terrain->unused_areas.count;
}

/// The cells of the map that `box` touches. `min` exceeds `max` if there are none.
INTERNAL CellRange terrain_cells_under(const Terrain *terrain, Box box);
