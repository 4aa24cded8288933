// Plays at random, in moves that a person could make, and with a lean toward the way onward.
#pragma once

#include "solver/trial.h"

/// The temper of one run of moves. Runs of different tempers suit different obstacles.
typedef struct Pilot {
    /// Per cent, for each move.
    int turn_chance, jump_chance, dash_chance, shot_chance, slide_chance;
    double spread; ///< What it narrows or widens the fan to on the way.
} Pilot;

Pilot pilot_create(Trial *trial);

/// Makes one move. `heading` is the way that seems to lead on, and may be zero.
void pilot_move(Pilot *pilot, Trial *trial, Vec2 heading);

/// The direction buttons that are nearest to `direction`.
Buttons pilot_buttons_toward(Vec2 direction);

/// The button that brings the spread nearer to `wanted` when held for a move, if any.
Buttons pilot_spread_button(const Game *game, double wanted);
