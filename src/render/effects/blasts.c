#include "render/effects/blasts.h"

#include "render/effects/shot_wave.h"
#include "render/palette.h"

#define BLAST_TICKS 22.0

Blasts blasts_create(const Game *game)
{
    return (Blasts){.first = game->bursts.count, .end = game->bursts.count};
}

void blasts_tick(Blasts *blasts, const Game *game, double tick)
{
    for (; blasts->end < game->bursts.count; blasts->end++) {
        blasts->start_ticks[blasts->end % POD_BURSTS_KEPT] = tick;
    }
    blasts->first = int_max(blasts->first, blasts->end - POD_BURSTS_KEPT);
}

void blasts_draw(const Blasts *blasts, FanPainter *painter, Canvas *canvas, const Scene *scene)
{
    for (int number = blasts->first; number < blasts->end; number++) {
        const int slot = number % POD_BURSTS_KEPT;
        const double age = real_max(scene->ticks - blasts->start_ticks[slot], 0) / BLAST_TICKS;
        if (age < 1) {
            shot_wave_flash(painter, canvas, &scene->game->bursts.fans[slot], age,
                            colour_hex(PALETTE_POD), scene->no_flashes);
        }
    }
}
