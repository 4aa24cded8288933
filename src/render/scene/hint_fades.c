#include "render/scene/hint_fades.h"

#include "game/entities/hint.h"

#define FADE_SECONDS 0.2

static void fade(HintFades *fades, const Game *game, Vec2 reader, double step)
{
    for (int i = 0; i < game->level->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        const Vec2 offset = vec2_sub(reader, cell_centre(spec->cell));
        const bool shows = spec->type == &ENTITY_HINT && !game->won &&
                           vec2_length(offset) < spec->settings[HINT_RADIUS];
        fades->opacities[i] = real_approach(fades->opacities[i], shows ? 1 : 0, step);
    }
}

void hint_fades_begin(HintFades *fades, const Game *game, Vec2 reader)
{
    fade(fades, game, reader, 1);
}

void hint_fades_tick(HintFades *fades, const Game *game)
{
    fade(fades, game, game->player.body.position, game_tick_duration(game) / FADE_SECONDS);
}
