// The flash and the wave of light that a shot or a burst sends out through its clipped fan.
#pragma once

#include "render/gl/fan_painter.h"

/// `progress` runs from 0, at the origin, to 1, when the wave has passed the rim and faded. If it
/// `is_calm`, there is only a faint wave.
void shot_wave_flash(FanPainter *painter, Canvas *canvas, const Fan *fan, double progress,
                     FanInk ink, bool is_calm);
