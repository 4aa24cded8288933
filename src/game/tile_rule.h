// What tiles do beyond blocking. A rule is defined in tiles/, and named by its tile's row in
// game/tiles/table.inc. Rules act in the order of that table. A tile's trigger is the part of it
// that notices the player.
#pragma once

#include "game/tile.h"

typedef struct Game Game;

/// Any function may be NULL.
typedef struct TileRule {
    /// The player touches the tile's trigger, in a tick that has not yet killed them or won.
    /// Of several tiles of one kind, `cell` is the first in reading order.
    void (*touch)(Game *game, Cell cell);
    void (*step)(Game *game); ///< Once in each tick of play, before any `touch`.
    void (*shot)(Game *game); ///< A shot is fired, and Game.shot is its fan.
} TileRule;

#define TILE(kind, rule, ...) extern const TileRule rule;
#include "game/tiles/table.inc"
#undef TILE

void tile_rules_step(Game *game);
void tile_rules_touch(Game *game);
void tile_rules_take_shot(Game *game);

/// The way that a hazard in `cell` points: away from the floor, else the ceiling, else a wall.
/// The level as written decides, so nothing that breaks or lands turns it.
Side trigger_hazard_side(const Game *game, Cell cell);

/// Looks for a tile of this kind whose trigger `box` touches, and gives the first one's cell.
/// A box touches a tile that blocks by resting against it.
bool trigger_find(const Game *game, Box box, Tile tile, Cell *found);
