#include "render/scene/hint_fades.h"

#include "game/entities/hint.h"

#define FADE_SECONDS 0.2

static void fade(HintFades *fades, const Game *game, Vec2 reader, double step)
{
    for (int i = 0; i < game->level->entities.count; i++) {
        const bool shows = !game->won && hint_reaches(&game->level->entities.items[i], reader);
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
