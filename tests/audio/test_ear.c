// Which sounds a game asks for.
#include "audio/ear.h"
#include "game/changes.h"
#include "support/scene.h"
#include "support/test.h"

#define HALL ROWS("#..............#", "#@.............#", "################")

/// What a fresh ear makes of `count` events of one kind, the nearest `x` tiles to the right.
static Cues hear_events(Game *game, EventKind kind, double x, int count)
{
    Ear ear = ear_create(game);
    game->events.count = 0;
    for (int i = count - 1; i >= 0; i--) {
        game_report(game, kind, vec2_add(game->player.body.position, vec2(x, i)));
    }
    return ear_listen(&ear, game);
}

/// Holds `buttons`, and returns how often `sound` starts.
static int count_starts(Ear *ear, Game *game, Buttons buttons, int ticks, Sound sound)
{
    int starts = 0;
    for (int i = 0; i < ticks; i++) {
        scene_hold(game, buttons, 1);
        starts += ear_listen(ear, game).sounds[sound].gain > 0;
    }
    return starts;
}

/// Holds `buttons`, and returns for how many ticks the music's layer is wanted.
static int count_danger(Ear *ear, Game *game, Buttons buttons, int ticks)
{
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        scene_hold(game, buttons, 1);
        count += ear_listen(ear, game).ambience.is_in_danger;
    }
    return count;
}

static double loop_gain(Ear *ear, const Game *game, LoopKind kind)
{
    return ear_listen(ear, game).ambience.gains[kind];
}

/// What a fresh ear makes of a shot in a level, which it then releases.
static Cues hear_shot(Level level, double aim)
{
    Game *game = scene_begin_level(level);
    Ear ear = ear_create(game);
    scene_shoot(game, aim);
    const Cues cues = ear_listen(&ear, game);
    assert_true(cues.sounds[SOUND_SHOT].gain > 0);
    scene_end(game);
    return cues;
}

TEST(every_event_has_a_sound_of_its_own)
{
    Game *game = scene_begin(HALL);
    bool is_taken[SOUND_COUNT] = {0};
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const Cues cues = hear_events(game, kind, 0, 1);
        int heard = 0;
        for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
            if (cues.sounds[sound].gain > 0) {
                assert_false(is_taken[sound]);
                is_taken[sound] = true;
                heard++;
            }
        }
        assert_int_equal(heard, 1);
    }
    scene_end(game);
}

TEST(sounds_are_placed_and_a_crowd_is_no_louder_than_its_nearest)
{
    Game *game = scene_begin(HALL);
    const Cue here = hear_events(game, EVENT_BREAK, 0, 1).sounds[SOUND_BREAK];
    const Cue left = hear_events(game, EVENT_BREAK, -10, 1).sounds[SOUND_BREAK];
    const Cue right = hear_events(game, EVENT_BREAK, 10, 100).sounds[SOUND_BREAK];
    assert_true(here.gain == 1 && here.pan == 0);
    assert_true(left.gain > 0.3 && left.gain < 0.8 && left.pan < -0.3);
    assert_true(right.gain == left.gain && right.pan == -left.pan);
    assert_true(hear_events(game, EVENT_BREAK, 40, 1).sounds[SOUND_BREAK].gain == 0);
    assert_true(hear_events(game, EVENT_DOOR, 400, 1).sounds[SOUND_DOOR].gain > 0.3);
    scene_end(game);
}

TEST(a_sound_asked_for_every_tick_rests_softens_and_changes_take)
{
    Game *game = scene_begin(HALL);
    Ear ear = ear_create(game);
    game_report(game, EVENT_FIRE, game->player.body.position);
    Cue last = ear_listen(&ear, game).sounds[SOUND_FIRE];
    int starts = 0;
    for (int i = 0; i < 600; i++) {
        const Cue cue = ear_listen(&ear, game).sounds[SOUND_FIRE];
        if (cue.gain > 0) {
            assert_true(cue.gain < 0.7);
            assert_in_range(cue.take, 0, SOUNDS[SOUND_FIRE].takes - 1);
            assert_int_not_equal(cue.take, last.take);
            last = cue;
            starts++;
        }
    }
    assert_int_equal(starts, 100);
    scene_end(game);
}

