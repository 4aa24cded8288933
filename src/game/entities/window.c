#include "game/entities/window.h"

#include "game/game.h"

// clang-format off
static const Field FIELDS[] = {
    SETTING(WINDOW_RADIUS, "radius", 4, 1, 16, "Its size. Its tile is the middle of its sill"),
    SETTING(WINDOW_SHUT, "shut", 0, 0, 60, "Seconds for which it shines before its shutters close"),
};
// clang-format on

/// It has no state, and only tells the picture and the sound when a shutter slams.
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
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .step = window_step,
};
