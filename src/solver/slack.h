// Tests how forgiving a winning replay is: it moves each press and release in turn, earlier and
// later, and looks for a way to win all the same. Like the solver, it is advanced in slices.
#pragma once

#include "solver/solver.h"

/// A press or a release, and how it is mistimed.
typedef struct Slip {
    int tick;   ///< How many ticks are played before it, in the replay as given.
    int button; ///< An index into BUTTON_NAMES.
    bool is_press;
    int shift;     ///< Ticks later, or earlier if negative.
    Vec2 position; ///< Of the player, at `tick`.
} Slip;

typedef struct SlackProgress {
    int tried, total;
    const Slip *failures; ///< In order of tick. They last until the next advance.
    int failure_count;
} SlackProgress;

typedef struct Slack Slack;

/// `replay` must win `level`, which must outlive the test. `ticks` is at least 1.
Slack *slack_create(const Level *level, const Replay *replay, SolverRules rules, int ticks);
void slack_destroy(Slack *slack);

/// Does up to about `work` more. Returns false once every slip has been tried.
bool slack_advance(Slack *slack, int work);

SlackProgress slack_progress(const Slack *slack);
