// Draws a map that is being edited: as the game would, but from any view, and with a grid and
// guides over it. The game stands at its start and is never stepped.
#pragma once

#include "render/renderer.h"

typedef struct EditView {
    const Game *game;
    View view;        ///< Its scale must be whole. The work grows with the tiles in view.
    Vec2 reader;      ///< Hints show their text as if the player stood here.
    bool shows_areas; ///< The block areas and the merged edges.
    double ticks;     ///< For what sways and flickers.
    KeyNames keys;
} EditView;

/// Works out where the sky shows, which may read every tile.
void edit_view_survey(Renderer *renderer, const Level *level);

/// Draws one frame. It can fail, and allocates, only when the view's size or scale changes.
bool edit_view_draw(Renderer *renderer, const EditView *edit, Report *report);

/// A square of renderer_canvas that a sample is drawn in. The canvas is left with its view.
typedef struct Swatch {
    View view;
    Box box; ///< In the units of the view.
} Swatch;

void edit_view_draw_tile(Renderer *renderer, Swatch swatch, Tile tile);

/// The entity at `index` in `game`, shrunk to fit.
void edit_view_draw_entity(Renderer *renderer, Swatch swatch, const Game *game, int index);
