// Dust in the air, which shows only where light falls on it.
#pragma once

#include "render/lights.h"

void motes_draw(Canvas *canvas, const Scene *scene, const Lights *lights);
