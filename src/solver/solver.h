// Searches keyboard inputs, through the real step, for a way to the goal. It reads no clock: the
// caller advances it in slices, and the result does not depend on their size.
#pragma once

#include "solver/track.h"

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

/// Offers a route that wins from somewhere like the start. It must outlive the solver.
void solver_hint(Solver *solver, const Track *track);

/// Does about `work` more, or less if the status changes. Ten thousand takes some milliseconds.
SolverStatus solver_advance(Solver *solver, int work);

SolverProgress solver_progress(const Solver *solver);

/// Appends the winning route to `replay` or, while searching, the one that came nearest.
/// Returns false if it does not fit.
bool solver_append_route(const Solver *solver, Replay *replay);
