// The log of a run, and the picture of the whole room that shows it.
#include "support/test.h"

#include <stdlib.h>

#include "render/overview.h"
#include "support/allocations.h"
#include "support/easel.h"
#include "support/random_map.h"
#include "support/scene.h"

static RunLog *log_of(const Game *game)
{
    RunLog *run_log = run_log_create();
    run_log_begin(run_log, game);
    return run_log;
}

static void play(Game *game, RunLog *run_log, Buttons held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(game, (Input){.held = held});
        run_log_tick(run_log, game);
    }
}

static void run_to_death(Game *game, RunLog *run_log)
{
    while (game->dead_ticks == 0) {
        play(game, run_log, BUTTON_RIGHT, 1);
    }
    play(game, run_log, 0, 60);
}

TEST(a_death_undoes_the_path_back_to_the_checkpoint)
{
    Game *game = scene_begin(ROWS("@....!....^"));
    RunLog *run_log = log_of(game);
    run_to_death(game, run_log);
    assert_int_equal(run_log->death_count, 1);
    assert_near(run_log->deaths[0].x, 10, 0.3);
    const int last = run_log->point_count - 1;
    for (int i = 0; i < last; i++) {
        const LoggedPoint point = run_log->points[i];
        assert_true(point.is_undone == (point.position.x > 4.7) ||
                    fabs(point.position.x - 4.7) < 0.2);
        assert_int_equal(point.life, 0);
    }
    assert_int_equal(run_log->points[last].life, 1);
    assert_near(run_log->points[last].position.x, 5.5, 0);

    play(game, run_log, BUTTON_RETRY, GAME_RESTART_HOLD_TICKS);
    assert_true(run_log->points[0].is_undone);
    assert_false(run_log->points[run_log->point_count - 1].is_undone);
    free(run_log);
    scene_end(game);
}

TEST(a_long_run_keeps_its_whole_path_and_its_latest_shots_with_no_allocation)
{
    Random random = {.seed = 5};
    Game *game = scene_begin_level(random_level(&random, 60, 30, "#JLm12", 0.1));
    RunLog *run_log = log_of(game);
    const Vec2 start = game->player.body.position;
    Fan fan = {0};
    int shots = 0;
    for (int tick = 0; tick < 40000; tick++) {
        const Buttons held =
            tick % 8 == 0 ? (Buttons)random_below(&random, BUTTON_RETRY) : game->held;
        game_step(game, (Input){.held = held});
        const int before = allocations_so_far();
        run_log_tick(run_log, game);
        assert_int_equal(allocations_so_far(), before);
        if (game_count_events(game, EVENT_SHOT) > 0 && game->shot.beams.count < 20) {
            shots++;
            run_log_fan(run_log, run_log->flash_count - 1, &fan);
            assert_near(fan_area(&fan), fan_area(&game->shot), 0);
        }
    }
    assert_true(shots > RUN_LOG_MAX_FLASHES && run_log->spacing > 0.1);
    assert_near(vec2_length(vec2_sub(run_log->points[0].position, start)), 0, 0);
    for (int i = 0; i < run_log->flash_count; i++) {
        run_log_fan(run_log, i, &fan);
        assert_true(fan_area(&fan) > 0);
        assert_near(vec2_length(vec2_sub(fan.beams.items[0].origin, fan.query.origin)), 0, 0);
    }
    fan_destroy(&fan);
    free(run_log);
    scene_end(game);
}

