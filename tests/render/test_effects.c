// The player's figure, its effects and their switches, judged by the pixels of whole frames.
#include "support/test.h"

#include <stdlib.h>

#include "game/entity.h"
#include "render/camera.h"
#include "render/effects/particles.h"
#include "render/hero.h"
#include "support/easel.h"
#include "support/scene.h"

#define HALL                                                                                       \
    ROWS("................", "................", "................", ".@..%...........",           \
         "################")

/// Ways to draw the last tick.
static const Frame LIVELY = {.tick_fraction = 1};
static const Frame STEADY = {.tick_fraction = 1, .no_shake = true};
static const Frame CALM = {.tick_fraction = 1, .no_shake = true, .no_flashes = true};

static Hash picture_of(Easel *easel, Frame frame)
{
    easel_draw_frame(easel, frame);
    Hash hash = 0;
    const uint8_t *bytes = (const uint8_t *)easel->pixels;
    for (size_t i = 0; i < sizeof easel->pixels; i++) {
        hash = hash * 31 + bytes[i];
    }
    return hash;
}

/// The mean over a box of the world, from 0 to 765.
static double brightness_in(Easel *easel, Frame frame, Box box)
{
    easel_draw_frame(easel, frame);
    int sum = 0;
    for (int i = 0; i < 32 * 32; i++) {
        const div_t step = div(i, 32);
        sum += easel_brightness(easel, real_lerp(box.min.x, box.max.x, step.rem / 31.0),
                                real_lerp(box.min.y, box.max.y, step.quot / 31.0));
    }
    return sum / (32.0 * 32);
}

static void fire(Easel *easel)
{
    easel_play(easel, BUTTON_SKILL, 1);
    easel_play(easel, 0, 1);
}

TEST(a_break_shakes_the_picture_but_never_the_mouse)
{
    Easel *easel = easel_begin(fixture, scene_begin(HALL));
    assert_int_equal(picture_of(easel, LIVELY), picture_of(easel, STEADY));
    const View before = renderer_view(easel->renderer);
    fire(easel);
    const Hash steady = picture_of(easel, STEADY);
    assert_int_not_equal(picture_of(easel, LIVELY), steady);
    assert_near(renderer_view(easel->renderer).corner.x, before.corner.x, 1e-9);
    easel_play(easel, 0, 20);
    assert_int_equal(picture_of(easel, LIVELY), picture_of(easel, STEADY));
    scene_end(easel->game);
}

/// The largest change from one tick to the next in the brightness around the player.
static double worst_flash(void **fixture, Frame frame, void (*act)(Easel *easel))
{
    Easel *easel = easel_begin(fixture, scene_begin(HALL));
    const Box around = {{0, 1}, {6, 4}};
    double last = brightness_in(easel, frame, around);
    double worst = 0;
    act(easel);
    for (int tick = 0; tick < 30; tick++) {
        const double now = brightness_in(easel, frame, around);
        worst = real_max(worst, fabs(now - last));
        last = now;
        easel_play(easel, 0, 1);
    }
    scene_end(easel->game);
    return worst;
}

static void die(Easel *easel)
{
    game_hurt_player(easel->game);
    renderer_tick(easel->renderer, easel->game);
}

TEST(with_flashes_off_neither_a_shot_nor_a_death_flashes)
{
    assert_true(2 * worst_flash(fixture, CALM, fire) < worst_flash(fixture, STEADY, fire));
    assert_true(2 * worst_flash(fixture, CALM, die) < worst_flash(fixture, STEADY, die));
}

TEST(with_flashes_off_a_sentry_warns_without_a_flash)
{
    Level level = scene_level(HALL);
    double *settings = scene_add(&level, &ENTITY_SENTRY, 1, 0);
    settings[SENTRY_AIM] = 90;
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    const Box around = {{0.1, 0.1}, {3, 2.5}};
    const double watching = brightness_in(easel, CALM, around);
    easel_play(easel, 0, 1);
    assert_int_equal(easel->game->entities.items[0].sentry.phase, SENTRY_WARNING);
    const double calm = brightness_in(easel, CALM, around) - watching;
    assert_true(calm > 1); // The ring and the line of fire still show.
    assert_true(3 * calm < brightness_in(easel, STEADY, around) - watching);
    scene_end(easel->game);
}

TEST(a_shot_sweeps_outward_and_stops_at_walls)
{
    Easel *easel =
        easel_begin(fixture, scene_begin(ROWS("............", "............", "...#........",
                                              "@..#........", "############")));
    const Box near = {{1.6, 3.3}, {2.4, 3.5}};
    const Box far = {{2.8, 3.3}, {2.9, 3.5}};
    const Box behind = {{4.3, 2.6}, {6, 3.8}};
    const double shadow = brightness_in(easel, CALM, behind);
    fire(easel);
    const double lead = brightness_in(easel, CALM, near) - brightness_in(easel, CALM, far);
    easel_play(easel, 0, 1);
    assert_true(brightness_in(easel, CALM, near) - brightness_in(easel, CALM, far) < lead - 30);
    easel_play(easel, 0, 3);
    assert_near(brightness_in(easel, CALM, behind), shadow, 2);
    scene_end(easel->game);
}

