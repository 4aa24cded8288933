// Shows what the shot that is being aimed will break, drop and set off.
#pragma once

#include "game/forecast.h"
#include "render/gl/fan_painter.h"
#include "render/world/boulders.h"

/// It dooms the rock that would break.
void forecast_marks_draw(const Forecast *forecast, Boulders *boulders, FanPainter *painter,
                         Canvas *canvas, const Scene *scene);
