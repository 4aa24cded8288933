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
    const Terrain terrain = tile_terrain(level.tiles, level.width, level.height);
    level_destroy(&level);
    return terrain;
}

Game *scene_begin(const char *const *rows)
{
    return scene_begin_level(scene_level(rows));
}

Game *scene_begin_level(Level level)
{
    return game_create(memory_copy(&level, sizeof level), level_edition(&level));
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
    game_step(game, (Input){.held = BUTTON_SKILL, .has_aim = true, .aim = aim});
    game_step(game, (Input){0});
}

double scene_feet(const Game *game)
{
    return body_box(&game->player.body).max.y + PHYSICS_SKIN;
}

double *scene_add(Level *level, const EntityType *type, int x, int y)
{
    ARRAY_PUSH(level->entities, entity_spec(type, (Cell){x, y}));
    return level->entities.items[level->entities.count - 1].settings;
}

void scene_assert_tiles(const Game *game, const char *const *rows)
{
    for (int y = 0; rows[y] != NULL; y++) {
        char found[TERRAIN_MAX_SIDE + 1] = {0};
        for (int x = 0; x < game->terrain.width; x++) {
            found[x] = TILES[terrain_tile(&game->terrain, (Cell){x, y})].glyph;
        }
        assert_string_equal(found, rows[y]);
    }
}

int scene_hold_until(Game *game, Buttons buttons, EventKind kind)
{
    for (int ticks = 1; ticks <= 10 * TICKS_PER_SECOND; ticks++) {
        scene_hold(game, buttons, 1);
        for (int i = 0; i < game->events.count; i++) {
            if (game->events.items[i].kind == kind) {
                return ticks;
            }
        }
    }
    return 0;
}
