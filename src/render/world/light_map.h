// The light on the rock in view, worked out at the corners of its tiles. It soaks a little way in
// from the edges that it falls on. As a texture with one texel to a corner, it is a light map.
#pragma once

#include "render/gl/texture.h"
#include "render/world/lights.h"
#include "render/world/sky.h"

enum {
    LIGHT_MAP_MARGIN = 3, ///< Corners are known this many tiles beyond the view.
};

/// All zeroes is a shading with no room yet.
typedef struct LightMap {
    Colour *corners;
    uint8_t (*texels)[4];
    Texture texture; ///< How much brighter the rock is: 1 is twice as bright.
    Cell first;
    int columns, rows;
} LightMap;

/// Makes room for any view of this size and scale.
void light_map_fit(LightMap *light_map, const Gl *gl, const View *view);
void light_map_destroy(LightMap *light_map, const Gl *gl);

/// Starts a frame, with daylight alone.
void light_map_begin(LightMap *light_map, const Scene *scene, const Sky *sky);
void light_map_add(LightMap *light_map, const Terrain *terrain, const Light *light, const Fan *fan);

/// Sends the light to the map.
void light_map_end(LightMap *light_map, const Gl *gl);

/// Whether the map holds any light within half a tile of the top left of `corner`.
bool light_map_is_lit(const LightMap *light_map, Cell corner);

/// Brightens what has been drawn in `box`.
void light_map_draw(const LightMap *light_map, Canvas *canvas, Box box);

/// At the top left of `corner`, which must lie within the margin.
static inline Colour *light_map_at(const LightMap *light_map, Cell corner)
{
    const int row = corner.y - light_map->first.y;
    return &light_map->corners[row * light_map->columns + corner.x - light_map->first.x];
}
