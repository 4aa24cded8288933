// Seeded maps of scattered tiles, for property tests.
#pragma once

#include "base/random.h"
#include "base/text.h"
#include "game/level.h"

#define GLYPHS_SQUARE "#"
#define GLYPHS_ALL_SHAPES "####%%&JL7Fabcdwxyz"
#define GLYPHS_OPTICS "mmmm1234==##%%JL7Fabcdwxyz"

/// The glyph of each kind of tile that blocks, so that a new shape is tested unasked.
ShortText random_blocking_glyphs(void);

Tile random_tile(Random *random, const char *glyphs);
Cell random_cell(Random *random, int width, int height);

/// About `fill` of the tiles come from `glyphs`. The start is in the middle.
Level random_level(Random *random, int width, int height, const char *glyphs, double fill);
