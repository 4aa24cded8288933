// The frame rate and slow motion decide when a tick runs, and never what it does.
#include "app/stage.h"
#include "base/scalar.h"
#include "support/random_map.h"
#include "support/random_replay.h"
#include "support/test.h"

enum {
    TICKS = 1200,
};

/// A replay as it plays with no clock.
typedef struct Reference {
    Hash hashes[TICKS + 1];    ///< After each tick.
    double seconds[TICKS + 1]; ///< When each tick is due.
} Reference;

static Reference play_without_clock(const Level *level, const Replay *replay)
{
    Reference reference = {0};
    Game *game = game_create(level, replay_edition(replay));
    Playback playback = {.replay = replay};
    for (int tick = 1; tick <= TICKS; tick++) {
        reference.seconds[tick] =
            reference.seconds[tick - 1] + game_tick_duration(game) + stage_hit_stop(&game->events);
        assert_int_equal(replay_step(&playback, game), PLAYBACK_STEPPED);
        reference.hashes[tick] = game_hash(game);
    }
    game_destroy(game);
    return reference;
}

static void watch_at(int rate, const Level *level, const Replay *replay, const Reference *reference)
{
    const double frame = 1.0 / rate;
    Stage stage = stage_begin((StageSetup){.level = level, .watched = replay});
    int tick = 0;
    while (stage.run.state == RUN_GOING) {
        stage_add_time(&stage, frame, 1);
        while (stage_take_tick(&stage) && stage_step(&stage, (Input){0})) {
            assert_in_range(++tick, 1, TICKS);
            assert_int_equal(game_hash(stage.run.game), reference->hashes[tick]);
            // It runs in the first frame after it is due.
            assert_near(stage.seconds - reference->seconds[tick], frame / 2, frame / 2 + 1e-9);
        }
    }
    assert_int_equal(tick, TICKS);
    stage_destroy(&stage);
}

TEST(a_replay_gives_the_same_hashes_at_30_60_and_144_frames_a_second)
{
    const int rates[] = {30, 60, 144};
    Random random = {.seed = 1};
    for (int map = 0; map < 8; map++) {
        Level level = random_level(&random, 32, 18, GLYPHS_ALL_SHAPES "-^*", 0.15);
        Replay replay = random_replay(&random, TICKS);
        const Reference reference = play_without_clock(&level, &replay);
        // Slow motion must have had its part.
        assert_true(reference.seconds[TICKS] > 1.1 * TICKS * TICK_SECONDS);
        for (int i = 0; i < COUNT_OF(rates); i++) {
            watch_at(rates[i], &level, &replay, &reference);
        }
        replay_destroy(&replay);
        level_destroy(&level);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(a_replay_gives_the_same_hashes_at_30_60_and_144_frames_a_second));
}