TEST(the_fade_closes_on_the_player)
{
    Easel *easel = easel_begin(fixture, scene_begin(HALL));
    const Box player = body_box(&easel->game->player.body);
    const Box far = {{13, 1}, {15, 3}};
    const double open_player = brightness_in(easel, STEADY, player);
    const double open_far = brightness_in(easel, STEADY, far);
    Frame frame = STEADY;
    frame.fade = 0.6;
    assert_near(brightness_in(easel, frame, player), open_player, 0.01);
    const double dark = brightness_in(easel, frame, far);
    assert_true(dark < 40 && dark < open_far - 20);
    frame.fade = 1;
    assert_near(brightness_in(easel, frame, player), dark, 0.01);
    scene_end(easel->game);
}

TEST(the_ghost_is_translucent_and_follows_its_pose)
{
    Easel *easel = easel_begin(fixture, scene_begin(HALL));
    const Vec2 player = easel->game->player.body.position;
    Frame frame = STEADY;
    frame.ghost = (GhostPose){false, {12.5, player.y}, PLAYER_IDLE, 0, 1};
    const Box cloak = {{-0.05, 0.1}, {0.05, 0.15}};
    const double empty = brightness_in(easel, frame, box_moved(cloak, frame.ghost.position));
    assert_int_equal(picture_of(easel, frame), picture_of(easel, STEADY));

    frame.ghost.shown = true;
    const double ghost = brightness_in(easel, frame, box_moved(cloak, frame.ghost.position));
    assert_true(ghost > empty + 80);
    assert_true(ghost < brightness_in(easel, frame, box_moved(cloak, player)) - 150);

    const GhostPose others[] = {{true, frame.ghost.position, PLAYER_IDLE, 0, -1},
                                {true, frame.ghost.position, PLAYER_IDLE, 30, 1},
                                {true, frame.ghost.position, PLAYER_DASH, 0, 1}};
    const Hash standing = picture_of(easel, frame);
    for (int i = 0; i < COUNT_OF(others); i++) {
        frame.ghost = others[i];
        assert_int_not_equal(picture_of(easel, frame), standing);
    }
    scene_end(easel->game);
}

/// How much redder than blue the collar is.
static int collar_warmth(Easel *easel)
{
    easel_draw(easel, false);
    const Vec2 centre = easel->game->player.body.position;
    int extreme = 0;
    for (int i = -3; i <= 1; i++) {
        const uint8_t *pixel = easel_pixel(easel, centre.x, centre.y + 0.05 * i);
        extreme = abs(pixel[0] - pixel[2]) > abs(extreme) ? pixel[0] - pixel[2] : extreme;
    }
    return extreme;
}

TEST(the_scarf_turns_blue_while_the_dash_is_spent)
{
    Level level = level_create(6, 16);
    *level_tile(&level, (Cell){2, 15}) = TILE_START;
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    assert_true(collar_warmth(easel) > 100);
    easel_play(easel, BUTTON_DASH | BUTTON_UP, 22);
    assert_false(easel->game->player.has_dash);
    assert_true(collar_warmth(easel) < -100);
    scene_end(easel->game);
}

static Hash picture_of_debris(void **fixture)
{
    Easel *easel = easel_begin(fixture, scene_begin(HALL));
    fire(easel);
    easel_play(easel, BUTTON_RIGHT | BUTTON_JUMP, 9);
    const Hash picture = picture_of(easel, LIVELY);
    scene_end(easel->game);
    return picture;
}

TEST(the_same_play_gives_the_same_picture)
{
    const Hash first = picture_of_debris(fixture);
    assert_int_equal(picture_of_debris(fixture), first);
}

TEST(debris_stays_in_its_pool_and_above_the_floor_and_then_goes)
{
    Game *game = scene_begin(HALL);
    const Space space = game_space(game);
    Particles *particles = memory_alloc(1, sizeof *particles);
    const Spray chips = {PARTICLE_CHIP, 2 * PARTICLES_MAX, 0, 14, 360, 0.2, 60, {0.3, 0.3}};
    particles_spray(particles, &chips, vec2(8, 2), 0);
    assert_int_equal(particles->count, PARTICLES_MAX);
    for (int tick = 0; tick <= chips.ticks; tick++) {
        particles_tick(particles, &space);
        for (int i = 0; i < particles->count; i++) {
            assert_true(particles->items[i].position.y < 4);
        }
    }
    assert_int_equal(particles->count, 0);
    free(particles);
    scene_end(game);
}

