#include "render/bursts.h"

#include "base/hash.h"
#include "base/scalar.h"
#include "base/trig.h"
#include "render/draw.h"
#include "render/palette.h"

typedef struct BurstStyle {
    int ticks; ///< 0 for an event with no burst.
    uint32_t colour;
    double start_radius, end_radius;
    double ring_width, glow_radius;
    int spark_count;
    double spark_radius;
} BurstStyle;

static const BurstStyle STYLES[EVENT_KIND_COUNT] = {
    [EVENT_DASH] = {12, PALETTE_CRYSTAL, 0.2, 0.9, 0.08, 0, 0, 0},
    [EVENT_BREAK] = {20, PALETTE_FAN, 0.25, 1.0, 0, 1.3, 5, 0.13},
    [EVENT_CRYSTAL] = {22, PALETTE_CRYSTAL, 0.3, 1.5, 0.08, 2, 6, 0.1},
    [EVENT_CHECKPOINT] = {36, PALETTE_CHECKPOINT, 0.3, 2.2, 0.1, 2.5, 0, 0},
    [EVENT_DEATH] = {32, PALETTE_DANGER, 0.2, 2.2, 0, 3, 8, 0.28},
    [EVENT_RESPAWN] = {16, PALETTE_LANTERN, 1.8, 0.2, 0, 1.5, 8, 0.16},
    [EVENT_WIN] = {90, PALETTE_GOAL, 0.4, 6, 0.09, 3, 14, 0.14},
    [EVENT_RECOIL] = {14, PALETTE_LANTERN, 0.3, 1.3, 0.12, 1.4, 0, 0},
    [EVENT_ALERT] = {12, PALETTE_DANGER, 0, 0, 0, 2.4, 0, 0},
    [EVENT_FIRE] = {10, PALETTE_DANGER, 0.4, 1.0, 0.12, 1.8, 0, 0},
    [EVENT_BULLET_HIT] = {14, PALETTE_DANGER, 0.1, 0.7, 0, 1.0, 6, 0.08},
    [EVENT_BULLET_WIPED] = {20, PALETTE_FAN_WIDE, 0.15, 0.9, 0.08, 1.2, 5, 0.09},
    [EVENT_LAMP] = {22, PALETTE_LANTERN, 0.35, 1.3, 0.08, 2, 8, 0.09},
    [EVENT_DOOR] = {36, PALETTE_FAN, 0.5, 2.8, 0.1, 3, 0, 0},
    [EVENT_EMBER] = {48, PALETTE_EMBER, 0.3, 2.6, 0.1, 3, 12, 0.17},
    [EVENT_ROCK_LOOSE] = {24, PALETTE_DUST, 0.4, 1.3, 0, 0, 7, 0.1},
    [EVENT_ROCK_LAND] = {26, PALETTE_DUST, 0.2, 1.1, 0, 1.1, 6, 0.16},
    [EVENT_CRUSH] = {34, PALETTE_DANGER, 0.3, 2.4, 0.12, 3, 11, 0.18},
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
static void draw_burst(Canvas *canvas, const BurstStyle *style, Vec2 centre, double left)
{
    const Colour colour = colour_hex(style->colour);
    const double radius = real_lerp(style->end_radius, style->start_radius, left * left * left);
    if (style->ring_width > 0) {
        draw_ring(canvas, centre, radius, style->ring_width * left, colour_glow(colour, left));
    }
    const double turn = 360 * hash_fraction(hash_vec2(0, centre)) + 40 * left;
    const Colour hot = colour_mix(colour, colour_hex(PALETTE_FLASH), left * left);
    for (int i = 0; i < style->spark_count; i++) {
        const Vec2 way = trig_direction(turn + 360.0 * i / style->spark_count);
        draw_disc(canvas, vec2_add(centre, vec2_scale(way, 0.85 * radius)),
                  style->spark_radius * left, hot);
    }
}

static double share_left(const Burst *burst, double tick)
{
    return real_min(1, 1 - (tick - burst->start_tick) / STYLES[burst->kind].ticks);
}

void bursts_draw(const Bursts *bursts, Canvas *canvas, double tick)
{
    // Glows go first and together, as each change of brush costs a draw call.
    const Burst *end = bursts->items + bursts->count;
    for (const Burst *burst = bursts->items; burst < end; burst++) {
        const BurstStyle *style = &STYLES[burst->kind];
        const double left = share_left(burst, tick);
        if (left > 0 && style->glow_radius > 0) {
            draw_glow(canvas, burst->position, style->glow_radius,
                      colour_glow(colour_hex(style->colour), 0.8 * left * left));
        }
    }
    for (const Burst *burst = bursts->items; burst < end; burst++) {
        const double left = share_left(burst, tick);
        if (left > 0) {
            draw_burst(canvas, &STYLES[burst->kind], burst->position, left);
        }
    }
}
