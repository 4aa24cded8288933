// Follows the player, and decides how much of the map a frame shows.
#pragma once

#include "game/game.h"
#include "render/view.h"

/// A point that is drawn toward a target with no jolt and no overshoot.
typedef struct Glide {
    Vec2 position, velocity;
} Glide;

typedef struct Camera {
    Glide focus;
    Glide lead;    ///< How far ahead of the player it wants to look.
    double level;  ///< The height that it holds while the player jumps or crosses a hill.
    Vec2 previous; ///< The focus a tick earlier.
    Vec2 player, previous_player;
} Camera;

/// Returns a camera at rest on the player.
Camera camera_create(const Game *game);

/// It moves by the time that the tick is shown for, so it keeps its pace in slow motion.
void camera_tick(Camera *camera, const Game *game);

/// Pixels in a tile, for about 32 × 18 tiles in view. A whole number keeps tiles crisp.
int camera_scale(Size size);

/// The view draws back if the map asks. It holds the player, stays inside the map, is centred on a
/// map too small to fill it, and starts on a whole pixel.
View camera_view(const Camera *camera, const Level *level, Size size, double tick_fraction);
