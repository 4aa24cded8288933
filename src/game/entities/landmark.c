#include "game/entities/landmark.h"

#include "game/entity.h"

// clang-format off
static const Field FIELDS[] = {
    WHOLE_SETTING(LANDMARK_SHAPE, "shape", 1, 1, LANDMARK_SHAPES, "Which one it is, from the tree to the sundial"),
    SETTING(LANDMARK_RADIUS, "radius", 7, 2, 16, "Half its height. Its tile is its middle"),
    WHOLE_SETTING(LANDMARK_FLIP, "flip", 0, 0, 1, "At 1 it faces the other way"),
};
// clang-format on

const EntityType ENTITY_LANDMARK = {
    .name = "landmark",
    .help = "Scenery: something huge, far off in the haze",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
};
