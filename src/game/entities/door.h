// A door blocks bodies, bullets and light until its lamps all burn. Then it slides open for good:
// upward, or to the left if it is wider than it is tall.
//
// `done` is that its lamps have burnt, and `age` how many ticks it has been sliding.
#pragma once

#include "game/entity.h"

enum {
    DOOR_GROUP,
    DOOR_WIDTH,
    DOOR_HEIGHT,
};

/// The whole doorway.
Box door_frame(const EntitySpec *spec);

static inline bool door_is_in_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_DOOR && spec->settings[DOOR_GROUP] == group;
}
