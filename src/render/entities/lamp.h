// The badge that a group of lamps shares with its doors. Badges differ in shape as well as colour.
#pragma once

#include "render/entities/drawable.h"

Colour badge_colour(int group);

/// A round glass with the group's sign on it. `fire` runs from 0, cold, to 1, burning.
void badge_draw(const DrawContext *context, int group, Vec2 centre, double radius, double fire);
