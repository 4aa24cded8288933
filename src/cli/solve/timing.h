// The test of a replay's timing that --slack asks for.
#pragma once

#include "base/report.h"
#include "cli/solve/request.h"
#include "game/replay.h"

/// Prints each slip of the winning `route` that loses, and then a summary.
void timing_test(const SolveRequest *request, const Level *level, const Replay *route,
                 Report *report);
