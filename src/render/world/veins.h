// What runs through bedrock: roots down from its floors, and veins of ore deep inside.
#pragma once

#include "render/world/rock.h"

/// None strays more tiles than this from its own. What stops it on one side changes its course on
/// the other, so it takes up twice this much of the rock's reach.
#define VEINS_REACH (ROCK_REACH / 2.0)

/// Draws those that start in `cell`, which is bedrock.
void veins_draw(const Rock *rock, Canvas *canvas, Cell cell);