TEST(feet_are_heard_only_while_they_cover_ground)
{
    Game *game = scene_begin(HALL);
    Ear ear = ear_create(game);
    assert_int_equal(count_starts(&ear, game, 0, 60, SOUND_STEP), 0);
    assert_in_range(count_starts(&ear, game, BUTTON_RIGHT, 120, SOUND_STEP), 6, 8);
    assert_int_equal(count_starts(&ear, game, BUTTON_RIGHT, 60, SOUND_STEP), 0);
    scene_end(game);
}

TEST(a_slide_lasts_from_the_wall_to_the_floor)
{
    Game *game = scene_begin(ROWS("#@.", "#..", "#..", "#..", "###"));
    Ear ear = ear_create(game);
    scene_hold(game, BUTTON_LEFT, 30);
    assert_true(loop_gain(&ear, game, LOOP_SLIDE) > 0);
    scene_hold(game, BUTTON_LEFT, 120);
    assert_false(loop_gain(&ear, game, LOOP_SLIDE) > 0);
    scene_end(game);
}

TEST(the_lantern_tells_its_aim_and_its_spread)
{
    Game *game = scene_begin(HALL);
    Ear ear = ear_create(game);
    assert_int_equal(count_starts(&ear, game, BUTTON_SKILL, 30, SOUND_AIM), 1);
    assert_true(loop_gain(&ear, game, LOOP_HUM) > 0);
    assert_int_equal(count_starts(&ear, game, 0, 10, SOUND_SHOT), 1);
    assert_false(loop_gain(&ear, game, LOOP_HUM) > 0);

    assert_int_equal(count_starts(&ear, game, BUTTON_NARROW, 200, SOUND_SPREAD), 5);
    scene_hold(game, BUTTON_SKILL, 1);
    assert_int_equal(count_starts(&ear, game, 0, 10, SOUND_SHOT_NARROW), 1);
    assert_int_equal(count_starts(&ear, game, BUTTON_WIDEN, 200, SOUND_SPREAD), 10);
    scene_hold(game, BUTTON_SKILL, 1);
    assert_int_equal(count_starts(&ear, game, 0, 10, SOUND_SHOT_WIDE), 1);
    scene_end(game);
}

TEST(more_rock_is_deeper_or_louder)
{
    const int masses[] = {1, 5, 6, 29, 30, 120};
    const Sound loose[] = {SOUND_STONE_LOOSE, SOUND_ROCK_LOOSE, SOUND_CRAG_LOOSE};
    const Sound land[] = {SOUND_STONE_LAND, SOUND_ROCK_LAND, SOUND_CRAG_LAND};
    Game *game = scene_begin(HALL);
    const Vec2 here = game->player.body.position;
    for (int i = 0; i < COUNT_OF(masses); i++) {
        Ear ear = ear_create(game);
        game->events.count = 0;
        events_add(&game->events, (Event){EVENT_ROCK_LOOSE, here, .mass = masses[i]});
        events_add(&game->events, (Event){EVENT_ROCK_LAND, here, .mass = masses[i]});
        const Cues cues = ear_listen(&ear, game);
        assert_near(cues.sounds[loose[i / 2]].gain, i % 2 == 0 ? 0.65 : 1, 1e-9);
        assert_near(cues.sounds[land[i / 2]].gain, i % 2 == 0 ? 0.65 : 1, 1e-9);
    }
    scene_end(game);
}

