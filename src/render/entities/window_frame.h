// What holds and hides the great window's glass: the far wall, the stone frame and the shutters.
#pragma once

#include "render/entities/stained_glass.h"
#include "render/world/theme.h"

/// The frame reaches this far, in radii of the glass.
#define WINDOW_FRAME_REACH 1.17

typedef struct WindowFrame {
    StainedGlass glass; ///< A pane's light is also how far its shutters are open.
    const Theme *theme;
    Vec2 glow_centre; ///< Of the Eye, whose light falls on all of it.
    Colour glow;
    double ruin; ///< From 0 to 1, as the wall over the arch gives way to the dawn.
} WindowFrame;

/// Draws the wall into the haze.
void window_frame_draw_wall(Canvas *canvas, const WindowFrame *frame);

/// Draws the glass, the shutters and the stone.
void window_frame_draw(Canvas *canvas, const WindowFrame *frame);
