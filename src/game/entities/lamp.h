// A lamp burns for a while when a shot touches it. Once its whole group burns at the same time,
// they burn for good, and the group's doors open.
//
// `timer` is the ticks that it has left to burn, and `done` that it burns for good.
#pragma once

#include "game/entity.h"

#define LAMP_RADIUS 0.3

enum {
    LAMP_GROUP,
    LAMP_BURN,
};

static inline bool lamp_is_in_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_LAMP && spec->settings[LAMP_GROUP] == group;
}
