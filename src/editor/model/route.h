// Trying a map out: the copy of it that a play-test or the solver gets, so that editing can go on,
// and the solver's search for a way to the goal, as a line to draw and a run to watch.
#pragma once

#include "editor/model/document.h"
#include "solver/solver.h"

/// Returns a copy of the level that starts at `cell`, or at the nearest cell with room. If none is
/// near, it starts where the document does. Release it with level_destroy.
Level playtest_level(const Document *document, Cell cell);

typedef struct TracedRoute {
    SolverProgress progress; ///< It wins unless the status is SOLVER_SEARCHING.
    ARRAY(Vec2) points;      ///< The player's centre at each tick.
    Replay replay;           ///< The inputs that lead along them.
} TracedRoute;

/// Both take a route that is all zeroes or in use.
void traced_route_copy(TracedRoute *to, const TracedRoute *from);
void traced_route_destroy(TracedRoute *route);

/// Read it freely.
typedef struct RouteSearch {
    TracedRoute route; ///< The best so far.
    Level level;
    Solver *solver;
    int64_t traced_work; ///< The solver's work and distance when the route was last traced.
    double traced_distance;
} RouteSearch;

/// Takes over `level`, which must have a goal.
RouteSearch *route_search_create(Level level);
void route_search_destroy(RouteSearch *search);

/// Does about `work` more: ten thousand takes some milliseconds. Returns false once it is done,
/// which it never is if there is no way.
bool route_search_advance(RouteSearch *search, int work);
