// The Eye's body, which the great window also shows from afar.
#pragma once

#include "render/gl/canvas.h"

typedef struct EyeLook {
    Vec2 centre;
    double radius;
    double aim;
    double opening; ///< Of its lids, from 0 to 1.
    double heat;    ///< From 0 to 1, as it fixes on the player.
    double scorch;  ///< From 0 to 1, as sunlight burns it.
    int wounds;
    double ticks;
    double opacity;
} EyeLook;

void eye_draw_body(Canvas *canvas, const EyeLook *look);
