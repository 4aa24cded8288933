#include "terrain/tile.h"

// clang-format off
#define BLOCK(material) LAYER_SOLID, material, 4, .corners = {{0, 0}, {2, 0}, {2, 2}, {0, 2}}
#define SLOPE(count) LAYER_SOLID, STRENGTH_UNBREAKABLE, count

const TileInfo TILES[TILE_KIND_COUNT] = {
    [TILE_OPEN]             = {'.', "open", .layer = 0},
    [TILE_ROCK]             = {'#', "rock", BLOCK(STRENGTH_UNBREAKABLE)},
    [TILE_BRITTLE]          = {'%', "brittle", BLOCK(STRENGTH_BRITTLE)},
    [TILE_HARD]             = {'&', "hard", BLOCK(STRENGTH_HARD)},
    [TILE_RISE]             = {'J', "rise", SLOPE(3), .corners = {{0, 2}, {2, 0}, {2, 2}}},
    [TILE_FALL]             = {'L', "fall", SLOPE(3), .corners = {{0, 0}, {2, 2}, {0, 2}}},
    [TILE_CEILING_RIGHT]    = {'7', "ceiling, upper right", SLOPE(3), .corners = {{0, 0}, {2, 0}, {2, 2}}},
    [TILE_CEILING_LEFT]     = {'F', "ceiling, upper left", SLOPE(3), .corners = {{0, 0}, {2, 0}, {0, 2}}},
    [TILE_GENTLE_RISE_LOW]  = {'a', "gentle rise, low", SLOPE(3), .corners = {{0, 2}, {2, 1}, {2, 2}}},
    [TILE_GENTLE_RISE_HIGH] = {'b', "gentle rise, high", SLOPE(4), .corners = {{0, 1}, {2, 0}, {2, 2}, {0, 2}}},
    [TILE_GENTLE_FALL_HIGH] = {'c', "gentle fall, high", SLOPE(4), .corners = {{0, 0}, {2, 1}, {2, 2}, {0, 2}}},
    [TILE_GENTLE_FALL_LOW]  = {'d', "gentle fall, low", SLOPE(3), .corners = {{0, 1}, {2, 2}, {0, 2}}},
    [TILE_STEEP_RISE_LOW]   = {'w', "steep rise, lower", SLOPE(4), .corners = {{0, 2}, {1, 0}, {2, 0}, {2, 2}}},
    [TILE_STEEP_RISE_HIGH]  = {'x', "steep rise, upper", SLOPE(3), .corners = {{1, 2}, {2, 0}, {2, 2}}},
    [TILE_STEEP_FALL_HIGH]  = {'y', "steep fall, upper", SLOPE(3), .corners = {{0, 0}, {1, 2}, {0, 2}}},
    [TILE_STEEP_FALL_LOW]   = {'z', "steep fall, lower", SLOPE(4), .corners = {{0, 0}, {1, 0}, {2, 2}, {0, 2}}},
    [TILE_ONE_WAY]          = {'-', "one-way platform", .layer = LAYER_ONE_WAY},
    // Smaller than they look, so that a near miss is a miss.
    [TILE_SPIKES]           = {'^', "spikes", LAYER_HAZARD, .trigger = {{0.15, 0.65}, {0.85, 1}}},
    [TILE_START]            = {'@', "start", .layer = 0},
    [TILE_GOAL]             = {'G', "goal", LAYER_GOAL, .trigger = {{0.1, 0}, {0.9, 1}}},
    [TILE_CHECKPOINT]       = {'!', "checkpoint", LAYER_CHECKPOINT, .trigger = {{0, 0}, {1, 1}}},
    [TILE_CRYSTAL]          = {'*', "crystal", LAYER_CRYSTAL, .trigger = {{0, 0}, {1, 1}}},
};
// clang-format on

/// Unlike tolower, it ignores the locale.
static int lower_case(char glyph)
{
    return glyph >= 'A' && glyph <= 'Z' ? glyph - 'A' + 'a' : glyph;
}

bool tile_from_glyph(char glyph, Tile *tile)
{
    const int wanted = glyph == ' ' ? '.' : lower_case(glyph);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (lower_case(TILES[kind].glyph) == wanted) {
            *tile = (Tile)kind;
            return true;
        }
    }
    return false;
}
