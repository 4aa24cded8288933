#include "game/entities/hint.h"

#include "game/entity.h"

static const Field FIELDS[] = {
    SETTING(HINT_RADIUS, "radius", 6, 1, 64, "It shows while the player is this near"),
};

const EntityType ENTITY_HINT = {
    .name = "hint",
    .help = "Shows its text, with each {button} replaced by the key in use",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .has_text = true,
};
