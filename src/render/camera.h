// The camera: it follows the player, decides how much of the map a frame shows, and shakes when
// something hits hard.
#pragma once

#include "game/event.h"
#include "game/game.h"
#include "render/view.h"

/// A point on a critically damped spring, which pulls it to a target with no jolt or overshoot.
typedef struct DampedPoint {
    Vec2 position, velocity;
} DampedPoint;

typedef struct Camera {
    DampedPoint focus;
    DampedPoint lead; ///< How far ahead of the player it wants to look.
    double level;     ///< The height that it holds while the player jumps or crosses a hill.
    Vec2 previous;    ///< The focus a tick earlier.
    Vec2 player, previous_player;
} Camera;

/// Returns a camera at rest on the player.
Camera camera_create(const Game *game);

/// The camera moves for as long as the tick is shown, so it keeps its pace in slow motion.
void camera_tick(Camera *camera, const Game *game);

/// Pixels in a tile, for about 32 × 18 tiles in view. A whole number keeps tiles crisp.
int camera_scale(Size size);

/// The view draws back if the map asks. It holds the player, stays inside the map, is centred on a
/// map too small to fill it, and starts on a whole pixel.
View camera_view(const Camera *camera, const Level *level, Size size, double tick_fraction);

// ---- Screen shake ----
//
// Shakes do not add up: a new one replaces the last if it is stronger than what is left of that.

/// All zeroes is at rest.
typedef struct Shake {
    double start_tick;
    double amplitude; ///< At the start, in tiles.
    double duration;  ///< In ticks.
    Vec2 way;
} Shake;

/// How hard an event hits. For falling rock that grows with the cube root of the mass, and is 1 for
/// eight tiles. For any other event it is 1.
double shake_weight(const Event *event);

void shake_tick(Shake *shake, const Events *events, double tick);

/// The view as the shake displaces it at `tick`. It moves by whole pixels, and so stays crisp.
View shake_view(const Shake *shake, View view, double tick);
