// Which sounds a game asks for.
#include "audio/ear.h"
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
    assert_true(ear_listen(&ear, game).is_sliding);
    scene_hold(game, BUTTON_LEFT, 120);
    assert_false(ear_listen(&ear, game).is_sliding);
    scene_end(game);
}

TEST(the_lantern_tells_its_aim_and_its_spread)
{
    Game *game = scene_begin(HALL);
    Ear ear = ear_create(game);
    assert_int_equal(count_starts(&ear, game, BUTTON_SKILL, 30, SOUND_AIM), 1);
    assert_true(ear_listen(&ear, game).is_slowed);
    assert_int_equal(count_starts(&ear, game, 0, 10, SOUND_SHOT), 1);
    assert_false(ear_listen(&ear, game).is_slowed);

    assert_int_equal(count_starts(&ear, game, BUTTON_NARROW, 200, SOUND_SPREAD), 5);
    scene_hold(game, BUTTON_SKILL, 1);
    assert_int_equal(count_starts(&ear, game, 0, 10, SOUND_SHOT_NARROW), 1);
    assert_int_equal(count_starts(&ear, game, BUTTON_WIDEN, 200, SOUND_SPREAD), 10);
    scene_hold(game, BUTTON_SKILL, 1);
    assert_int_equal(count_starts(&ear, game, 0, 10, SOUND_SHOT_WIDE), 1);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(every_event_has_a_sound_of_its_own),
                     cmocka_unit_test(sounds_are_placed_and_a_crowd_is_no_louder_than_its_nearest),
                     cmocka_unit_test(a_sound_asked_for_every_tick_rests_softens_and_changes_take),
                     cmocka_unit_test(feet_are_heard_only_while_they_cover_ground),
                     cmocka_unit_test(a_slide_lasts_from_the_wall_to_the_floor),
                     cmocka_unit_test(the_lantern_tells_its_aim_and_its_spread));
}
