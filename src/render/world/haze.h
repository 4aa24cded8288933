// The haze is a low-resolution buffer for all that lies behind the open space: a parallax backdrop
// of far shapes in mist, the sky, and light. All of that is soft, so few pixels are enough, which
// is what lets a software renderer keep up.
#pragma once

#include "render/entities/drawable.h"
#include "render/palette.h"
#include "render/world/sky.h"

/// All zeroes is a haze with no size yet.
typedef struct Haze {
    Target picture;    ///< It covers the view.
    Target backdrop;   ///< All that lies behind the lights. It is kept while the view is still.
    Hash backdrop_key; ///< Says what `backdrop` shows. Clear it when the bedrock changes.
    Target pattern;
    const Theme *theme; ///< The theme that the pattern was made for.
} Haze;

/// Makes it ready for views of this size and scale. At `usual_scale` it has 13 pixels to a tile. It
/// has fewer if the view draws back or is coarser, so that it never costs more.
bool haze_fit(Haze *haze, const Gl *gl, const View *view, int usual_scale, Report *report);
void haze_destroy(Haze *haze, const Gl *gl);

/// Fills the picture with the backdrop and the sky, and leaves it bound for the lights.
void haze_draw(Haze *haze, Canvas *canvas, const Scene *scene, const Sky *sky, const Bakes *bakes);
