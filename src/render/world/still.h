// All of the picture that keeps still: rock, boulders at rest, murals, and the plants that do not
// sway. With no graphics card, a rectangle that is copied costs a tenth of one that is shaded. So
// these are painted once, into pages, and each frame starts as rectangles: of those pages, of a
// small light map, and of the haze.
#pragma once

#include "render/gl/sheet.h"
#include "render/world/boulders.h"
#include "render/world/murals.h"
#include "render/world/pages.h"
#include "render/world/rock.h"
#include "render/world/shading.h"

/// What it is painted from.
typedef struct Still {
    Rock rock;
    const Boulders *boulders;
    const Sheet *flora;
    const Murals *murals;
} Still;

/// Paints the pages in view that are out of date.
void still_update(Still still, Pages *pages, Canvas *canvas);

/// Covers the view with the pages, lit, and with `haze` wherever they are clear. That is the
/// texture of a target which covers the view too.
void still_draw(Still still, const Pages *pages, Canvas *canvas, const Shading *shading,
                GLuint haze);
