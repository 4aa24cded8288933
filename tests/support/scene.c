#include "support/scene.h"

#include "support/test.h"

Level scene_level(const char *const *rows)
{
    int height = 0;
    while (rows[height] != NULL) {
        height++;
    }
    const Level level = level_create(height > 0 ? (int)strlen(rows[0]) : 0, height);
    for (int y = 0; y < height; y++) {
        assert_int_equal(strlen(rows[y]), level.width);
        for (int x = 0; x < level.width; x++) {
            assert_true(tile_from_glyph(rows[y][x], level_tile(&level, (Cell){x, y})));
        }
    }
    return level;
}

Terrain scene_terrain(const char *const *rows)
{
    Level level = scene_level(rows);
    const Terrain terrain = terrain_create(level.tiles, level.width, level.height);
    level_destroy(&level);
    return terrain;
}

void scene_hold(Game *game, Buttons buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(game, (Input){.held = buttons});
    }
}
