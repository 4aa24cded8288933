// Searches keyboard inputs, through the real step, for a way to the goal. It may find one, but it
// never proves that there is none. It reads no clock: the caller advances it in slices, and the
// result does not depend on their size. search.h tells how it works.
#pragma once

#include "game/replay.h"

/// What a route must keep to, besides never dying.
typedef struct SolverRules {
    Buttons banned;
    bool taps_only;    ///< It never holds the skill for long enough to aim.
    bool needs_embers; ///< It must take every ember.
    /// If given, it is asked after each tick. Once it has said yes nothing more is played, so that
    /// even a crowded room cannot make a search overrun.
    bool (*is_out_of_time)(const void *clock);
    const void *clock;
} SolverRules;

typedef struct Solver Solver;

typedef enum SolverStatus {
    SOLVER_SEARCHING, ///< This may go on for ever: it never learns that there is no way.
    SOLVER_TIDYING,   ///< It has a winning route, and is making it simpler.
    SOLVER_DONE,
} SolverStatus;

typedef struct SolverProgress {
    SolverStatus status;
    int64_t work;    ///< About the number of ticks simulated.
    Vec2 nearest;    ///< Where the route so far ends.
    double distance; ///< From there to the nearest goal, in a straight line.
} SolverProgress;

bool solver_level_has_goal(const Level *level);

/// Begins a search from a copy of `game`, whose level must have a goal and outlive the solver.
Solver *solver_create(const Game *game, SolverRules rules);
void solver_destroy(Solver *solver);

/// Does about `work` more, or less if the status changes. Ten thousand takes some milliseconds.
SolverStatus solver_advance(Solver *solver, int work);

SolverProgress solver_progress(const Solver *solver);

/// Appends the winning route to `replay` or, while searching, the one that came nearest.
/// Returns false if it does not fit.
bool solver_append_route(const Solver *solver, Replay *replay);

/// Makes a search do without `need`, to learn whether a room needs it. This changes `rules`, or
/// else `level`, which no game may be using. A route that is found in a changed level need not win
/// the real one.
void without_apply(Need need, SolverRules *rules, Level *level);

// The test of slack tells how forgiving a winning replay is. It moves each press and release in
// turn, earlier and later, and looks for a way to win all the same. It too is advanced in slices.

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
