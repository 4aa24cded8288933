// What a map's maker most likely meant, for the messages about a mistake.
#pragma once

#include "formats/source.h"
#include "game/level.h"

/// If the text is rows of glyphs with no map around them, reports where they go and returns true.
bool map_advice_refuse_bare_grid(Source *source);

/// Finds the tile that the character at `at`, which is no glyph, looks like or often stands for.
bool map_advice_tile(const char *at, Tile *tile);

/// Words to add about an unknown key, if it is known in another part of a map.
ShortText map_advice_key(const char *key);

/// Returns what is allowed but surely unintended about one of the level's entities, or NULL. The
/// words follow the entity's name, like those of its type's `check`.
const char *map_advice_entity(const EntitySpec *spec, const Level *level);
