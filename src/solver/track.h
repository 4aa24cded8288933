// A known route, with where it was at each moment, so that a trial can join it and follow it.
#pragma once

#include "solver/trial.h"

enum {
    MARK_TICKS = 3, ///< Between one mark and the next.
    NO_MARK = -1,
};

/// As much of a game as decides whether the same buttons will do about the same.
typedef struct Mark {
    Hash world; ///< The lamps, doors, embers, sentries and pods.
    Hash fallen_rock;
    Vec2 position, velocity;
    Vec2 mover; ///< The centre of the nearest solid that is near, or zero.
    double spread;
    bool has_dash, has_recoil, is_aiming;
} Mark;

/// All zeroes is an empty track.
typedef struct Track {
    Route route;
    ARRAY(Mark) marks;
} Track;

void track_destroy(Track *track);

/// Adds one tick: `held` is about to be played on `game`.
void track_extend(Track *track, const Game *game, SolverRules rules, Buttons held);

/// The mark from `first` on that is most like the trial's present, favouring later ones.
/// Returns NO_MARK if none is much like it.
int track_match(const Track *track, const Trial *trial, int first);

/// Plays the track's buttons from one mark to the next, but for those in `left_out`. If `steers`,
/// it also corrects a drift to either side. Returns the next mark, or NO_MARK if the trial has
/// strayed.
int track_follow(const Track *track, Trial *trial, int mark, Buttons left_out, bool steers);
