#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"

enum {
    HUSK = 0x3a1240,
    THORN_COUNT = 9,
    SEED_COUNT = 5,
};

/// From 0 at rest to 1 as it bursts.
static double swell_of(Figure pod)
{
    const Pod *state = &pod.entity->pod;
    const double left = state->burst_tick - pod.scene->game->tick + pod.scene->lag;
    return state->phase == POD_SWELLING ? real_clamp(1 - left / POD_SWELL_TICKS, 0, 1) : 0;
}

static Box pod_bounds(Figure pod)
{
    return box_grown(figure_box(pod), pod.spec->settings[POD_RADIUS]);
}

static Light pod_light(Figure pod)
{
    const double swell = swell_of(pod);
    return (Light){figure_centre(pod), pod.entity->pod.phase == POD_GONE ? 0 : 2.5 + 2 * swell,
                   colour_glow(colour_hex(PALETTE_POD), 0.2 + 0.3 * swell)};
}

/// A dark husk with thorns, and seeds that glow through it. Its size hints at its burst's.
static void draw_pod(Figure pod, const Kit *kit)
{
    if (pod.entity->pod.phase == POD_GONE) {
        return;
    }
    const Vec2 centre = figure_centre(pod);
    const double swell = swell_of(pod);
    const double time = pod.scene->ticks + 37.0 * pod.spec->cell.x + 11.0 * pod.spec->cell.y;
    const double size = real_lerp(0.28, 0.36, real_min(pod.spec->settings[POD_RADIUS] / 8, 1));
    const double radius = size * (1 + 0.04 * sin(0.05 * time) + 0.6 * swell * swell);
    const Colour rim = colour_mix(colour_hex(PALETTE_POD), colour_hex(PALETTE_FLASH), 0.7 * swell);
    for (int i = 0; i < THORN_COUNT; i++) {
        const double angle = 360.0 * i / THORN_COUNT + 8 * sin(0.02 * time);
        draw_polygon(kit->canvas,
                     (Polygon){draw_point_toward(centre, angle, radius), 0.13, 3, angle}, rim);
    }
    draw_disc(kit->canvas, centre, radius + 0.03, rim);
    draw_disc(kit->canvas, centre, radius - 0.02, colour_mix(colour_hex(HUSK), rim, swell));
    for (int i = 0; i < SEED_COUNT; i++) {
        const Vec2 seed =
            draw_point_toward(centre, 0.4 * time + 360.0 * i / SEED_COUNT, radius / 2);
        draw_disc(kit->canvas, seed, 0.05 + 0.012 * sin(0.09 * time + 2 * i),
                  colour_mix(rim, colour_hex(PALETTE_FLASH), 0.4));
    }
}

static Spotlight burst_of(Figure pod, double brightness)
{
    return (Spotlight){pod_query(pod.spec),
                       {colour_hex(PALETTE_POD), brightness, .pattern = FAN_SPORES}};
}

static bool swells(Figure pod)
{
    return pod.entity->pod.phase == POD_SWELLING;
}

/// While it swells it shows just what it will reach, so that the player can see where cover is.
static Spotlight threat_of(Figure pod)
{
    const bool is_shown = swells(pod) && figure_is_among_nearest(pod, swells);
    return burst_of(pod, is_shown ? real_lerp(0.35, 1, swell_of(pod)) : 0);
}

static void draw_reach(Figure pod, const Kit *kit)
{
    if (figure_is_among_nearest(pod, NULL)) {
        const Spotlight burst = burst_of(pod, 0.3);
        figure_draw_fan(pod, kit, burst.query, burst.ink);
    }
}

const FigureStyle FIGURE_POD = {
    .type = &ENTITY_POD,
    .bounds = pod_bounds,
    .light = pod_light,
    .spotlight = threat_of,
    .draw = {[PASS_BODY] = draw_pod, [PASS_DRAFT] = draw_reach},
};
