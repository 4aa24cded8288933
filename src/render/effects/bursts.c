#include "render/effects/bursts.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define ORB_COUNT 8
#define ORB_TURN 70.0 // Degrees in a burst's life.

typedef struct BurstStyle {
    int ticks; ///< 0 for an event with no burst.
    uint32_t colour;
    double start_radius, end_radius;
    double ring_width, glow_radius;
    double orb_radius; ///< Of those that wheel round on its rim, or 0 for none.
} BurstStyle;

static const BurstStyle STYLES[EVENT_KIND_COUNT] = {
    [EVENT_DASH] = {12, PALETTE_CRYSTAL, 0.2, 1.0, 0.08, 0, 0},
    [EVENT_BREAK] = {12, PALETTE_FAN, 0, 0, 0, 1.3, 0},
    [EVENT_CRYSTAL] = {22, PALETTE_CRYSTAL, 0.3, 1.5, 0.08, 2, 0},
    [EVENT_CHECKPOINT] = {36, PALETTE_CHECKPOINT, 0.3, 2.2, 0.1, 2.5, 0},
    [EVENT_DEATH] = {24, PALETTE_DANGER, 0.2, 2.1, 0.06, 3, 0.3},
    [EVENT_RESPAWN] = {14, PALETTE_LANTERN, 2.2, 0.1, 0, 1.5, 0.24},
    [EVENT_WIN] = {70, PALETTE_GOAL, 0.4, 6, 0.12, 3, 0},
    [EVENT_RECOIL] = {14, PALETTE_LANTERN, 0.3, 1.3, 0.12, 1.4, 0},
    [EVENT_ALERT] = {12, PALETTE_DANGER, 0, 0, 0, 2.4, 0},
    [EVENT_FIRE] = {10, PALETTE_DANGER, 0.4, 1.0, 0.12, 1.8, 0},
    [EVENT_BULLET_HIT] = {14, PALETTE_DANGER, 0, 0, 0, 1.0, 0},
    [EVENT_BULLET_WIPED] = {20, PALETTE_FAN_WIDE, 0.15, 0.9, 0.08, 1.2, 0},
    [EVENT_LAMP] = {22, PALETTE_LANTERN, 0.35, 1.3, 0.08, 2, 0},
    [EVENT_DOOR] = {36, PALETTE_FAN, 0.5, 2.8, 0.1, 3, 0},
    [EVENT_EMBER] = {40, PALETTE_EMBER, 0.3, 2.6, 0.1, 3, 0},
    [EVENT_CRUSH] = {34, PALETTE_DANGER, 0.3, 2.4, 0.12, 3, 0},
    [EVENT_DAZZLE] = {12, PALETTE_FLASH, 0.4, 1.0, 0.08, 1.4, 0},
    [EVENT_BURN] = {30, PALETTE_BEACON, 0.3, 1.8, 0.1, 3, 0},
};

void bursts_add(Bursts *bursts, const Event *event, double tick)
{
    if (STYLES[event->kind].ticks > 0) {
        bursts->items[bursts->next] = (Burst){event->kind, event->position, tick};
        bursts->next = (bursts->next + 1) % BURSTS_MAX;
        bursts->count = int_min(bursts->count + 1, BURSTS_MAX);
    }
}

/// `left` runs from 1 at the start to 0 at the end.
static void draw_burst(Canvas *canvas, const BurstStyle *style, Vec2 centre, double left,
                       bool no_flashes)
{
    const Colour colour = colour_hex(style->colour);
    const bool gathers = style->end_radius < style->start_radius;
    const double radius =
        real_lerp(style->end_radius, style->start_radius, gathers ? left : left * left * left);
    if (style->ring_width > 0) {
        draw_ring(canvas, centre, radius, style->ring_width * left,
                  colour_glow(colour, no_flashes ? left / 2 : left));
    }
    const double size = style->orb_radius * sqrt(left) * real_min(1, 8 * (1 - left));
    for (int i = 0; i < ORB_COUNT && size > 0; i++) {
        const Vec2 orb = draw_point_toward(centre, ORB_TURN * left + 360.0 * i / ORB_COUNT, radius);
        draw_disc(canvas, orb, size, colour);
        if (!no_flashes) {
            draw_disc(canvas, orb, 0.8 * size * left, colour_hex(PALETTE_FLASH));
        }
    }
}

static double share_left(const Burst *burst, double tick)
{
    return real_min(1, 1 - (tick - burst->start_tick) / STYLES[burst->kind].ticks);
}

void bursts_draw(const Bursts *bursts, Canvas *canvas, const Scene *scene)
{
    // Glows go first and together, as each change of brush costs a draw call.
    const Burst *end = bursts->items + bursts->count;
    for (const Burst *burst = bursts->items; burst < end; burst++) {
        const BurstStyle *style = &STYLES[burst->kind];
        const double left = share_left(burst, scene->ticks);
        if (left > 0 && style->glow_radius > 0 && !scene->no_flashes) {
            draw_glow(canvas, burst->position, style->glow_radius,
                      colour_glow(colour_hex(style->colour), 0.8 * left * left));
        }
    }
    for (const Burst *burst = bursts->items; burst < end; burst++) {
        const double left = share_left(burst, scene->ticks);
        if (left > 0) {
            draw_burst(canvas, &STYLES[burst->kind], burst->position, left, scene->no_flashes);
        }
    }
}
