#include "support/easel.h"

#include <stdlib.h>

#include "support/test.h"

int easel_open(void **fixture)
{
    Easel *easel = *fixture = memory_alloc(1, sizeof *easel);
    Report report = {0};
    if (window_open(&easel->window, WINDOW_OFFSCREEN, &report)) {
        easel->renderer = renderer_create(SOURCE_DIR, &report);
    }
    return !report_flush(&report);
}

int easel_close(void **fixture)
{
    Easel *easel = *fixture;
    renderer_destroy(easel->renderer);
    window_close(&easel->window);
    free(easel);
    return 0;
}

Easel *easel_begin(void **fixture, Game *game)
{
    Easel *easel = *fixture;
    easel->game = game;
    renderer_begin(easel->renderer, game);
    return easel;
}

void easel_play(Easel *easel, Buttons held, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(easel->game, (Input){.held = held});
        renderer_tick(easel->renderer, easel->game);
    }
}

void easel_draw(Easel *easel, bool debug)
{
    easel_draw_frame(easel, (Frame){.tick_fraction = 1, .debug = debug, .no_shake = true});
}

void easel_draw_frame(Easel *easel, Frame frame)
{
    frame.size = (Size){EASEL_WIDTH, EASEL_HEIGHT};
    frame.offscreen = true;
    Report report = {0};
    const bool drawn = renderer_draw(easel->renderer, easel->game, &frame, &report);
    assert_true(report_flush(&report) && drawn);
    renderer_read_pixels(easel->renderer, &easel->pixels[0][0][0]);
}

const uint8_t *easel_pixel(const Easel *easel, double x, double y)
{
    const View view = renderer_view(easel->renderer);
    const Vec2 pixel = view_to_pixels(&view, vec2(x, y));
    return easel->pixels[(int)pixel.y][(int)pixel.x];
}

int easel_brightness(const Easel *easel, double x, double y)
{
    const uint8_t *pixel = easel_pixel(easel, x, y);
    return pixel[0] + pixel[1] + pixel[2];
}
