// Entities, bullets and hints, judged by the pixels of whole frames.
#include "support/test.h"

#include "game/entities/scenery.h"
#include "game/entity.h"
#include "render/scene.h"
#include "support/easel.h"
#include "support/scene.h"

static Level hall(void)
{
    return scene_level(ROWS("................", "................", "................",
                            "................", "..@.............", "################"));
}

static int redness_at(const Easel *easel, double x, double y)
{
    return easel_pixel(easel, x, y)[0] - easel_pixel(easel, x, y)[1];
}

static Hash picture_hash(const Easel *easel)
{
    Hash hash = 0;
    for (int y = 0; y < EASEL_HEIGHT; y++) {
        for (int x = 0; x < EASEL_WIDTH; x++) {
            hash = hash_int(hash, easel->pixels[y][x][1]);
        }
    }
    return hash;
}

TEST(a_sentrys_view_is_red_and_stops_at_a_door)
{
    Level level = hall();
    scene_add(&level, &ENTITY_SENTRY, 15, 1)[SENTRY_RANGE] = 10;
    scene_add(&level, &ENTITY_DOOR, 8, 0);
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw(easel, false);
    assert_true(redness_at(easel, 9.5, 1.5) > redness_at(easel, 7.5, 1.5) + 20);
    scene_end(easel->game);
}

TEST(a_sentry_shows_its_line_of_fire_and_then_its_bullet)
{
    Level level = hall();
    scene_add(&level, &ENTITY_SENTRY, 12, 4)[SENTRY_RANGE] = 12;
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_play(easel, 0, 28);
    easel_draw(easel, false);
    assert_true(easel_brightness(easel, 10, 4.51) > easel_brightness(easel, 10, 4.2) + 150);

    easel_play(easel, 0, 15);
    easel_draw(easel, false);
    assert_int_equal(easel->game->bullets.count, 1);
    const Vec2 bullet = easel->game->bullets.items[0].position;
    assert_true(easel_brightness(easel, bullet.x, bullet.y) > 700);
    assert_true(easel_brightness(easel, bullet.x - 1, bullet.y) < 350);
    scene_end(easel->game);
}

TEST(a_door_shows_one_badge_burning_for_each_lamp_that_does)
{
    Level level = hall();
    scene_add(&level, &ENTITY_LAMP, 5, 4);
    scene_add(&level, &ENTITY_LAMP, 14, 0);
    scene_add(&level, &ENTITY_DOOR, 12, 2);
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw(easel, false);
    const int cold = easel_brightness(easel, 12.68, 3.8);
    easel_play(easel, BUTTON_SKILL, 1);
    easel_play(easel, 0, 30);
    easel_draw(easel, false);
    assert_true(easel_brightness(easel, 12.68, 3.8) > cold + 300);
    assert_true(easel_brightness(easel, 12.68, 3.06) < cold + 100);
    scene_end(easel->game);
}

static Level hall_with_platform(void)
{
    Level level = hall();
    double *settings = scene_add(&level, &ENTITY_PLATFORM, 1, 1);
    settings[PLATFORM_DX] = 9;
    settings[PLATFORM_PERIOD] = 1;
    return level;
}

/// Where the bright deck of that platform ends on the right.
static double deck_end(Easel *easel, double tick_fraction)
{
    easel_draw_frame(easel, (Frame){.tick_fraction = tick_fraction, .no_shake = true});
    double x = 15.975;
    while (x > 0 && easel_pixel(easel, x, 1.07)[0] < 170) {
        x -= 0.05;
    }
    return x;
}

TEST(a_platform_is_drawn_between_its_last_two_places)
{
    Easel *easel = easel_begin(fixture, scene_begin_level(hall_with_platform()));
    const Entity *platform = easel->game->entities.items;
    const EntitySpec *spec = easel->game->level->entities.items;
    easel_play(easel, 0, 14);
    const double before = entity_box(platform, spec).max.x;
    easel_play(easel, 0, 1);
    assert_true(entity_box(platform, spec).max.x > before + 0.4);
    for (int half = 0; half <= 2; half++) {
        assert_near(deck_end(easel, half / 2.0),
                    real_lerp(before, entity_box(platform, spec).max.x, half / 2.0), 0.08);
    }
    scene_end(easel->game);
}

TEST(a_platform_neither_shakes_during_a_death_nor_slides_at_the_return)
{
    Easel *easel = easel_begin(fixture, scene_begin_level(hall_with_platform()));
    easel_play(easel, 0, 15);
    game_hurt_player(easel->game);
    easel_play(easel, 0, 2);
    assert_near(deck_end(easel, 0), deck_end(easel, 1), 0.01);
    easel_play(easel, BUTTON_RETRY, 1);
    easel_play(easel, 0, 15);
    easel_play(easel, BUTTON_RETRY, 1);
    assert_near(deck_end(easel, 0), 4, 0.08);
    scene_end(easel->game);
}

