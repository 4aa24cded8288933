// Words that show while the player is near. A hint has no effect on play.
#pragma once

#include "game/entity_spec.h"

enum {
    HINT_RADIUS,
};

/// Whether `spec` is a hint, and `reader` is near enough to be shown it.
static inline bool hint_reaches(const EntitySpec *spec, Vec2 reader)
{
    return spec->type == &ENTITY_HINT &&
           vec2_length(vec2_sub(reader, cell_centre(spec->cell))) < spec->settings[HINT_RADIUS];
}
