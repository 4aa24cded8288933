// A light map for the rock in view, with one texel at each corner of a tile. It is worked out on
// the CPU in every frame. Light spreads a little way into the rock from the edges that it falls on.
#pragma once

#include "render/world/lights.h"
#include "render/world/sky.h"

enum {
    LIGHT_MAP_MARGIN = 3, ///< Corners are known this many tiles beyond the view.
};

/// All zeroes is a light map with no size yet.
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

/// Adds as much of `light` as falls on the edges that `fan` ends on.
void light_map_add(LightMap *light_map, const Terrain *terrain, const Light *light, const Fan *fan);

/// Uploads the light to the texture.
void light_map_end(LightMap *light_map, const Gl *gl);

/// Whether the map holds any light within half a tile of the top left of `corner`.
bool light_map_is_lit(const LightMap *light_map, Cell corner);

/// Brightens what has been drawn in `box`.
void light_map_draw(const LightMap *light_map, Canvas *canvas, Box box);

/// The light at the top left of `corner`, which must lie within the margin.
static inline Colour *light_map_at(const LightMap *light_map, Cell corner)
{
    const int row = corner.y - light_map->first.y;
    return &light_map->corners[row * light_map->columns + corner.x - light_map->first.x];
}
