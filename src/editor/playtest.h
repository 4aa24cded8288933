// Trying a document out, by hand or with the solver. Both work on a copy, so editing can go on.
#pragma once

#include "editor/document.h"
#include "solver/solver.h"

/// Returns a copy of the level that starts at `cell`, or at the nearest cell with room. If none is
/// near, it starts where the document does. Release it with level_destroy.
Level playtest_level(const Document *document, Cell cell);

/// A search for a way to the goal. Read it freely.
typedef struct RouteSearch {
    SolverProgress progress; ///< A route wins unless the status is SOLVER_SEARCHING.
    ARRAY(Vec2) points;      ///< The player's centre at each tick of the best route so far.
    Level level;
    Solver *solver;
    int64_t traced_work; ///< These two are as they were when `points` was filled.
    double traced_distance;
} RouteSearch;

/// Begins a search from `cell`, as playtest_level takes it. Returns NULL if the map has no goal.
RouteSearch *route_search_create(const Document *document, Cell cell);

/// `search` may be NULL.
void route_search_destroy(RouteSearch *search);

/// Does about `work` more: ten thousand takes some milliseconds. Returns false once it is done,
/// which it never is if there is no way.
bool route_search_advance(RouteSearch *search, int work);
