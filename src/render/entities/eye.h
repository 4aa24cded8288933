// The Eye's body, which the great window also shows from afar.
#pragma once

#include "render/gl/canvas.h"

/// The share of its death for which its shell holds.
#define EYE_BURST_AT 0.42

/// Its shares all run from 0 to 1.
typedef struct EyeLook {
    Vec2 centre;
    double radius;
    double aim;
    double opening;   ///< Of its lids.
    double heat;      ///< As it fixes on the player.
    double scorch;    ///< As sunlight burns it, and its next crack grows.
    double afterglow; ///< Of its last wound, which cools.
    double death;     ///< As it splits, bursts and is gone.
    int wounds;
    double ticks;
    bool is_calm; ///< Nothing may blink or flash brightly.
    double opacity;
    Colour veil; ///< The haze before it, if it is far away.
} EyeLook;

void eye_draw_body(Canvas *canvas, const EyeLook *look);
