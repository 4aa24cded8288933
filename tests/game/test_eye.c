// The Eye: its gaze, its bite and its wounds.
#include "support/scene.h"
#include "support/test.h"

enum {
    EYE, ///< Its index among the entities of each scene.
    WARN_TICKS = TICKS_PER_SECOND / 2,
};

/// The Eye hangs at (12, 2), and looks straight down at first.
static Level hall(const char *floor)
{
    Level level = scene_level(ROWS(".........................", //
                                   ".........................", //
                                   ".........................", //
                                   ".........................", //
                                   ".........................", //
                                   ".........................", //
                                   floor));
    scene_add(&level, &ENTITY_EYE, 12, 2);
    return level;
}

static const Eye *eye_of(const Game *game)
{
    return &game->entities.items[EYE].eye;
}

static void add_beam(Level *level, Cell cell, double aim)
{
    double *settings = scene_add(level, &ENTITY_BEACON, cell.x, cell.y);
    settings[BEACON_AIM] = aim;
    settings[BEACON_SPREAD] = 1;
}

static void add_door(Level *level, int x, int group)
{
    double *settings = scene_add(level, &ENTITY_DOOR, x, 6);
    settings[DOOR_GROUP] = group;
    settings[DOOR_HEIGHT] = 1;
}

TEST(it_wakes_finds_the_player_and_kills_after_its_warning)
{
    Game *game = scene_begin_level(hall("@........................"));
    assert_true(scene_hold_until(game, 0, EVENT_ALERT) >= EYE_WAKE_TICKS);
    assert_int_equal(scene_hold_until(game, 0, EVENT_DEATH), WARN_TICKS - 1);
    scene_hold_until(game, 0, EVENT_RESPAWN);
    assert_false(eye_gazes(eye_of(game), game->level->entities.items));
    scene_end(game);
}

TEST(it_eats_brittle_cover_but_not_hard_and_sees_through_glass)
{
    const struct {
        const char *floor;
        int broken, deaths;
    } cases[] = {{"..........@%.............", 1, 1},
                 {"......@&.................", 0, 0},
                 {"......@=.................", 0, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = hall(cases[i].floor);
        const int x = (int)(strchr(cases[i].floor, '@') - cases[i].floor);
        // It grows into a wall and a roof.
        const Tile cover = *level_tile(&level, (Cell){x + 1, 6});
        *level_tile(&level, (Cell){x + 1, 5}) = *level_tile(&level, (Cell){x, 5}) = cover;
        Game *game = scene_begin_level(level);
        const int breaks = scene_hold_until(game, 0, EVENT_BREAK) > 0;
        assert_int_equal(breaks, cases[i].broken);
        scene_hold(game, 0, 3 * TICKS_PER_SECOND);
        assert_int_equal(game->deaths > 0, cases[i].deaths);
        scene_end(game);
    }
}

TEST(its_body_kills_even_while_it_is_shut)
{
    Level level = hall("............@............");
    level.entities.items[EYE].cell.y = 3;
    Game *game = scene_begin_level(level);
    assert_in_range(scene_hold_until(game, BUTTON_JUMP, EVENT_DEATH), 1, 10);
    scene_end(game);
}

TEST(shots_and_bursts_do_nothing_to_it)
{
    Level level = hall(".......@.................");
    scene_add(&level, &ENTITY_POD, 12, 1)[POD_RADIUS] = 2;
    level.tuning.range = 9;
    Game *game = scene_begin_level(level);
    scene_shoot(game, 315);
    assert_true(scene_hold_until(game, 0, EVENT_BURST) > 0);
    assert_int_equal(scene_hold_until(game, 0, EVENT_WOUND), 0);
    assert_true(game->deaths > 0);
    scene_end(game);
}

TEST(each_wound_takes_one_more_beacon_and_opens_the_next_doors)
{
    const Cell beacons[] = {{0, 2}, {24, 2}, {12, 6}};
    const double aims[] = {0, 180, 270};
    for (int count = 1; count <= COUNT_OF(beacons); count++) {
        Level level = hall("@........................");
        for (int group = 1; group <= 3; group++) {
            add_door(&level, 16 + 2 * group, group);
        }
        for (int i = 0; i < count; i++) {
            add_beam(&level, beacons[i], aims[i]);
        }
        Game *game = scene_begin_level(level);
        scene_hold(game, 0, 3 * EYE_SCORCH_TICKS + 5);
        assert_int_equal(eye_of(game)->wounds, count);
        for (int group = 1; group <= 3; group++) {
            assert_int_equal(game->entities.items[group].door.is_unlocked, group <= count);
        }
        scene_hold(game, 0, EYE_WINCE_TICKS);
        assert_near(eye_daylight(game), count == 3, 0);
        scene_hold(game, 0, 3 * TICKS_PER_SECOND);
        assert_int_equal(game->deaths > 0, count < 3);
        scene_end(game);
    }
}

TEST(a_beam_that_only_passes_does_not_wound_it)
{
    Level level = hall("@........................");
    add_beam(&level, (Cell){24, 2}, 180);
    level.entities.items[1].settings[BEACON_SWEEP] = 60;
    level.entities.items[1].settings[BEACON_PERIOD] = 2;
    Game *game = scene_begin_level(level);
    bool is_scorched = false;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        scene_hold(game, 0, 1);
        is_scorched = is_scorched || eye_of(game)->scorch_ticks > 0;
        assert_int_equal(eye_of(game)->wounds, 0);
    }
    assert_true(is_scorched);
    scene_end(game);
}

TEST(a_checkpoint_keeps_the_wounds_made_before_it)
{
    for (int checks_in = 0; checks_in < 2; checks_in++) {
        Level level = hall("@.!......................");
        add_beam(&level, (Cell){24, 2}, 180);
        Game *game = scene_begin_level(level);
        assert_int_equal(scene_hold_until(game, 0, EVENT_WOUND), EYE_SCORCH_TICKS);
        scene_hold(game, checks_in ? BUTTON_RIGHT : 0, 20);
        scene_hold(game, BUTTON_RETRY, 1);
        assert_true(scene_hold_until(game, 0, EVENT_RESPAWN) > 0);
        assert_int_equal(eye_of(game)->wounds, checks_in);
        scene_end(game);
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(it_wakes_finds_the_player_and_kills_after_its_warning),
                     cmocka_unit_test(it_eats_brittle_cover_but_not_hard_and_sees_through_glass),
                     cmocka_unit_test(its_body_kills_even_while_it_is_shut),
                     cmocka_unit_test(shots_and_bursts_do_nothing_to_it),
                     cmocka_unit_test(each_wound_takes_one_more_beacon_and_opens_the_next_doors),
                     cmocka_unit_test(a_beam_that_only_passes_does_not_wound_it),
                     cmocka_unit_test(a_checkpoint_keeps_the_wounds_made_before_it));
}
