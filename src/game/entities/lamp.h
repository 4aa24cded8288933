// A lamp burns for a while when a shot or a beacon lights it. Once its whole group burns at the
// same time, they burn for good, and the group's doors open.
#pragma once

#include "game/entity_spec.h"

#define LAMP_RADIUS 0.3

enum {
    LAMP_GROUP,
    LAMP_BURN,
};

typedef struct Lamp {
    int burn_ticks; ///< Left.
    bool burns_for_good;
} Lamp;

static inline bool lamp_burns(const Lamp *lamp)
{
    return lamp->burns_for_good || lamp->burn_ticks > 0;
}

static inline bool lamp_is_in_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_LAMP && spec->settings[LAMP_GROUP] == group;
}
