// The ropes, chains, posts and braces that hold things up. They are only pictures. They end on
// bedrock alone, which neither breaks nor falls, and pass behind all else.
#pragma once

#include "render/gl/sheet.h"
#include "render/scene/scene.h"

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

/// Those of all one-way platforms.
void supports_draw_for_planks(Canvas *canvas, const Sheet *sheet, const Scene *scene);
