// A kinematic character controller: an upright box that falls, walks and slides.
//
// The caller steers by writing the velocity, and the body deals with whatever is in the way:
//
//     body.velocity.x = run_speed;
//     if (wants_to_jump && body.grounded) {
//         body.velocity.y = -jump_speed;
//     }
//     body_step(&body, &space, gravity, seconds);
//
// A face is one of three things, by the angle of its normal from straight up:
//
//     ground    to 50°         It is walked at full speed, and a body at rest on it does not creep.
//     steep     50° to 130°    A wall, or too steep to stand on. Pushing at it gains no height.
//     ceiling   beyond that    It deflects a body that rises into it.
//
// A body has no mass, bounce or friction, and bodies do not meet each other. Where there are
// movers, see ride.h. For a body with no weight, see slide.h.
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
    double max_fall_speed; ///< Its terminal velocity.
    LayerMask mask;        ///< What blocks it. Take out LAYER_ONE_WAY to drop through such tiles.
    bool grounded;         ///< As of the end of its last step.
    Vec2 ground_normal;    ///< While grounded.
    Vec2 carrier_velocity; ///< Of the mover that carried it in its last body_ride, or zero.
} Body;

static inline Box body_box(const Body *body)
{
    return box_around(body->position, body->half_size);
}

/// How fast the ground that it walks on takes it down, or up if negative. In the air it is 0.
static inline double body_descent(const Body *body)
{
    return body->grounded ? -body->velocity.x * body->ground_normal.x / body->ground_normal.y : 0;
}

/// Returns a body at rest at the bottom centre of `cell`, with ordinary gravity and no cap on its
/// fall. It must be smaller than a tile.
INTERNAL Body body_standing_in(const Space *space, Cell cell, Vec2 half_size);

/// Advances by `seconds`: gravity times the body's multiplier, then collide and slide.
/// A body leaves the ground when its velocity points up, or when the ground ends.
INTERNAL void body_step(Body *body, const Space *space, double gravity, double seconds);

/// Whether there is ground in `mask` right under the body.
INTERNAL bool body_stands_on(const Body *body, const Space *space, LayerMask mask);

/// Whether an upright wall is within reach on the left (-1) or the right (1). Only
/// what `filter` accepts counts, unless that is NULL.
INTERNAL bool body_touches_wall(const Body *body, const Space *space, int side,
                                ContactFilter *filter);

/// Corner correction. If `move` would only clip a corner, shifts the body by at most `shift`, which
/// lies along the face that is in the way, to clear it. Returns whether it did. The move itself is
/// left to body_step.
INTERNAL bool body_slip_past_corner(Body *body, const Space *space, Vec2 move, Vec2 shift);

/// Covers every member.
INTERNAL Hash body_hash(Hash hash, const Body *body);
