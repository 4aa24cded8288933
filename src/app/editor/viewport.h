// Which part of the map the editor shows. It zooms out only so far, which bounds a frame's work
// whatever the size of the map.
#pragma once

#include "game/level.h"
#include "render/view.h"

typedef struct Viewport {
    Vec2 centre; ///< The point of the world in the middle of the room that the bars leave.
    int zoom;    ///< An index into the steps of scale.
    View view;   ///< Follows from the two above.
} Viewport;

/// Adapts to the window's size, and keeps some of the map in sight.
void viewport_fit(Viewport *viewport, Size window, const Level *level);

/// Shows the whole map if it can, and otherwise the part round `cell`.
void viewport_show_all(Viewport *viewport, Size window, const Level *level, Cell cell);

/// Goes to `cell` at a scale to paint at, unless the scale is that large already.
void viewport_close_in(Viewport *viewport, const Level *level, Cell cell);

void viewport_pan(Viewport *viewport, Vec2 tiles);

/// Zooms in by `steps`, or out if negative. The point `anchor` of the world keeps its place.
void viewport_zoom(Viewport *viewport, int steps, Vec2 anchor);

/// Pans no further than it takes to show `cell` and a little round it.
void viewport_reveal(Viewport *viewport, Cell cell);
