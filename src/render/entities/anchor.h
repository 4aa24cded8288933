// Where a thing that keeps to one place is fixed to the rock, so that nothing hangs from nothing.
#pragma once

#include "game/game.h"

enum {
    ANCHOR_REACH = 2, ///< In tiles.
};

typedef struct Anchor {
    Vec2 point;  ///< On the face of the rock.
    Vec2 normal; ///< Of that face.
    double distance;
    bool is_first; ///< It has held from the start, and is not a second choice after a rockfall.
} Anchor;

/// The nearest rock within ANCHOR_REACH of `point`. What has none needs one of supports.h.
Anchor anchor_find(const Game *game, Vec2 point);

static inline bool anchor_is_found(Anchor anchor)
{
    return anchor.distance < ANCHOR_REACH;
}

/// The point that lies `along` the anchor's face and `out` from it.
static inline Vec2 anchor_point(Anchor anchor, double along, double out)
{
    const Vec2 aside = vec2(-anchor.normal.y * along, anchor.normal.x * along);
    return vec2_add(anchor.point, vec2_add(aside, vec2_scale(anchor.normal, out)));
}
