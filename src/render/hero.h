// The lantern-bearer's sprite, with the signs of spent focus, dash and recoil.
#pragma once

#include "render/scene.h"
#include "render/sheet.h"

#define HERO_SHEET "player.svg"
#define HERO_SHEET_COLUMNS 8

void hero_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene);
