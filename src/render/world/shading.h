// The light on the rock in view, worked out at the corners of its tiles. It soaks a little way in
// from the edges that it falls on. As a texture with one texel to a corner, it is a light map.
#pragma once

#include "render/gl/texture.h"
#include "render/world/lights.h"
#include "render/world/sky.h"

enum {
    SHADING_MARGIN = 3, ///< Corners are known this many tiles beyond the view.
};

/// All zeroes is a shading with no room yet.
typedef struct Shading {
    Colour *corners;
    uint8_t (*texels)[4];
    Texture map; ///< How much brighter the rock is: 1 is twice as bright.
    Cell first;
    int columns, rows;
} Shading;

/// Makes room for any view of this size and scale.
void shading_fit(Shading *shading, const Gl *gl, const View *view);
void shading_destroy(Shading *shading, const Gl *gl);

/// Starts a frame, with daylight alone.
void shading_begin(Shading *shading, const Scene *scene, const Sky *sky);
void shading_soak(Shading *shading, const Terrain *terrain, const Light *light, const Fan *fan);

/// Sends the light to the map.
void shading_end(Shading *shading, const Gl *gl);

/// Whether the map holds any light within half a tile of the top left of `corner`.
bool shading_is_lit(const Shading *shading, Cell corner);

/// Brightens what has been drawn in `box`.
void shading_draw(const Shading *shading, Canvas *canvas, Box box);

/// At the top left of `corner`, which must lie within the margin.
static inline Colour *shading_at(const Shading *shading, Cell corner)
{
    const int row = corner.y - shading->first.y;
    return &shading->corners[row * shading->columns + corner.x - shading->first.x];
}
