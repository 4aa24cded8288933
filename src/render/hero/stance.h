// How the player's figure is bent at one moment: its squash, its lean, its footing and its arm.
#pragma once

#include "game/game.h"
#include "render/gl/sheet.h"

/// A number that swings toward a target, and overshoots it a little.
typedef struct Spring {
    double value, speed;
} Spring;

typedef struct Stance {
    int facing;
    Spring stretch; ///< Above 0 it is tall and thin, and below 0 squat.
    Spring lean;    ///< Degrees clockwise.
    Spring swing;   ///< Of the lantern, the same way.
    double aim;     ///< Of the fan, in degrees.
    Vec2 source;    ///< Of the fan, from the centre of the box.
    double reach;   ///< From there to the lantern's flame, along the aim.
    double sink;    ///< From the bottom of the box to the ground under its middle.
    double slope;   ///< Of that ground: its drop in a tile to the right.
} Stance;

Stance stance_create(const Game *game);

/// A likely stance for a figure of which only this much is known.
Stance stance_guess(const Game *game, Vec2 position, PlayerState state, int facing);

/// The stance after the tick that the game has just made.
Stance stance_next(Stance last, const Game *game);

Stance stance_between(Stance from, Stance to, double fraction);

/// Where the sprite goes for a box centred on `position`. It bends about the feet.
Placement stance_placement(const Stance *stance, Vec2 position);

/// Where the lantern's flame is, for a box centred on `position`: always on the fan's middle line.
Vec2 stance_flame(const Stance *stance, Vec2 position);

/// Where the player touches the ground, or the bottom of the box when in the air.
Vec2 stance_feet(const Game *game);

/// Whether the player still slides one way along the ground, having turned the other.
bool stance_is_skidding(const Player *player);
