// Drops each press that a winning route does not need, and each short break in a hold.
#pragma once

#include "solver/trial.h"

/// All zeroes is none.
typedef struct Prune {
    Route route;
    Moment known; ///< The route at `tick`.
    int tick;
} Prune;

/// Begins on the route of `best`, which leads from `start` to a win.
Prune prune_begin(Trial *trial, const Moment *start, const Moment *best);
void prune_end(Prune *prune, Trial *trial);

/// Works on one tick, and replaces `best` with any cheaper win. Returns false after the last.
bool prune_step(Prune *prune, Trial *trial, Moment *best);
