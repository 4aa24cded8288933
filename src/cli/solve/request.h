// What `solve` was asked, for the search and for the test of timing.
#pragma once

#include "solver/solver.h"

enum {
    SOLVE_SLICE_WORK = 10000, ///< Between two looks at the clock.
};

typedef struct SolveRequest {
    const char *map;
    const char *output, *after; ///< Either may be NULL.
    const Level
        *real_level; ///< As the map has it, whatever --without has done to the one searched.
    SolverRules rules;
    double seconds;
    int tick;  ///< How much of `after` to play, or -1 for all of it.
    int slack; ///< 0 unless it is to test the timing.
} SolveRequest;

/// Whether the game is at the goal, with every ember if that was asked.
bool request_is_won(const SolveRequest *request, const Game *game);
