// The player's scarf: a chain of knots that is dragged by the neck and stirred by a breeze.
#pragma once

#include "render/gl/canvas.h"

enum {
    SCARF_KNOTS = 10,
};

typedef struct Scarf {
    Vec2 previous[SCARF_KNOTS], knots[SCARF_KNOTS]; ///< The first is at the neck.
} Scarf;

/// `breeze` is the way that it streams when the player stands still. It must not be zero.
Scarf scarf_create(Vec2 neck, Vec2 breeze);
void scarf_tick(Scarf *scarf, Vec2 neck, Vec2 breeze, int tick);

/// At a `size` under 1 it is drawn in toward `neck`.
void scarf_draw(const Scarf *scarf, Canvas *canvas, double tick_fraction, Vec2 neck, double size,
                Colour colour);