TEST(a_shot_tells_of_the_mirrors_and_glass_that_it_meets)
{
    const struct {
        const char *row;
        bool glance, glances, glass;
    } cases[] = {{"#.@..#..", false, false, false}, {"#.@..m..", true, false, false},
                 {"#m@m....", false, true, false},  {"#.@.=...", false, false, true},
                 {"#.@.#=m.", false, false, false}, {"#=@m....", true, false, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Cues cues = hear_shot(scene_level(ROWS(cases[i].row)), 0);
        assert_int_equal(cues.sounds[SOUND_GLANCE].gain > 0, cases[i].glance);
        assert_int_equal(cues.sounds[SOUND_GLANCES].gain > 0, cases[i].glances);
        assert_int_equal(cues.sounds[SOUND_GLASS].gain > 0, cases[i].glass);
    }
    assert_true(hear_shot(scene_level(ROWS("m...@..")), 180).sounds[SOUND_GLANCE].pan < 0);
}

TEST(a_beacon_hums_when_near_and_its_lamp_sounds_unlike_a_shot_one)
{
    Level level = scene_level(ROWS(".......................", "@......................"));
    scene_add(&level, &ENTITY_BEACON, 22, 0)[BEACON_AIM] = 180;
    scene_add(&level, &ENTITY_LAMP, 10, 0);
    Game *game = scene_begin_level(level);
    Ear ear = ear_create(game);
    assert_int_equal(count_starts(&ear, game, 0, 300, SOUND_LAMP_SUNLIT), 1);
    assert_true(loop_gain(&ear, game, LOOP_BEACON) == 0);
    scene_hold(game, BUTTON_RIGHT, 70);
    assert_near(loop_gain(&ear, game, LOOP_BEACON), 0.45, 0.2);
    scene_hold(game, BUTTON_RIGHT, 90);
    assert_true(loop_gain(&ear, game, LOOP_BEACON) > 0.85);
    scene_end(game);

    level = scene_level(HALL);
    scene_add(&level, &ENTITY_LAMP, 4, 1);
    const Cues cues = hear_shot(level, 0);
    assert_true(cues.sounds[SOUND_LAMP].gain > 0 && cues.sounds[SOUND_LAMP_SUNLIT].gain == 0);
}

TEST(a_sentry_is_a_danger_from_its_warning_until_the_player_dies)
{
    Level level = scene_level(HALL);
    double *settings = scene_add(&level, &ENTITY_SENTRY, 14, 1);
    settings[SENTRY_AIM] = 180;
    settings[SENTRY_RANGE] = 9;
    Game *game = scene_begin_level(level);
    Ear ear = ear_create(game);
    assert_int_equal(count_danger(&ear, game, 0, 120), 0);
    assert_true(scene_hold_until(game, BUTTON_RIGHT, EVENT_ALERT) > 0);
    assert_int_equal(count_danger(&ear, game, 0, 40), 40);
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > 0);
    assert_int_equal(count_danger(&ear, game, 0, 120), 0);
    scene_end(game);
}

TEST(a_bullet_is_a_danger_while_it_is_near_and_for_two_seconds_more)
{
    Game *game = scene_begin(HALL);
    Ear ear = ear_create(game);
    bullets_fire(game, vec2(12, 0.5), vec2(10, 0));
    assert_int_equal(count_danger(&ear, game, 0, 60), 0);
    bullets_fire(game, vec2(2.5, 0.5), vec2(10, 0));
    assert_in_range(count_danger(&ear, game, 0, 300), 145, 150);
    scene_end(game);
}

TEST(a_swelling_pod_is_a_danger_only_near_its_burst)
{
    for (int radius = 1; radius <= 3; radius += 2) {
        Level level = scene_level(HALL);
        scene_add(&level, &ENTITY_POD, 6, 1)[POD_RADIUS] = radius;
        Game *game = scene_begin_level(level);
        Ear ear = ear_create(game);
        assert_int_equal(count_danger(&ear, game, 0, 10), 0);
        scene_shoot(game, 0);
        assert_int_equal(game_count_events(game, EVENT_SWELL), 1);
        assert_int_equal(count_danger(&ear, game, 0, 60), radius == 3 ? 60 : 0);
        scene_end(game);
    }
}

TEST(loose_rock_is_a_danger_only_when_near)
{
    const char *const floors[] = {".....@....", "@........."};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        Game *game = scene_begin(
            ROWS("#######%##", ".......%..", ".......%..", "..........", "..........", floors[i]));
        Ear ear = ear_create(game);
        ARRAY_PUSH(game->cracks, (Crack){{7, 1}, {0, 0}});
        breakage_apply(game);
        assert_int_equal(game->slabs.count, 1);
        assert_int_equal(count_danger(&ear, game, 0, 90) > 0, i == 0);
        scene_end(game);
    }
}

static Level eye_hall(void)
{
    Level level = scene_level(ROWS("...............", "...............", "...............",
                                   "...............", "...............", "@.............."));
    scene_add(&level, &ENTITY_EYE, 7, 2)[EYE_LIVES] = 2;
    return level;
}

