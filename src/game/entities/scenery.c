#include "game/entities/scenery.h"

#include "game/game.h"

static const Field HINT_FIELDS[] = {
    SETTING(HINT_RADIUS, "radius", 6, 1, 64, "It shows while the player is this near"),
};

const EntityType ENTITY_HINT = {
    .name = "hint",
    .help = "Shows its text, with each {button} replaced by the key in use",
    .fields = HINT_FIELDS,
    .field_count = COUNT_OF(HINT_FIELDS),
    .has_text = true,
};

// clang-format off
static const Field LANDMARK_FIELDS[] = {
    WHOLE_SETTING(LANDMARK_SHAPE, "shape", 1, 1, LANDMARK_SHAPES, "Which one it is, from the tree to the sundial"),
    SETTING(LANDMARK_RADIUS, "radius", 7, 2, 16, "Half its height. Its tile is its middle"),
    WHOLE_SETTING(LANDMARK_FLIP, "flip", 0, 0, 1, "At 1 it faces the other way"),
};
// clang-format on

const EntityType ENTITY_LANDMARK = {
    .name = "landmark",
    .help = "Scenery: something huge, far off in the haze",
    .fields = LANDMARK_FIELDS,
    .field_count = COUNT_OF(LANDMARK_FIELDS),
};

// clang-format off
static const Field WINDOW_FIELDS[] = {
    SETTING(WINDOW_RADIUS, "radius", 4, 1, 16, "Its size. Its tile is the middle of its sill"),
    SETTING(WINDOW_SHUT, "shut", 0, 0, 60, "Seconds for which it shines before its shutters close"),
};
// clang-format on

/// Tells the picture and the sound when a shutter slams.
static void window_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)entity;
    const int ticks = game->tick - tuning_ticks(spec->settings[WINDOW_SHUT]);
    if (spec->settings[WINDOW_SHUT] > 0 && ticks > 0 && ticks % WINDOW_PANE_TICKS == 0 &&
        ticks <= WINDOW_PANES * WINDOW_PANE_TICKS) {
        game_report(game, EVENT_SHUTTER, cell_centre(spec->cell));
    }
}

const EntityType ENTITY_WINDOW = {
    .name = "great_window",
    .help = "Scenery: the great window, which an Eye keeps shuttered",
    .fields = WINDOW_FIELDS,
    .field_count = COUNT_OF(WINDOW_FIELDS),
    .step = window_step,
};
