// What holds a pod or a machine in its place.
#pragma once

#include "render/entities/anchor.h"
#include "render/entities/figures.h"

/// Where its own stalk or bracket starts: on the rock if `anchor` was found, and else on the end of
/// a rope, chain or post, which this draws.
Anchor mount_reach(Figure figure, const Kit *kit, Anchor anchor, Vec2 centre);

/// A plate there, and a bracket from it to `centre`.
void mount_draw(Canvas *canvas, Anchor anchor, Vec2 centre, Colour shade, Colour light);

/// `box`, and all that may hold what is in the middle of it.
Box mount_bounds(Box box);
