// The wave of light that a shot sends out through its clipped fan.
#pragma once

#include "fan/fan.h"
#include "render/gl/canvas.h"

/// `progress` runs from 0, at the origin, to 1, when the wave has passed the rim and faded.
void shot_wave_draw(Canvas *canvas, const Fan *fan, double progress, Colour colour);
