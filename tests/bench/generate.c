#include "bench/generate.h"

#include <stdlib.h>

#include "base/random.h"
#include "terrain/terrain.h"

static Level noise(int side, double fill)
{
    Random random = {.seed = 1};
    const Level level = level_create(side, side);
    for (int i = 0; i < side * side; i++) {
        level.tiles[i] = random_between(&random, 0, 1) < fill ? TILE_ROCK : TILE_OPEN;
    }
    return level;
}

static bool is_blocked(const Level *level, int x, int y)
{
    return x < 0 || y < 0 || x >= level->width || y >= level->height ||
           level->tiles[y * level->width + x] != TILE_OPEN;
}

Level generate_cave(int side)
{
    Level level = noise(side, 0.45);
    for (int round = 0; round < 4; round++) {
        const Level next = level_create(side, side);
        for (int i = 0; i < side * side; i++) {
            int blocked = 0;
            for (int k = 0; k < 9; k++) {
                blocked += is_blocked(&level, i % side + k % 3 - 1, i / side + k / 3 - 1);
            }
            next.tiles[i] = blocked >= 5 ? TILE_ROCK : TILE_OPEN;
        }
        level_destroy(&level);
        level = next;
    }
    return level;
}

Level generate_pillars(int side)
{
    return noise(side, 0.1);
}

/// The slopes that suit a rock tile, given the sides on which it is open.
static const char *fitting_glyphs(const Terrain *terrain, Cell cell, bool corners_only)
{
    const bool up = !tile_blocks(terrain_tile(terrain, (Cell){cell.x, cell.y - 1}));
    const bool down = !tile_blocks(terrain_tile(terrain, (Cell){cell.x, cell.y + 1}));
    const bool left = !tile_blocks(terrain_tile(terrain, (Cell){cell.x - 1, cell.y}));
    const bool right = !tile_blocks(terrain_tile(terrain, (Cell){cell.x + 1, cell.y}));
    const char *const glyphs[3][3] = {
        {"", "wx", "yz"}, {"abcd", "JJabwx", "LLcdyz"}, {"7F", "7", "F"}};
    const int row = up ? 1 : 2 * down;
    const int column = left ? 1 : 2 * right;
    return corners_only && row * column == 0 ? "" : glyphs[row][column];
}

Level generate_sloped(const Level *level)
{
    const int count = level->width * level->height;
    const Level sloped = level_create(level->width, level->height);
    memcpy(sloped.tiles, level->tiles, (size_t)count);
    Terrain before = tile_terrain(level->tiles, level->width, level->height);
    Terrain after = tile_terrain(level->tiles, level->width, level->height);
    Random random = {.seed = 2};
    int slopes = 0;
    for (int tries = 0; tries / 8 < count && 3 * slopes < after.solid_edges.border_count; tries++) {
        const int index = random_below(&random, count);
        const Cell cell = {index % level->width, index / level->width};
        const char *glyphs = fitting_glyphs(&before, cell, tries / 4 < count);
        if (*glyphs != '\0' && terrain_shape(&after, cell)->is_square) {
            tile_from_glyph(glyphs[random_below(&random, (int)strlen(glyphs))],
                            &sloped.tiles[index]);
            terrain_set(&after, cell, sloped.tiles[index]);
            slopes++;
        }
    }
    terrain_destroy(&before);
    terrain_destroy(&after);
    return sloped;
}

static int open_sides(const Level *level, int x, int y)
{
    return !is_blocked(level, x - 1, y) + !is_blocked(level, x + 1, y) +
           !is_blocked(level, x, y - 1) + !is_blocked(level, x, y + 1);
}

Level generate_mirrored(const Level *level)
{
    const int count = level->width * level->height;
    const Level mirrored = level_create(level->width, level->height);
    Random random = {.seed = 4};
    for (int i = 0; i < count; i++) {
        const bool is_border = level->tiles[i] != TILE_OPEN &&
                               open_sides(level, i % level->width, i / level->width) > 0;
        mirrored.tiles[i] =
            is_border && random_below(&random, 10) == 0 ? TILE_MIRROR : level->tiles[i];
    }
    return mirrored;
}
