// The Eye's room is the only one with checkpoints, and none of them can keep a lost cause.
#include "formats/map.h"
#include "formats/replay_file.h"
#include "game/changes.h"
#include "solver/solver.h"
#include "support/scene.h"
#include "support/test.h"

#define ROOM "19-the-eye.json"

enum {
    PHASES = 3,
    ENOUGH_WORK = 20000000,
};

static const Eye *eye_of(const Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_of_type(game, i, &ENTITY_EYE) != NULL) {
            return &game->entities.items[i].eye;
        }
    }
    fail_msg("there is no Eye");
    return NULL;
}

/// Plays the stored route until the start of `phase`, from 0, or to the goal if there is no such.
static Game *play_to_phase(int phase)
{
    Report report = {0};
    Level level;
    Replay replay;
    assert_true(map_load(&level, SOURCE_DIR "/maps/campaign/" ROOM, &report));
    assert_true(replay_file_load(&replay, SOURCE_DIR "/tests/replays/campaign/" ROOM, &report));
    Game *game = scene_begin_level(level);
    Playback playback = {.replay = &replay};
    for (int reached = 0; reached < phase && replay_step(&playback, game) == PLAYBACK_STEPPED;) {
        reached += game_count_events(game, EVENT_CHECKPOINT);
        assert_true(eye_daylight(game) == 0 || eye_of(game)->wounds == PHASES);
    }
    replay_destroy(&replay);
    return game;
}

TEST(the_dawn_comes_with_the_last_wound_and_is_full_at_the_goal)
{
    Game *game = play_to_phase(PHASES);
    assert_true(game->won);
    assert_near(eye_daylight(game), 1, 0);
    scene_end(game);
}

/// Takes away all that the Eye could ever eat from where it hangs.
static void eat_all_cover(Game *game)
{
    const EntitySpec *spec = game->level->entities.items;
    while (spec->type != &ENTITY_EYE) {
        spec++;
    }
    FanQuery query = eye_query(spec, 0);
    query.spread = 360;
    for (int broken = -1; broken != game->broken;) {
        broken = game->broken;
        light_clip(game, &game->sight, query);
        breakage_mark(game, &game->sight, STRENGTH_BRITTLE);
        breakage_apply(game);
    }
}

TEST(each_phase_starts_in_lasting_shadow_and_can_be_won_with_no_cover_left)
{
    for (int phase = 0; phase < PHASES; phase++) {
        Game *game = play_to_phase(phase);
        scene_hold(game, 0, 1);
        assert_true(scene_hold_until(game, BUTTON_RETRY, EVENT_RESPAWN) > 0);
        const int deaths = game->deaths;
        eat_all_cover(game);
        scene_hold(game, 0, 10 * TICKS_PER_SECOND);
        assert_int_equal(game->deaths, deaths);
        assert_int_equal(eye_of(game)->wounds, phase);

        Solver *solver = solver_create(game, (SolverRules){0});
        assert_int_not_equal(solver_advance(solver, ENOUGH_WORK), SOLVER_SEARCHING);
        solver_destroy(solver);
        scene_end(game);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(the_dawn_comes_with_the_last_wound_and_is_full_at_the_goal),
        cmocka_unit_test(each_phase_starts_in_lasting_shadow_and_can_be_won_with_no_cover_left));
}
