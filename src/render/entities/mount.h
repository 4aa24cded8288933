// Metal that holds a machine to the rock.
#pragma once

#include "render/entities/anchor.h"
#include "render/gl/canvas.h"

/// A plate on the rock, and from it to `centre` a bracket, or a chain if the roof is far above.
void mount_draw(Canvas *canvas, Anchor anchor, Vec2 centre, Colour shade, Colour light);
