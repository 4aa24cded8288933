// Dust in the air, which shows only where light falls on it.
#pragma once

#include "render/world/lights.h"

void air_dust_draw(Canvas *canvas, const Scene *scene, const Lights *lights);
