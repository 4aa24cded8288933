// The names that people give to layers, tiles, objects and properties in other editors.
#pragma once

#include "base/text.h"
#include "game/tile.h"

/// Ignores letter case, `_`, `-`, spaces and a leading "is". NULL matches nothing.
bool names_match(const char *name, const char *other);

/// What a tile's class, or a property's name or value, makes of it. TILE_ROCK if it says nothing.
Tile names_terrain(const char *name);

/// Whether it is solid, collide or collides.
bool names_mean_solid(const char *name);

/// The start, goal, checkpoint or crystal that an object's class or name stands for, or TILE_OPEN.
Tile names_marker(const char *name);

/// Whether a word of the name hints at a way out, as "Portal" and "NextLevel" do.
bool names_hint_at_goal(const char *name);

/// An object's name without its numbers and idle words: "Player" of "mainPlayer1", and "Exit" of
/// "Level exit point".
ShortText names_core(const char *name);

/// How likely a layer of this name is to be the solid one: 0 if not at all, and else higher.
int names_rank_layer(const char *name);
