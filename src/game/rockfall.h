// Block areas that a shot cuts loose. Each leaves the terrain, trembles, falls as one piece, and
// becomes terrain again where it lands.
//
// A slab has its tile's true outline for bodies. But the terrain has one tile to a cell, so a piece
// lands as soon as any of its cells is above one that is taken, even if the outlines do not meet.
#pragma once

#include "game/tile.h"
#include "physics/mover.h"

enum {
    ROCKFALL_MAX_TILES = 1024, ///< An area that would put more in the air stays where it is.
    ROCKFALL_GRAIN = 256,      ///< A fall is counted in this many steps a tile, to land exactly.
    ROCKFALL_TREMBLE_TICKS = 18,
};

typedef struct Game Game;

/// One tile of a falling piece. The slabs of a piece are neighbours in Game.slabs, and move alike.
typedef struct Slab {
    Cell cell; ///< Where it came from.
    Tile tile;
    bool starts_piece;
    int age;   ///< Ticks since it came loose.
    int drop;  ///< How far it has fallen, in steps.
    int speed; ///< How far it fell in this tick, in steps.
} Slab;

static inline Box slab_box(const Slab *slab)
{
    return box_moved(cell_box(slab->cell), vec2(0, (double)slab->drop / ROCKFALL_GRAIN));
}

static inline Mover slab_mover(const Slab *slab)
{
    return (Mover){slab_box(slab), vec2(0, (double)slab->speed / ROCKFALL_GRAIN),
                   &TILES[slab->tile].def};
}

/// Lets go of every area that touched the tile just taken from `broken`, if nothing holds it up.
void rockfall_loosen_around(Game *game, Cell broken);

/// The same for every area that rested on the cells of `support`, which now bear nothing.
void rockfall_loosen_above(Game *game, Box support);

/// Moves each piece, or turns it back into terrain if it has landed.
void rockfall_step(Game *game);

/// Whether any slab is in `box`.
bool rockfall_overlaps(const Game *game, Box box);

/// Adds the slabs to Game.movers.
void rockfall_list_movers(Game *game);
