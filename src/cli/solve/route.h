// The search for a way to the goal.
#pragma once

#include "base/report.h"
#include "cli/solve/request.h"
#include "game/replay.h"

/// Searches on from `game`, to which `route` leads. Then saves or prints the whole route, or
/// reports why there is none.
void route_search(const SolveRequest *request, const Game *game, Replay *route, Report *report);