TEST(the_eye_wakes_and_its_stare_is_a_danger_that_grows)
{
    Game *game = scene_begin_level(eye_hall());
    Ear ear = ear_create(game);
    assert_int_equal(count_danger(&ear, game, 0, EYE_WAKE_TICKS - 1), 0);
    assert_int_equal(count_starts(&ear, game, 0, 1, SOUND_EYE_WAKE), 1);
    assert_true(scene_hold_until(game, 0, EVENT_ALERT) > 0);
    const Cues cues = ear_listen(&ear, game);
    assert_true(cues.sounds[SOUND_EYE_STARE].gain > 0 && cues.sounds[SOUND_ALERT].gain == 0);
    assert_true(cues.ambience.is_in_danger && cues.ambience.gains[LOOP_GAZE] < 0.1);
    assert_int_equal(count_starts(&ear, game, 0, 25, SOUND_EYE_WAKE), 0);
    assert_true(loop_gain(&ear, game, LOOP_GAZE) > 0.8);
    assert_true(scene_hold_until(game, 0, EVENT_DEATH) > 0);
    assert_true(loop_gain(&ear, game, LOOP_GAZE) == 0);
    scene_end(game);
}

TEST(the_last_wound_puts_the_eye_out_and_brings_the_dawn)
{
    Level level = eye_hall();
    scene_add(&level, &ENTITY_BEACON, 0, 2)[BEACON_AIM] = 0;
    scene_add(&level, &ENTITY_BEACON, 14, 2)[BEACON_AIM] = 180;
    Game *game = scene_begin_level(level);
    Ear ear = ear_create(game);
    assert_int_equal(count_starts(&ear, game, 0, EYE_SCORCH_TICKS - 5, SOUND_EYE_SCORCH), 1);
    assert_int_equal(count_starts(&ear, game, 0, 10, SOUND_EYE_WOUND), 1);
    assert_int_equal(ear_choose_music(game), LOOP_EYE);
    assert_int_equal(count_starts(&ear, game, 0, EYE_SCORCH_TICKS, SOUND_EYE_OUT), 1);
    assert_int_equal(ear_choose_music(game), LOOP_DAWN);
    assert_int_equal(count_starts(&ear, game, 0, 2 * EYE_WINCE_TICKS, SOUND_EYE_WAKE), 0);
    scene_end(game);
}

TEST(a_room_with_no_eye_has_its_chapters_music)
{
    for (int chapter = 1; chapter <= LEVEL_CHAPTERS; chapter++) {
        Level level = scene_level(HALL);
        level.chapter = chapter;
        Game *game = scene_begin_level(level);
        assert_int_equal(ear_choose_music(game), LOOP_CHAPTER + chapter - 1);
        scene_end(game);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(every_event_has_a_sound_of_its_own),
        cmocka_unit_test(sounds_are_placed_and_a_crowd_is_no_louder_than_its_nearest),
        cmocka_unit_test(a_sound_asked_for_every_tick_rests_softens_and_changes_take),
        cmocka_unit_test(feet_are_heard_only_while_they_cover_ground),
        cmocka_unit_test(a_slide_lasts_from_the_wall_to_the_floor),
        cmocka_unit_test(the_lantern_tells_its_aim_and_its_spread),
        cmocka_unit_test(more_rock_is_deeper_or_louder),
        cmocka_unit_test(a_shot_tells_of_the_mirrors_and_glass_that_it_meets),
        cmocka_unit_test(a_beacon_hums_when_near_and_its_lamp_sounds_unlike_a_shot_one),
        cmocka_unit_test(a_sentry_is_a_danger_from_its_warning_until_the_player_dies),
        cmocka_unit_test(a_bullet_is_a_danger_while_it_is_near_and_for_two_seconds_more),
        cmocka_unit_test(a_swelling_pod_is_a_danger_only_near_its_burst),
        cmocka_unit_test(loose_rock_is_a_danger_only_when_near),
        cmocka_unit_test(the_eye_wakes_and_its_stare_is_a_danger_that_grows),
        cmocka_unit_test(the_last_wound_puts_the_eye_out_and_brings_the_dawn),
        cmocka_unit_test(a_room_with_no_eye_has_its_chapters_music));
}
