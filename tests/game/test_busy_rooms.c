// Random play among every kind of entity.
#include <stdlib.h>

#include "game/forecast.h"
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
static Level busy_level(Random *random, int map)
{
    const char *glyphs = map % 2 == 0 ? "#%%%%&&JLab-*!" : "#%%%%%%&=m11223344-!";
    Level level = random_level(random, WIDTH, HEIGHT, glyphs, 0.22);
    for (int i = 0; i < 3 * ENTITY_TYPE_COUNT; i++) {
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
    return level;
}

static Game *busy_game(Random *random, int map)
{
    return scene_begin_level(busy_level(random, map));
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

/// Changes the lowest bit of one byte. In a flag or a count that leaves a value that can be played.
static void flip(void *bytes, size_t offset)
{
    ((unsigned char *)bytes)[offset] ^= 1;
}

/// If a flip in `size` bytes of `twin` leaves its hash as it was, it must not matter later.
static int count_unhashed(Game *twin, const Game *original, void *bytes, size_t size, Hash later)
{
    int count = 0;
    for (size_t offset = 0; offset < size; offset++) {
        snapshot_copy(twin, original);
        flip(bytes, offset);
        if (game_hash(twin) == game_hash(original)) {
            assert_int_equal(play(twin, (Random){.seed = 1}, 5), later);
            count++;
        }
    }
    return count;
}

TEST(the_newest_hash_covers_all_state_that_affects_later_ticks)
{
    Random random = {.seed = 13};
    int unhashed = 0;
    for (int map = 0; map < 12; map++) {
        Game *original = busy_game(&random, map);
        Game *twin = game_create(original->level, original->edition);
        play(original, random, 10 + map);
        snapshot_copy(twin, original);
        const Hash later = play(twin, (Random){.seed = 1}, 5);
        unhashed += count_unhashed(twin, original, &twin->player, sizeof(Player), later);
        unhashed += count_unhashed(twin, original, &twin->lantern, sizeof(Lantern), later);
        for (int i = 0; i < int_min(original->entities.count, ENTITY_TYPE_COUNT); i++) {
            unhashed +=
                count_unhashed(twin, original, &twin->entities.items[i], sizeof(Entity), later);
        }
        game_destroy(twin);
        scene_end(original);
    }
    assert_true(unhashed > 0); // Padding, at least.
}

TEST(a_shot_does_what_was_forecast)
{
    Random random = {.seed = 14};
    int counts[CHANGE_CAUSE_COUNT] = {0};
    int pods = 0;
    for (int map = 0; map < 300; map++) {
        // What an Eye does to rock is no doing of the shot, so here none bites or opens a door.
        Level level = busy_level(&random, map);
        for (int i = 0; i < level.entities.count; i++) {
            if (level.entities.items[i].type == &ENTITY_EYE) {
                level.entities.items[i].settings[EYE_BITE] = 60;
                level.entities.items[i].settings[EYE_GROUP] = 2;
            }
        }
        Game *game = scene_begin_level(level);
        Forecast forecast = forecast_create(game);
        const double aim = random_between(&random, 0, 360);
        for (int tick = 0; tick < 90; tick++) {
            game_step(game, (Input){BUTTON_SKILL, true, aim, .invincible = true});
        }
        forecast_shot(&forecast, game);
        const int first_change = game->changes.count;
        while (game->tick < forecast.future->tick && game_is_in_play(game)) {
            game_step(game, (Input){.invincible = true});
        }
        if (game->deaths == 0) {
            assert_int_equal(game->changes.count, forecast.future->changes.count);
            for (int i = first_change; i < game->changes.count; i++) {
                const TileChange *change = &game->changes.items[i];
                assert_true(forecast_has_cell(&forecast.tiles[change->cause], change->cell));
                counts[change->cause]++;
            }
            assert_int_equal(game->slabs.count, 0);
            pods += forecast.pods.count;
            for (int i = 0; i < game->entities.count; i++) {
                const Entity *pod = entity_of_type(game, i, &ENTITY_POD);
                assert_true(pod == NULL ||
                            pod->pod.phase == forecast.future->entities.items[i].pod.phase);
                assert_true(pod == NULL || pod->pod.phase != POD_SWELLING);
            }
        }
        forecast_destroy(&forecast);
        scene_end(game);
    }
    assert_true(counts[CHANGE_BROKEN] > 100 && counts[CHANGE_LANDED] > 100 && pods > 10);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_restored_game_goes_on_exactly_as_the_first),
        cmocka_unit_test(nothing_pushes_a_living_player_into_rock_and_no_tick_allocates),
        cmocka_unit_test(the_newest_hash_covers_all_state_that_affects_later_ticks),
        cmocka_unit_test(a_shot_does_what_was_forecast));
}
