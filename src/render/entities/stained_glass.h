// The glass of a fanlight: pointed panes round a small sun, within a border. The great window and
// the logo share it.
#pragma once

#include "render/gl/canvas.h"

// In radii of the glass.
#define GLASS_HUB 0.2
#define GLASS_TIP 0.92 ///< Where a pane comes to its point, and the border begins.

enum {
    GLASS_ROWS = 10, ///< Steps from the hub to the tip.
};

typedef struct StainedGlass {
    Vec2 base; ///< The middle of its sill.
    double radius;
    const double *lights; ///< How brightly each pane from the left is lit, from 0 to 1.
    int count;
    bool is_shuttered; ///< A pane with no light is hidden, and need not be drawn.
} StainedGlass;

/// A point of a pane. `across` runs from -1 at its left side to 1 at its right, and `row` from 0
/// at the hub to GLASS_ROWS at the tip, where the sides meet.
Vec2 stained_glass_point(const StainedGlass *glass, int pane, double across, double row);

/// The mean of its lights.
double stained_glass_light(const StainedGlass *glass);

void stained_glass_draw_panes(Canvas *canvas, const StainedGlass *glass);

/// The bars between the panes, which hide their hard outlines. Their middles are `spine`.
void stained_glass_draw_bars(Canvas *canvas, const StainedGlass *glass, Colour flank, Colour spine);
