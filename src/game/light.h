// What stops and reflects light in a game: the terrain, and the sides of its movers.
#pragma once

#include "fan/fan.h"

typedef struct Game Game;

typedef ARRAY(Wall) WallList;

/// The kinds of light that act on entities.
typedef enum LightKind {
    LIGHT_SHOT = 1 << 0,
    LIGHT_BURST = 1 << 1, ///< A pod's.
    LIGHT_BEACON = 1 << 2,
} LightKind;
typedef unsigned LightKinds;

/// Fills Game.walls from Game.movers.
void light_list_walls(Game *game);

/// Clips `query` against everything in the game.
void light_clip(const Game *game, Fan *fan, FanQuery query);

/// Returns the beam of `query` with the fewest bounces that touches a disc, or NULL. It is part of
/// Game.sight, which may be wrong about everything but that disc.
const Beam *light_look(Game *game, FanQuery query, Vec2 centre, double radius);

/// For a solver that must do without cover: whether the player is in the unclipped cone of `query`.
/// It is always false in ordinary play.
bool light_passes_cover(const Game *game, FanQuery query);
