// What is drawn of the player between two ticks.
#pragma once

#include "game/game.h"

typedef struct Pose {
    Vec2 position;
    double aim, spread;
    double aiming;   ///< Eases from 0 to 1 while the skill is held, and back.
    double light;    ///< The same for the lantern, which fades at a death or the goal.
    double presence; ///< The same for the player, who forms anew at every return.
    double wipe;     ///< The iris that shuts late in a death, and opens at the checkpoint.
} Pose;

Pose pose_create(const Game *game);

/// Whether the last tick put the player back at the checkpoint.
bool pose_has_returned(const Game *game);

/// The pose after the tick that the game has just made.
Pose pose_next(Pose last, const Game *game);

/// A leap in position or aim is shown at once: a sweep would show places where the fan never was.
Pose pose_between(Pose from, Pose to, double fraction);

/// With flashes off the lantern burns on through a death and no iris shuts, or the screen would
/// blink at each one.
Pose pose_steadied(Pose pose, const Game *game);
