// The Eye's body, which the great window also shows from afar.
#pragma once

#include "render/gl/canvas.h"

/// The share of its death for which its shell holds.
#define EYE_BURST_AT 0.42

/// How the Eye looks at one moment. The members from `opening` to `death` run from 0 to 1.
typedef struct EyeLook {
    Vec2 centre;
    double radius;
    double aim;
    double opening;   ///< How far its lids are open.
    double heat;      ///< Rises while it stares at the player.
    double scorch;    ///< Rises while sunlight burns it, and its next crack grows.
    double afterglow; ///< The heat left in its last wound.
    double death;     ///< Rises as it splits, bursts and is gone.
    int wounds;
    double ticks;
    bool is_calm; ///< Nothing may blink or flash brightly.
    double opacity;
    Colour veil; ///< The haze before it, if it is far away.
} EyeLook;

void eye_draw_body(Canvas *canvas, const EyeLook *look);
