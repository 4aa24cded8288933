// What grows on the rock. Each tile's plants follow from its place and its neighbours alone, so
// they need no memory, stay put, and go when the tile does.
#pragma once

#include "render/gl/sheet.h"
#include "render/world/light_map.h"

#define FLORA_SHEET "scenery.svg"
#define FLORA_SHEET_COLUMNS 16

/// Draws the plants that never move, unlit, for the static layer.
void flora_draw_static(Canvas *canvas, const Sheet *sheet, const Scene *scene);

/// Draws the plants that sway.
void flora_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene, const LightMap *light_map);

/// Draws the glow round fungi into the haze.
void flora_draw_glow(Canvas *canvas, const Scene *scene);
