// How the rock in view is lit, worked out at the corners of its tiles. Light soaks a little way in
// from the edges that it falls on, and the rock fades with its depth under any edge.
#pragma once

#include "render/world/lights.h"
#include "render/world/sky.h"

enum {
    SHADING_MARGIN = 3, ///< Corners are known this many tiles beyond the view.
};

typedef struct Shade {
    double nearness; ///< 1 on an edge, and 0 deep inside.
    Colour light;
    Vec2 toward_light; ///< Each light's direction, weighted by its strength.
} Shade;

/// All zeroes is a shading with no room yet.
typedef struct Shading {
    Shade *corners;
    Cell first;
    int columns, rows;
} Shading;

/// Makes room for any view of this size and scale.
void shading_fit(Shading *shading, const View *view);
void shading_destroy(Shading *shading);

void shading_update(Shading *shading, const Scene *scene, const Lights *lights, const Sky *sky);

/// At the top left of `corner`, which must lie within the margin.
static inline Shade *shading_at(const Shading *shading, Cell corner)
{
    const int row = corner.y - shading->first.y;
    return &shading->corners[row * shading->columns + corner.x - shading->first.x];
}
