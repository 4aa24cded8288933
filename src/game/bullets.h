// The sentries' bullets, in a pool of fixed size.
#pragma once

#include "base/vec2.h"

#define BULLET_RADIUS 0.12

enum {
    BULLETS_MAX = 256, ///< While this many fly, a sentry's shot comes to nothing.
};

typedef struct Game Game;

typedef struct Bullet {
    Vec2 position;
    Vec2 velocity;
} Bullet;

/// Adds a bullet, unless the pool is full.
void bullets_fire(Game *game, Vec2 position, Vec2 velocity);

/// Moves each until it meets the player or a wall.
void bullets_step(Game *game);

/// Wipes out those that Game.shot touches, if it is wide enough.
void bullets_take_shot(Game *game);
