// Rock that can break or fall. Tiles of one kind that touch are drawn as one boulder, whose cracks
// and facets ignore the grid, and stay with it when it falls.
#pragma once

#include "render/gl/canvas.h"
#include "render/scene.h"

enum {
    BOULDERS_MEMORY_SIDE = 128,
    BOULDERS_REACH = 3, ///< The picture of a tile depends on no tile that is farther off than this.
};

/// One tile's part in a boulder. Neighbours with the same `tile` and `rows` are one boulder.
typedef struct BoulderTile {
    Tile tile; ///< TILE_OPEN if the cell is part of no boulder.
    int rows;  ///< It has fallen this far, and looks as it did up there.
} BoulderTile;

static inline bool boulder_tile_equals(BoulderTile a, BoulderTile b)
{
    return a.tile == b.tile && a.rows == b.rows;
}

static inline bool tile_is_boulder(Tile tile)
{
    return TILES[tile].strength != STRENGTH_UNBREAKABLE;
}

/// What is remembered of one cell.
typedef struct CellHistory {
    Cell cell;
    int rows;           ///< How far its rock has fallen.
    int rows_aloft;     ///< The same, of the slab that last left it.
    BoulderTile marked; ///< Set only while a falling piece or a shot's targets are being drawn.
} CellHistory;

/// Where the rock of each cell came from. All zeroes suits a game in which nothing has changed yet.
typedef struct Boulders {
    /// A direct-mapped table, indexed by the cell's place modulo the side. A cell that has lost its
    /// entry to one far away looks as if it had never fallen.
    CellHistory cells[BOULDERS_MEMORY_SIDE][BOULDERS_MEMORY_SIDE];
    int change_count; ///< How much of the game's journal of changes has been read.
    Hash change_hash;
} Boulders;

/// Catches up with the game's journal of changes.
void boulders_follow(Boulders *boulders, const Game *game);

BoulderTile boulders_tile_at(const Boulders *boulders, const Terrain *terrain, Cell cell);

/// Draws the boulders at rest. `pattern` is the texture from rock_make_pattern.
void boulders_draw(const Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene);

/// Draws the boulders that are coming down.
void boulders_draw_loose(Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene);

/// Notes that a shot would break the rock in `cell`.
void boulders_add_target(Boulders *boulders, const Scene *scene, Cell cell);

/// Draws all that has been noted as one boulder whose cracks glow with `heat`, and forgets it.
void boulders_draw_targets(Boulders *boulders, Canvas *canvas, GLuint pattern, const Scene *scene,
                           double heat);

/// Draws `tile` in `cell`, whatever stands there, if it is such rock.
void boulders_draw_sample(Canvas *canvas, GLuint pattern, Cell cell, Tile tile);

/// Where a slab is drawn: it trembles before it falls.
Box boulders_slab_box(const Scene *scene, const Slab *slab);
