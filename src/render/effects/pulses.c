#include "render/effects/pulses.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define ORB_COUNT 8
#define ORB_TURN 70.0 // Degrees in a pulse's life.

typedef struct PulseStyle {
    int ticks; ///< 0 for an event with no pulse.
    uint32_t colour;
    double start_radius, end_radius;
    double ring_width, glow_radius;
    double orb_radius; ///< The size of the orbs that wheel round its rim, or 0 for none.
} PulseStyle;

static const PulseStyle STYLES[EVENT_KIND_COUNT] = {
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
    [EVENT_WOUND] = {70, PALETTE_BEACON, 3, 16, 0.16, 14, 0},
};

void pulses_add(Pulses *pulses, const Event *event, double tick)
{
    if (STYLES[event->kind].ticks > 0) {
        pulses->items[pulses->count++ % PULSES_MAX] = (Pulse){event->kind, event->position, tick};
    }
}

/// `left` runs from 1 at the start to 0 at the end.
static void draw_pulse(Canvas *canvas, const PulseStyle *style, Vec2 centre, double left,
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

static double share_left(const Pulse *pulse, double tick)
{
    return real_min(1, 1 - (tick - pulse->start_tick) / STYLES[pulse->kind].ticks);
}

void pulses_draw_glows(const Pulses *pulses, Canvas *canvas, const Scene *scene)
{
    for (int i = 0; i < int_min(pulses->count, PULSES_MAX); i++) {
        const Pulse *pulse = &pulses->items[i];
        const PulseStyle *style = &STYLES[pulse->kind];
        const double left = share_left(pulse, scene->ticks);
        if (left > 0 && style->glow_radius > 0 && !scene->no_flashes) {
            draw_glow(canvas, pulse->position, style->glow_radius,
                      colour_glow(colour_hex(style->colour), 0.8 * left * left));
        }
    }
}

void pulses_draw(const Pulses *pulses, Canvas *canvas, const Scene *scene)
{
    for (int i = 0; i < int_min(pulses->count, PULSES_MAX); i++) {
        const Pulse *pulse = &pulses->items[i];
        const double left = share_left(pulse, scene->ticks);
        if (left > 0) {
            draw_pulse(canvas, &STYLES[pulse->kind], pulse->position, left, scene->no_flashes);
        }
    }
}
