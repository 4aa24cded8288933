// The words over a stage: the map's name, the controls, the pause and how the run ended.
#pragma once

#include "app/stage.h"
#include "render/renderer.h"

/// Call it after renderer_draw.
void captions_draw(Renderer *renderer, const Stage *stage);
