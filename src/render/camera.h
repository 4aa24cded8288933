// Follows the player, and decides how much of the map a frame shows.
#pragma once

#include "game/game.h"
#include "render/view.h"

typedef struct Camera {
    Vec2 previous, focus; ///< What it looked at after each of the last two ticks.
    Vec2 lead;            ///< How far ahead of the player it wants to look.
} Camera;

/// Returns a camera at rest on the player.
Camera camera_create(const Game *game);
void camera_tick(Camera *camera, const Game *game);

/// Pixels in a tile, for about 32 × 18 tiles in view. A whole number keeps tiles crisp.
int camera_scale(Size size);

/// The view stays inside the map, is centred on a map too small to fill it, and starts on a whole
/// pixel.
View camera_view(const Camera *camera, const Terrain *terrain, Size size, double tick_fraction);
