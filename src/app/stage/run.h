// One go at one level, played or watched. It knows nothing of windows, devices or time.
#pragma once

#include "game/replay.h"

typedef enum RunState {
    RUN_GOING,
    RUN_WON,
    RUN_ENDED,    ///< The watched replay ran out before the goal.
    RUN_DIVERGED, ///< The watched replay no longer plays as it was recorded.
} RunState;

typedef struct Run {
    Game *game;
    Playback playback; ///< Its replay is NULL unless the run is watched.
    Replay *recording; ///< Or NULL.
    RunState state;
    Input last_input; ///< All zeroes if the run is watched.
} Run;

/// Starts `level`. Its inputs come from `watched`, or else from run_step, and are then added to
/// `recording`. Either may be NULL, and all three must outlive the run.
Run run_begin(const Level *level, const Replay *watched, Replay *recording);
void run_destroy(Run *run);

/// Advances one tick, with `input` unless the run is watched. Returns false if the game stood
/// still, as it does after a replay has ended or diverged.
bool run_step(Run *run, Input input);

/// Gives the last tick another aim, also in the recording. Returns false, having done nothing, if
/// that tick cannot take one: see lantern_can_amend_aim.
bool run_amend_aim(Run *run, double aim);

static inline bool run_is_watched(const Run *run)
{
    return run->playback.replay != NULL;
}
