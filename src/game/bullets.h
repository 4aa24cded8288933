// The sentries' bullets, in a pool of fixed size.
//
// Against a mirror a bullet is a point, so it takes the same path as light, and a shot at a
// reflection hits the thing reflected. Against everything else it is a box, and glass stops it.
#pragma once

#include "game/tuning.h"
#include "physics/cast.h"

#define BULLET_RADIUS 0.12

enum {
    BULLETS_MAX = 256, ///< While this many fly, a sentry's shot comes to nothing.
};

typedef struct Game Game;

typedef struct Bullet {
    Vec2 position;
    Vec2 velocity;
    int bounces; ///< So far: at most LIGHT_MAX_BOUNCES.
} Bullet;

/// A stretch of a bullet's flight, folded by mirrors.
typedef struct BulletPath {
    Vec2 points[LIGHT_MAX_BOUNCES + 2];     ///< Its start, each bounce, and its end.
    Vec2 velocities[LIGHT_MAX_BOUNCES + 1]; ///< From each point to the next.
    int leg_count;                          ///< At least 1, and one less than the points.
    bool is_stopped;                        ///< It ends early, on a wall or one mirror too many.
} BulletPath;

/// The path that a new bullet would fly for `distance`, if nothing moved and it hit nobody. Paths
/// are reversible, so the opposite of a bullet's velocity gives the way that it came.
BulletPath bullet_path(const Space *space, Vec2 from, Vec2 velocity, double distance);

/// Adds a bullet, unless the pool is full.
void bullets_fire(Game *game, Vec2 position, Vec2 velocity);

/// Moves each until it meets the player or a wall.
void bullets_step(Game *game);

/// Wipes out those that Game.shot touches, if it is wide enough.
void bullets_take_shot(Game *game);
