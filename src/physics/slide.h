// Collide and slide with no notion of ground or of up, as a body seen from above needs.
//
//     const Slide slide = physics_slide(&space, box, vec2_scale(velocity, seconds));
//     box = box_moved(box, slide.move);
//     velocity = slide_clip(&slide, velocity);
//
// The box goes as far as it can, and then on along whatever stopped it, without friction. It never
// goes against the move or farther than the move is long, and it comes to a dead stop in a crease.
// Mirroring the scene, or turning it by a right angle, does the same to the result. So a box that
// meets a corner exactly head-on stops too, as neither way round is better.
//
// It meets LAYER_SOLID only. For a body that has weight, see body.h.
#pragma once

#include "physics/cast.h"

typedef struct Slide {
    Vec2 move;    ///< How far the box got.
    bool has_hit; ///< Whether anything was in its way,
    Vec2 way; ///< and if so the direction that it went on in last, or zero if it came to a stop.
} Slide;

INTERNAL Slide physics_slide(const Space *space, Box box, Vec2 move);

/// What is left of the velocity that the slide's move came from.
static inline Vec2 slide_clip(const Slide *slide, Vec2 velocity)
{
    return slide->has_hit ? vec2_scale(slide->way, vec2_dot(velocity, slide->way)) : velocity;
}
