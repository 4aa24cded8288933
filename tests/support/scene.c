#include "support/scene.h"

#include <stdlib.h>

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

Game *scene_begin(const char *const *rows)
{
    return scene_begin_level(scene_level(rows));
}

Game *scene_begin_level(Level level)
{
    return game_create(memory_copy(&level, sizeof level));
}

void scene_end(Game *game)
{
    Level *level = (Level *)game->level;
    game_destroy(game);
    level_destroy(level);
    free(level);
}

void scene_hold(Game *game, Buttons buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(game, (Input){.held = buttons});
    }
}

void scene_shoot(Game *game, double aim)
{
    game_step(game, (Input){BUTTON_SKILL, true, aim});
    game_step(game, (Input){0});
}

double scene_feet(const Game *game)
{
    return body_box(&game->player.body).max.y + PHYSICS_SKIN;
}
