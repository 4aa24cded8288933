// A box that falls, walks and slides. The player and everything else that walks share it.
#pragma once

#include "base/hash.h"
#include "physics/cast.h"

/// How far sideways body_touches_wall looks.
#define BODY_WALL_PROBE 0.08

typedef struct Body {
    Vec2 position; ///< The centre of its box.
    Vec2 half_size;
    Vec2 velocity; ///< Tiles a second. On the ground y is 0, and slopes are followed at speed x.
    double gravity_scale;
    double max_fall_speed;
    LayerMask mask; ///< What blocks it.
    bool grounded;
    Vec2 ground_normal; ///< While grounded.
} Body;

static inline Box body_box(const Body *body)
{
    return box_around(body->position, body->half_size);
}

/// Returns a body at rest at the bottom centre of `cell`, with ordinary gravity and no cap on its
/// fall. It must be smaller than a tile.
Body body_standing_in(const Space *space, Cell cell, Vec2 half_size);

/// Advances by `seconds`: gravity times the body's multiplier, then cast and slide.
/// A body leaves the ground when its velocity points up, or when the ground ends.
void body_step(Body *body, const Space *space, double gravity, double seconds);

/// Whether there is ground in `mask` right under the body.
bool body_stands_on(const Body *body, const Space *space, LayerMask mask);

/// Whether an upright wall is within reach on the left (-1) or the right (1).
bool body_touches_wall(const Body *body, const Space *space, int side);

/// If `move` would only clip a corner, shifts the body by at most `shift` to clear it.
/// Returns whether it did.
bool body_slip_past_corner(Body *body, const Space *space, Vec2 move, Vec2 shift);

Hash body_hash(Hash hash, const Body *body);
