// Rock that can break or fall.
#pragma once

#include "render/gl/sheet.h"
#include "render/scene/scene.h"

/// Where a slab is drawn: it trembles before it falls.
Box boulders_slab_box(const Scene *scene, const Slab *slab);

void boulders_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene);

/// The rock that is coming down.
void boulders_draw_loose(Canvas *canvas, const Sheet *sheet, const Scene *scene);

/// Draws `tile` in `cell`, whatever stands there, if it is such rock.
void boulders_draw_sample(Canvas *canvas, const Sheet *sheet, Cell cell, Tile tile);
