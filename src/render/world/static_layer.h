// The static layer is all of the picture that keeps still: rock, boulders at rest, baked entities,
// and the plants that do not sway. With no graphics card, a rectangle that is copied costs a tenth
// of one that is shaded. So this layer is painted once and cached, and each frame starts as copies:
// of the cache, of a small light map, and of the haze.
//
// The cache cuts the world into square pages. Each page in view has a slot in one texture, texel
// for pixel, and a key that tells when it is out of date. The slots wrap round in both directions,
// so as the view scrolls, only the pages that come into it are painted.
#pragma once

#include "render/entities/drawable.h"
#include "render/world/light_map.h"
#include "render/world/rock.h"

/// All zeroes is a layer with no size yet.
typedef struct StaticLayer {
    Target slots;
    Hash *keys; ///< The key of the page in each slot.
    int columns, rows;
    int side;  ///< The side of a page, in tiles.
    int scale; ///< Pixels in a tile.
} StaticLayer;

/// What the layer is painted from.
typedef struct StaticContent {
    Rock rock;
    const Boulders *boulders;
    const Sheet *flora;
    const Bakes *bakes;
} StaticContent;

/// Makes room for any view of this size and scale, which must be whole.
bool static_layer_fit(StaticLayer *layer, const Gl *gl, const View *view, Report *report);
void static_layer_destroy(StaticLayer *layer, const Gl *gl);

/// Paints the pages in the canvas's view that are new, or whose key has changed.
void static_layer_update(StaticLayer *layer, Canvas *canvas, const StaticContent *content);

/// Covers the view with the pages, lit, and with `haze` wherever they are clear. `haze` is the
/// texture of a target that covers the view too.
void static_layer_draw(const StaticLayer *layer, Canvas *canvas, const StaticContent *content,
                       const LightMap *light_map, GLuint haze);
