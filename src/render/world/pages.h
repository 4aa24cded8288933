// A cache for what seldom changes. The world is cut into square pages, and each page in view is
// painted once into a slot of one texture, texel for pixel. The slots wrap round in both
// directions, so as the view scrolls, only the pages that come into it are painted.
#pragma once

#include "base/hash.h"
#include "render/gl/target.h"
#include "terrain/terrain.h"

/// All zeroes has no size yet.
typedef struct Pages {
    Target slots;
    Hash *keys; ///< Of what each slot holds.
    int columns, rows;
    int side;  ///< Of a page, in tiles.
    int scale; ///< In pixels to a tile.
} Pages;

typedef struct PageSource {
    void *context;
    /// Sums up all that the picture of `cells` depends on.
    Hash (*key)(void *context, CellRange cells);
    /// Paints what the canvas's view shows, onto clear pixels.
    void (*paint)(void *context, Canvas *canvas);
} PageSource;

/// Makes room for any view of this size and scale, which must be whole.
bool pages_fit(Pages *pages, const Gl *gl, const View *view, Report *report);
void pages_destroy(Pages *pages, const Gl *gl);

/// Paints those in the canvas's view that are new, or whose key has changed.
void pages_update(Pages *pages, Canvas *canvas, PageSource source);

/// Copies their picture of `box`, which must be in that view, and lie on whole pixels.
void pages_draw(const Pages *pages, Canvas *canvas, Box box);
