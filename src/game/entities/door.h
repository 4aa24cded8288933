// A door blocks bodies, bullets and light until its lamps all burn, or an Eye is wounded. Then it
// slides open for good: upward, or to the left if it is wider than it is tall.
#pragma once

#include "game/entity_spec.h"

enum {
    DOOR_GROUP,
    DOOR_WIDTH,
    DOOR_HEIGHT,
};

typedef struct Door {
    bool is_unlocked;
    bool has_let_go;    ///< Of the rock that lay on it.
    double slide_ticks; ///< How long it has been sliding. Whole, except when it is set back.
} Door;

/// Whether `opener` is a lamp of the door's group, or an Eye whose wound unlocks that.
bool door_is_opened_by(const EntitySpec *door, const EntitySpec *opener);

void door_unlock_group(Game *game, double group);

/// From its unlocking until it is out of the way of light and rock.
bool door_is_opening(const Door *door);

/// The whole doorway.
Box door_frame(const EntitySpec *spec);

/// Of the part that still shows, which shares the doorway's top left corner.
Vec2 door_half_size(const Door *door, const EntitySpec *spec);

static inline bool door_is_in_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_DOOR && spec->settings[DOOR_GROUP] == group;
}
