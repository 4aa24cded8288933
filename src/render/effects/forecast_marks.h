// Shows what the shot that is being aimed will break, drop and set off.
#pragma once

#include "game/forecast.h"
#include "render/gl/fan_painter.h"
#include "render/scene/scene.h"

void forecast_marks_draw(const Forecast *forecast, FanPainter *painter, Canvas *canvas,
                         const Scene *scene);
