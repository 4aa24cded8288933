#include "render/effects/burst_flashes.h"

#include "render/effects/shot_wave.h"
#include "render/palette.h"

#define FLASH_TICKS 22.0

BurstFlashes burst_flashes_create(const Game *game)
{
    return (BurstFlashes){.first = game->bursts.count, .end = game->bursts.count};
}

void burst_flashes_tick(BurstFlashes *flashes, const Game *game, double tick)
{
    for (; flashes->end < game->bursts.count; flashes->end++) {
        flashes->start_ticks[flashes->end % POD_BURSTS_KEPT] = tick;
    }
    flashes->first = int_max(flashes->first, flashes->end - POD_BURSTS_KEPT);
}

void burst_flashes_draw(const BurstFlashes *flashes, FanPainter *painter, Canvas *canvas,
                        const Scene *scene)
{
    for (int number = flashes->first; number < flashes->end; number++) {
        const int slot = number % POD_BURSTS_KEPT;
        const double age = real_max(scene->ticks - flashes->start_ticks[slot], 0) / FLASH_TICKS;
        if (age < 1) {
            shot_wave_flash(painter, canvas, &scene->game->bursts.fans[slot], age,
                            (FanInk){colour_hex(PALETTE_POD), .pattern = FAN_SPORES},
                            scene->no_flashes);
        }
    }
}
