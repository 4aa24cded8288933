// Makes a search do without something, to learn whether a room needs it.
//
//     SolverRules rules = {0};
//     without_apply(NEED_MIRRORS, &rules, &level); // Then solve a game of `level`, by `rules`.
#pragma once

#include "solver/trial.h"

/// Takes it out of `rules`, or out of `level`, which no game may be using. A route that is found in
/// a changed level need not win the real one.
void without_apply(Need need, SolverRules *rules, Level *level);
