// The ropes, chains, posts and brackets that hold things up, so that nothing seems to hang from
// nothing. They are only pictures, and pass behind all else.
#pragma once

#include "render/gl/sheet.h"
#include "render/scene.h"

// ---- Ropes and posts ----
//
// These end on bedrock alone, which neither breaks nor falls.

enum {
    SUPPORTS_REACH = 24, ///< Tiles searched for bedrock, so that a huge map costs no more.
};

/// How far it is from `from` to bedrock toward a flat `side`, or INFINITY if none is in reach.
/// The rock above the map does not count, because the sky may be drawn there.
double supports_gap(const Terrain *terrain, Vec2 from, Side side);

/// Holds a thing that fills `box` by its middle: from the roof, the floor or a wall close by.
/// Returns the side that it chose.
Side supports_draw_hold(Canvas *canvas, const Sheet *sheet, const Scene *scene, Box box);

/// Where a support that was drawn for `box` could reach.
static inline Box supports_bounds(Box box)
{
    return (Box){{box.min.x, box.min.y - SUPPORTS_REACH}, {box.max.x, box.max.y + SUPPORTS_REACH}};
}

/// Draws the supports of the one-way platforms in view.
void supports_draw_for_planks(Canvas *canvas, const Sheet *sheet, const Scene *scene);

// ---- Mounts ----
//
// A pod or a machine is fixed to the nearest face of rock by a stalk or bracket of its own.

enum {
    ANCHOR_REACH = 2, ///< In tiles.
};

typedef struct Anchor {
    Vec2 point;  ///< On the face of the rock.
    Vec2 normal; ///< The normal of that face.
    double distance;
    bool is_first; ///< It has held from the start, and is not a second choice after a rockfall.
} Anchor;

/// The nearest rock within ANCHOR_REACH of `point`. Where there is none, see mount_reach.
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

/// Returns where the stalk or bracket of the thing at `centre` starts. That is `anchor`, if it was
/// found. If not, this draws a rope, chain or post, and returns the end of that.
Anchor mount_reach(Canvas *canvas, const Sheet *sheet, const Scene *scene, Anchor anchor,
                   Vec2 centre);

/// Draws a plate at the anchor, and a bracket from it to `centre`.
void mount_draw(Canvas *canvas, Anchor anchor, Vec2 centre, Colour shade, Colour light);

/// `box`, and all that may hold what is in the middle of it.
Box mount_bounds(Box box);
