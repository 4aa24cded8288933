// Random play among every kind of entity.
#include <stdlib.h>

#include "game/entities/platform.h"
#include "game/entities/sentry.h"
#include "game/snapshot.h"
#include "support/allocations.h"
#include "support/oracle.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    WIDTH = 30,
    HEIGHT = 18,
};

/// Every other map has glass and mirrors.
static Game *busy_game(Random *random, int map)
{
    const char *glyphs = map % 2 == 0 ? "#%%%%&&JLab-*!" : "#%%%%%%&=m11223344-!";
    Level level = random_level(random, WIDTH, HEIGHT, glyphs, 0.22);
    for (int i = 0; i < 18; i++) {
        const EntityType *type = ENTITY_TYPES[i % ENTITY_TYPE_COUNT];
        const Cell cell = random_cell(random, WIDTH, HEIGHT);
        double *settings = scene_add(&level, type, cell.x, cell.y);
        if (type == &ENTITY_PLATFORM) {
            settings[PLATFORM_DX] = random_between(random, -9, 9);
            settings[PLATFORM_DY] = random_between(random, -9, 9);
        } else if (type == &ENTITY_SENTRY) {
            settings[SENTRY_PATROL] = 5 * random_below(random, 2);
            settings[SENTRY_SWEEP] = 60;
        }
        if (type->check != NULL &&
            type->check(&level.entities.items[level.entities.count - 1], &level) != NULL) {
            level.entities.count--;
        }
    }
    return scene_begin_level(level);
}

static Hash play(Game *game, Random random, int moves)
{
    for (int move = 0; move < moves; move++) {
        scene_hold(game, (Buttons)random_below(&random, BUTTON_RETRY), 6);
    }
    return game_hash(game);
}

TEST(a_restored_game_goes_on_exactly_as_the_first)
{
    Random random = {.seed = 10};
    for (int map = 0; map < 40; map++) {
        Game *game = busy_game(&random, map);
        for (uint64_t round = 0; round < 10; round++) {
            void *saved = malloc(snapshot_size(game));
            snapshot_save(game, saved);
            const Hash wanted = play(game, (Random){.seed = round}, 20);
            play(game, random, 20);
            snapshot_restore(game, saved);
            assert_int_equal(play(game, (Random){.seed = round}, 20), wanted);
            free(saved);
        }
        scene_end(game);
    }
}

static void assert_player_is_in_the_open(const Game *game, Level *copy)
{
    const Box box = body_box(&game->player.body);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        copy->tiles[i] = terrain_tile(&game->terrain, (Cell){i % WIDTH, i / WIDTH});
    }
    const Oracle oracle = oracle_create(copy, box.min.x, box.min.y, 2);
    assert_true(oracle_depth(&oracle, box.min.x, box.min.y, box.max.x, box.max.y) <= 0);
    free(oracle.polygons);
}

TEST(nothing_pushes_a_living_player_into_rock_and_no_tick_allocates)
{
    Random random = {.seed = 11};
    Level copy = level_create(WIDTH, HEIGHT);
    int ticks_with_falling_rock = 0;
    int ticks_with_falling_slopes = 0;
    for (int map = 0; map < 120; map++) {
        Game *game = busy_game(&random, map);
        Buttons buttons = 0;
        for (int tick = 0; tick < 1500; tick++) {
            buttons = tick % 8 == 0 ? (Buttons)random_below(&random, BUTTON_RETRY) : buttons;
            const int allocations = allocations_so_far();
            scene_hold(game, buttons, 1);
            assert_int_equal(allocations_so_far(), allocations);
            ticks_with_falling_rock += game->slabs.count > 0;
            ticks_with_falling_slopes +=
                game->slabs.count > 0 && game->terrain.shapes[game->slabs.items[0].tile].is_sloped;
            if (game->dead_ticks == 0) {
                assert_player_is_in_the_open(game, &copy);
            }
        }
        scene_end(game);
    }
    assert_true(ticks_with_falling_rock > 1000);
    assert_true(ticks_with_falling_slopes > 1000);
    level_destroy(&copy);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_restored_game_goes_on_exactly_as_the_first),
        cmocka_unit_test(nothing_pushes_a_living_player_into_rock_and_no_tick_allocates));
}
