// Which part of the world a frame shows, and how that maps to pixels.
#pragma once

#include "base/vec2.h"

/// A size in pixels.
typedef struct Size {
    int width, height;
} Size;

typedef struct View {
    Vec2 corner;  ///< The point of the world at the frame's top left.
    double scale; ///< Pixels in a tile.
    Size size;
} View;

/// A view whose units are pixels from the top left, for text and panels.
static inline View view_of_screen(Size size)
{
    return (View){.scale = 1, .size = size};
}

/// The part of the world that is shown.
static inline Box view_box(const View *view)
{
    const Vec2 extent = vec2(view->size.width / view->scale, view->size.height / view->scale);
    return (Box){view->corner, vec2_add(view->corner, extent)};
}

static inline Vec2 view_to_pixels(const View *view, Vec2 point)
{
    return vec2_scale(vec2_sub(point, view->corner), view->scale);
}

static inline Vec2 view_from_pixels(const View *view, Vec2 pixel)
{
    return vec2_add(view->corner, vec2_scale(pixel, 1 / view->scale));
}

/// OpenGL's clip space. Convert before narrowing to float, which is too coarse on a large map.
static inline Vec2 view_to_clip(const View *view, Vec2 point)
{
    const Vec2 pixel = view_to_pixels(view, point);
    return vec2(2 * pixel.x / view->size.width - 1, 1 - 2 * pixel.y / view->size.height);
}

/// Where `box` is in the texture of a target that was drawn in this view.
static inline Box view_box_to_target(const View *view, Box box)
{
    return (Box){vec2_lerp(view_to_clip(view, box.min), vec2(1, 1), 0.5),
                 vec2_lerp(view_to_clip(view, box.max), vec2(1, 1), 0.5)};
}