TEST(any_room_fits_its_part_of_any_frame)
{
    Random random = {.seed = 1};
    for (int i = 0; i < 2000; i++) {
        const int most = i % 2 == 0 ? 100 : TERRAIN_MAX_SIDE;
        const Level level = {.width = 1 + random_below(&random, most),
                             .height = 1 + random_below(&random, most)};
        const Size size = overview_size(&level);
        assert_in_range(size.width, level.width, TERRAIN_MAX_SIDE + 2);
        assert_in_range(size.height, level.height, TERRAIN_MAX_SIDE + 2);
        const Box area = {{100, 50},
                          {101 + random_below(&random, 2000), 51 + random_below(&random, 999)}};
        const View view = overview_view(&level, (Size){2200, 1100}, area);
        const Vec2 min = view_to_pixels(&view, vec2(0, 0));
        const Vec2 max = view_to_pixels(&view, vec2(level.width, level.height));
        assert_true(min.x > area.min.x - 1 && min.y > area.min.y - 1);
        assert_true(max.x < area.max.x + 1 && max.y < area.max.y + 1);
        assert_near(min.x + max.x, area.min.x + area.max.x, 1.01);
        assert_near(min.y + max.y, area.min.y + area.max.y, 1.01);
    }
}

TEST(the_picture_shows_the_path_the_deaths_and_only_what_a_shot_lit)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("....................", //
                                                         "....................", //
                                                         "....................", //
                                                         "###.................", //
                                                         "....................", //
                                                         ".@.........!.......^")));
    RunLog *run_log = log_of(easel->game);
    play(easel->game, run_log, BUTTON_UP | BUTTON_SKILL, 1);
    play(easel->game, run_log, 0, 1);
    run_to_death(easel->game, run_log);
    renderer_begin(easel->renderer, easel->game);
    const Vec2 death = run_log->deaths[0];
    const Vec2 on_path = run_log->points[run_log->point_count / 4].position;

    // The same log with nothing but its points gives the same lights.
    RunLog *bare = memory_copy(run_log, sizeof *run_log);
    bare->flash_count = bare->death_count = 0;
    easel_draw_frame(easel, (Frame){.tick_fraction = 1, .whole = true, .run_log = bare});
    const int lit = easel_brightness(easel, 1.5, 4.4);
    const int shaded = easel_brightness(easel, 1.5, 2);
    assert_true(easel_pixel(easel, death.x, death.y)[0] < 250);
    easel_draw_frame(easel, (Frame){.tick_fraction = 1, .whole = true, .run_log = run_log});
    assert_true(easel_brightness(easel, 1.5, 4.4) > lit + 10);
    assert_int_equal(easel_brightness(easel, 1.5, 2), shaded);
    assert_true(easel_pixel(easel, on_path.x, on_path.y)[0] > 220);
    assert_memory_equal(easel_pixel(easel, death.x, death.y), ((uint8_t[]){0xff, 0x56, 0x70}), 3);

    const int before = allocations_so_far();
    easel_draw_frame(easel, (Frame){.tick_fraction = 1, .whole = true, .run_log = run_log});
    assert_int_equal(allocations_so_far(), before);
    free(bare);
    free(run_log);
    scene_end(easel->game);
}

TEST(the_plan_of_a_vast_room_shows_a_wall_thinner_than_a_pixel)
{
    Level level = level_create(2000, 600);
    for (int y = 0; y < level.height; y++) {
        *level_tile(&level, (Cell){1001, y}) = TILE_ROCK;
    }
    *level_tile(&level, (Cell){0, 599}) = TILE_START;
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw_frame(easel, (Frame){.tick_fraction = 1, .whole = true});
    const int air = easel_brightness(easel, 500, 300);
    assert_true(air > easel_brightness(easel, 500, -50) + 100);
    assert_true(easel_brightness(easel, 1002, 300) < air - 30);
    scene_end(easel->game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_death_undoes_the_path_back_to_the_checkpoint),
        cmocka_unit_test(a_long_run_keeps_its_whole_path_and_its_latest_shots_with_no_allocation),
        cmocka_unit_test(any_room_fits_its_part_of_any_frame),
        cmocka_unit_test(the_picture_shows_the_path_the_deaths_and_only_what_a_shot_lit),
        cmocka_unit_test(the_plan_of_a_vast_room_shows_a_wall_thinner_than_a_pixel),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