TEST(debris_from_under_a_rock_never_sinks_through_the_ground)
{
    Game *game = scene_begin(ROWS("@....", ".###.", "#####", "#####", "#####"));
    const Space space = game_space(game);
    Particles *particles = memory_alloc(1, sizeof *particles);
    const Spray chips = {PARTICLE_CHIP, 50, 0, 14, 220, 0.16, 60, {0.2, 0.1}};
    particles_spray(particles, &chips, vec2(2.5, 1.5), 270);
    for (int tick = 0; tick < 30; tick++) {
        particles_tick(particles, &space);
        for (int i = 0; i < particles->count; i++) {
            assert_true(particles->items[i].position.y < 2.1);
        }
    }
    assert_true(particles->count > 0); // Those that got out.
    free(particles);
    scene_end(game);
}

TEST(the_feet_stand_on_a_slope)
{
    Game *game = scene_begin(ROWS("......", "...J##", "@.J###", "######"));
    while (game->player.body.position.x < 2.6) {
        game_step(game, (Input){.held = BUTTON_RIGHT});
    }
    const Vec2 feet = stance_feet(game);
    assert_near(feet.y, 5 - feet.x, 0.04);
    assert_near(stance_create(game).slope, -1, 1e-9);
    scene_end(game);
}

TEST(a_larger_mass_shakes_the_view_farther_and_for_longer)
{
    const int masses[] = {1, 12, 100};
    const View view = {.scale = 60, .size = {1920, 1080}};
    double farthest[3] = {0};
    int last_tick[3] = {0};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        Shake shake = {0};
        shake_tick(&shake, &(Events){{{EVENT_ROCK_LAND, .mass = masses[i]}}, 1}, 0);
        for (int tick = 0; tick < 120; tick++) {
            const double thrown = vec2_length(shake_view(&shake, view, tick).corner);
            farthest[i] = real_max(farthest[i], thrown);
            last_tick[i] = thrown > 0 ? tick : last_tick[i];
        }
        assert_true(i == 0 ||
                    (farthest[i] > 1.5 * farthest[i - 1] && last_tick[i] > last_tick[i - 1]));
    }
    assert_true(farthest[2] < 0.6 && last_tick[2] < 60);
}

TEST(a_weak_blow_does_not_cut_a_strong_shake_short)
{
    const View view = {.scale = 60, .size = {1920, 1080}};
    Shake alone = {0};
    shake_tick(&alone, &(Events){{{.kind = EVENT_WOUND}}, 1}, 0);
    Shake both = alone;
    shake_tick(&both, &(Events){{{.kind = EVENT_DASH}}, 1}, 1);
    for (int tick = 1; tick < 20; tick++) {
        assert_near(shake_view(&both, view, tick).corner.y, shake_view(&alone, view, tick).corner.y,
                    0);
    }
    shake_tick(&both, &(Events){{{.kind = EVENT_DASH}}, 1}, 20);
    assert_true(vec2_length(shake_view(&both, view, 21).corner) > 0);
}

TEST(a_burst_from_before_the_picture_began_does_not_flash)
{
    Level level = scene_level(ROWS("................", "................", "................",
                                   "................", "....@...........", "################"));
    scene_add(&level, &ENTITY_POD, 9, 4)[POD_RADIUS] = 3;
    Game *game = scene_begin_level(level);
    scene_shoot(game, 0);
    scene_hold(game, 0, 100);
    assert_int_equal(game->bursts.count, 1);

    Easel *easel = easel_begin(fixture, game);
    const Box burst = {{9, 2.5}, {11, 4}};
    easel_play(easel, 0, 2);
    const double at_first = brightness_in(easel, STEADY, burst);
    easel_play(easel, 0, 40);
    assert_near(at_first, brightness_in(easel, STEADY, burst), 10);
    scene_end(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_break_shakes_the_picture_but_never_the_mouse),
        cmocka_unit_test(with_flashes_off_neither_a_shot_nor_a_death_flashes),
        cmocka_unit_test(with_flashes_off_a_sentry_warns_without_a_flash),
        cmocka_unit_test(a_shot_sweeps_outward_and_stops_at_walls),
        cmocka_unit_test(the_fade_closes_on_the_player),
        cmocka_unit_test(the_ghost_is_translucent_and_follows_its_pose),
        cmocka_unit_test(the_scarf_turns_blue_while_the_dash_is_spent),
        cmocka_unit_test(the_same_play_gives_the_same_picture),
        cmocka_unit_test(debris_stays_in_its_pool_and_above_the_floor_and_then_goes),
        cmocka_unit_test(debris_from_under_a_rock_never_sinks_through_the_ground),
        cmocka_unit_test(the_feet_stand_on_a_slope),
        cmocka_unit_test(a_larger_mass_shakes_the_view_farther_and_for_longer),
        cmocka_unit_test(a_weak_blow_does_not_cut_a_strong_shake_short),
        cmocka_unit_test(a_burst_from_before_the_picture_began_does_not_flash),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
