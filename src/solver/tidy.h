// Makes a winning route shorter and plainer. A pass goes along the route from mark to mark, and
// from the few cheapest moments that have reached each, tries to reach later ones more cheaply.
#pragma once

#include "solver/track.h"

enum {
    STATION_MOMENTS = 6,
};

/// The moments that have reached one mark.
typedef struct Station {
    Moment moments[STATION_MOMENTS];
    int known_effort; ///< What the track took to get here.
} Station;

/// One pass. All zeroes is none.
typedef struct Tidy {
    Track track;
    Station *stations; ///< One for each mark. Only those ahead of `mark` hold anything.
    Moment known;      ///< The track itself, at `mark`.
    int mark;
    int saving; ///< The most effort saved on arriving well ahead of `mark`, since it was reached.
} Tidy;

/// Begins a pass over the route of `best`, which leads from `start` to a win.
Tidy tidy_begin(Trial *trial, const Moment *start, const Moment *best);
void tidy_end(Tidy *tidy, Trial *trial);

/// Works on one mark, and replaces `best` with any cheaper win. Returns false after the last.
bool tidy_step(Tidy *tidy, Trial *trial, Moment *best);
