// The solver's search for a way to the goal, as a line to draw and a run to watch.
#pragma once

#include "solver/solver.h"

typedef struct Trail {
    SolverProgress progress; ///< It wins unless the status is SOLVER_SEARCHING.
    ARRAY(Vec2) points;      ///< The player's centre at each tick.
    Replay replay;           ///< The inputs that lead along them.
} Trail;

/// Both take a trail that is all zeroes or in use.
void trail_copy(Trail *to, const Trail *from);
void trail_destroy(Trail *trail);

/// Read it freely.
typedef struct RouteSearch {
    Trail route; ///< The best so far.
    Level level;
    Solver *solver;
    int64_t traced_work; ///< These two are as they were when the route's points were filled.
    double traced_distance;
} RouteSearch;

/// Takes over `level`, which must have a goal.
RouteSearch *route_search_create(Level level);
void route_search_destroy(RouteSearch *search);

/// Does about `work` more: ten thousand takes some milliseconds. Returns false once it is done,
/// which it never is if there is no way.
bool route_search_advance(RouteSearch *search, int work);
