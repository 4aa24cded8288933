// What grows on the rock. Each tile's plants follow from its place and its neighbours alone, so
// they need no memory, stay put, and go when the tile does.
#pragma once

#include "render/gl/sheet.h"
#include "render/world/light_map.h"

#define FLORA_SHEET "scenery.svg"
#define FLORA_SHEET_COLUMNS 16

/// The plants that never move, unlit.
void flora_draw_static(Canvas *canvas, const Sheet *sheet, const Scene *scene);

/// The rest.
void flora_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene, const LightMap *light_map);

/// The glow round fungi, for the haze.
void flora_draw_glow(Canvas *canvas, const Scene *scene);
