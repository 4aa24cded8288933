#include "game/replay.h"

#include <assert.h>
#include <stdlib.h>

enum {
    RESERVED_TICKS = 10 * 60 * TICKS_PER_SECOND,
};

Replay replay_begin(const Game *game)
{
    Replay replay = {.rules = game->edition->number,
                     .has_level_hash = true,
                     .level_hash = level_hash(game->level, game->edition)};
    ARRAY_RESERVE(replay.runs, RESERVED_TICKS);
    ARRAY_RESERVE(replay.checks, RESERVED_TICKS);
    return replay;
}

void replay_destroy(Replay *replay)
{
    free(replay->runs.items);
    free(replay->checks.items);
    *replay = (Replay){0};
}

const Edition *replay_edition(const Replay *replay)
{
    return edition_numbered(int_max(replay->rules, 1));
}

bool replay_is_of_other_level(const Replay *replay, const Level *level)
{
    return replay->has_level_hash &&
           replay->level_hash != level_hash(level, replay_edition(replay));
}

static bool is_same_input(Input a, Input b)
{
    return a.held == b.held && a.invincible == b.invincible && a.has_aim == b.has_aim &&
           (!a.has_aim || a.aim == b.aim);
}

bool replay_append(Replay *replay, Input input, int ticks)
{
    if (ticks > REPLAY_MAX_TICKS - replay->tick_count) {
        return false;
    }
    replay->tick_count += ticks;
    const int last = replay->runs.count - 1;
    if (last >= 0 && is_same_input(replay->runs.items[last].input, input)) {
        replay->runs.items[last].ticks += ticks;
    } else if (ticks > 0) {
        ARRAY_PUSH(replay->runs, (ReplayRun){ticks, input});
    }
    return true;
}

bool replay_record(Replay *replay, Game *game, Input input)
{
    game_step(game, input);
    if (!replay_append(replay, input, 1)) {
        return false;
    }
    ARRAY_PUSH(replay->checks, (uint16_t)game_hash(game));
    return true;
}

Replay replay_record_again(Game *game, const Replay *replay, int ticks)
{
    Replay recording = replay_begin(game);
    for (int i = 0; i < replay->runs.count; i++) {
        const ReplayRun *run = &replay->runs.items[i];
        for (int tick = 0; tick < run->ticks && recording.tick_count < ticks; tick++) {
            replay_record(&recording, game, run->input);
        }
    }
    return recording;
}

void replay_amend_aim(Replay *replay, Game *game, double aim)
{
    lantern_amend_aim(game, aim);
    if (replay->tick_count == REPLAY_MAX_TICKS) {
        return; // Its last tick may be long past.
    }
    assert(replay->tick_count > 0 && replay->checks.count == replay->tick_count);
    ReplayRun *last = &replay->runs.items[replay->runs.count - 1];
    Input input = last->input;
    assert(input.has_aim);
    input.aim = aim;
    last->ticks--;
    replay->runs.count -= last->ticks == 0;
    replay->tick_count--;
    replay_append(replay, input, 1);
    replay->checks.items[replay->checks.count - 1] = (uint16_t)game_hash(game);
}

PlaybackResult replay_step(Playback *playback, Game *game)
{
    const Replay *replay = playback->replay;
    if (playback->run == replay->runs.count || game->won) {
        return PLAYBACK_ENDED;
    }
    const ReplayRun *run = &replay->runs.items[playback->run];
    game_step(game, run->input);
    if (++playback->ticks_into_run == run->ticks) {
        playback->run++;
        playback->ticks_into_run = 0;
    }
    const int tick = playback->tick++;
    const bool differs =
        tick < replay->checks.count && replay->checks.items[tick] != (uint16_t)game_hash(game);
    return differs ? PLAYBACK_DIVERGED : PLAYBACK_STEPPED;
}