TEST(a_type_with_no_drawable_shows_as_a_marker)
{
    static const EntityType novelty = {.name = "novelty"};
    Level level = hall();
    scene_add(&level, &novelty, 12, 1);
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    easel_draw(easel, false);
    assert_true(easel_brightness(easel, 12.5, 1.5) > easel_brightness(easel, 13.5, 1.5) + 300);
    scene_end(easel->game);
}

/// Draws a hint in a room's top left corner, 3.6 tiles from the player.
static Hash draw_hint(void **fixture, const char *text, double radius, const KeyNames *keys)
{
    Level level = level_create(32, 4); // As wide as the screen.
    *level_tile(&level, (Cell){2, 3}) = TILE_START;
    scene_add(&level, &ENTITY_HINT, 0, 0)[HINT_RADIUS] = radius;
    level.entities.items[0].text = memory_copy(text, strlen(text) + 1);
    Easel *easel = easel_begin(fixture, scene_begin_level(level));
    // Twice, because a driver may round differently in a frame that first uploads a glyph.
    easel_draw_frame(easel, (Frame){.tick_fraction = 1, .keys = *keys});
    easel_draw_frame(easel, (Frame){.tick_fraction = 1, .keys = *keys});
    scene_end(easel->game);
    return picture_hash(easel);
}

TEST(a_hint_shows_only_within_its_radius)
{
    const KeyNames keys = {0};
    const Hash blank = draw_hint(fixture, "", 6, &keys);
    assert_true(draw_hint(fixture, "%s%n", 6, &keys) != blank);
    assert_true(draw_hint(fixture, "%s%n", 3, &keys) == blank);
}

TEST(a_hint_is_whole_right_up_to_its_radius)
{
    const KeyNames keys = {0};
    assert_true(draw_hint(fixture, "Hello", 3.7, &keys) == draw_hint(fixture, "Hello", 6, &keys));
}

TEST(a_hint_fades_in_by_time_and_leaves_at_the_goal)
{
    Level level = scene_level(ROWS("@...G", "#####"));
    scene_add(&level, &ENTITY_HINT, 4, 0)[HINT_RADIUS] = 3;
    Game *game = scene_begin_level(level);
    HintFades fades = {0};
    hint_fades_begin(&fades, game, game->player.body.position);
    assert_near(fades.opacities[0], 0, 0);

    game->player.body.position.x = 1.6;
    hint_fades_tick(&fades, game);
    assert_true(fades.opacities[0] > 0 && fades.opacities[0] < 0.2);
    for (int tick = 0; tick < 15; tick++) {
        hint_fades_tick(&fades, game);
    }
    assert_near(fades.opacities[0], 1, 0);

    assert_true(scene_hold_until(game, BUTTON_RIGHT, EVENT_WIN) > 0);
    for (int tick = 0; tick < 15; tick++) {
        hint_fades_tick(&fades, game);
    }
    assert_near(fades.opacities[0], 0, 0);
    scene_end(game);
}

TEST(a_hint_names_the_keys_that_it_is_given)
{
    const KeyNames none = {0};
    const KeyNames space_first = {{"Space"}};
    const Hash space = draw_hint(fixture, "{jump}", 6, &none);
    assert_true(draw_hint(fixture, "{left}", 6, &space_first) == space);
    assert_true(draw_hint(fixture, "{JUMP}", 6, &none) == space);
    assert_true(draw_hint(fixture, "{left}", 6, &none) != space);
    assert_true(draw_hint(fixture, "Space", 6, &none) != space);
}

TEST(a_hint_wraps_even_one_long_word_and_stays_on_the_screen)
{
    char text[ENTITY_MAX_TEXT + 1] = {0};
    memset(text, 'l', ENTITY_MAX_TEXT);
    draw_hint(fixture, text, 6, &(KeyNames){0});
    const Easel *easel = *fixture;
    int left = EASEL_WIDTH;
    int right = 0;
    // Above the room, nothing is bright but the first of several lines.
    for (int y = 0; y < EASEL_HEIGHT / 2 - 42; y++) {
        for (int x = 0; x < EASEL_WIDTH; x++) {
            if (easel->pixels[y][x][0] > 150) {
                left = int_min(left, x);
                right = int_max(right, x);
            }
        }
    }
    assert_in_range(left, 5, 30);
    assert_in_range(right, 120, 250);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sentrys_view_is_red_and_stops_at_a_door),
        cmocka_unit_test(a_sentry_shows_its_line_of_fire_and_then_its_bullet),
        cmocka_unit_test(a_door_shows_one_badge_burning_for_each_lamp_that_does),
        cmocka_unit_test(a_platform_is_drawn_between_its_last_two_places),
        cmocka_unit_test(a_platform_neither_shakes_during_a_death_nor_slides_at_the_return),
        cmocka_unit_test(a_type_with_no_drawable_shows_as_a_marker),
        cmocka_unit_test(a_hint_shows_only_within_its_radius),
        cmocka_unit_test(a_hint_is_whole_right_up_to_its_radius),
        cmocka_unit_test(a_hint_fades_in_by_time_and_leaves_at_the_goal),
        cmocka_unit_test(a_hint_names_the_keys_that_it_is_given),
        cmocka_unit_test(a_hint_wraps_even_one_long_word_and_stays_on_the_screen),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
