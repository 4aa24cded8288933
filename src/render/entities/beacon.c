#include "render/debug/debug.h"
#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define HOUSING_RADIUS 0.42

static Box beacon_bounds(Figure beacon)
{
    return box_grown(figure_box(beacon), beacon.spec->settings[BEACON_RANGE]);
}

static Light beacon_light(Figure beacon)
{
    return (Light){figure_centre(beacon), 4, colour_glow(colour_hex(PALETTE_BEACON), 0.35)};
}

static Spotlight beam_of(Figure beacon)
{
    const double brightness = figure_is_among_nearest(beacon, NULL) ? 1 : 0;
    return (Spotlight){beacon_query(beacon.spec, beacon.entity->beacon.aim),
                       {colour_hex(PALETTE_BEACON), brightness, .pattern = FAN_STREAKS}};
}

/// A small sun in a brass hood, which is open toward its aim.
static void draw_beacon(Figure beacon, const Kit *kit)
{
    const Vec2 centre = figure_centre(beacon);
    const double gap = real_clamp(beacon.spec->settings[BEACON_SPREAD] + 60, 90, 360);
    const Arc hood = {centre, HOUSING_RADIUS, beacon.entity->beacon.aim + gap / 2, 360 - gap};
    draw_glow(kit->canvas, centre, 1.5, colour_glow(colour_hex(PALETTE_BEACON), 0.55));
    if (hood.sweep > 0) {
        draw_arc(kit->canvas, hood, 0.2, colour_hex(PALETTE_PANEL));
        draw_arc(kit->canvas, hood, 0.12, colour_hex(PALETTE_BRASS));
    }
    for (int turn = 0; turn < 90; turn += 45) {
        draw_polygon(kit->canvas, (Polygon){centre, 0.31, 4, 0.5 * beacon.scene->ticks + turn},
                     colour_hex(PALETTE_FAN));
    }
    draw_disc(kit->canvas, centre, 0.19, colour_hex(0xffffff));
}

static void draw_slices(Figure beacon, const Kit *kit)
{
    light_clip(beacon.scene->game, kit->fan, beam_of(beacon).query);
    debug_draw_slices(kit->canvas, kit->fan);
}

/// All that its sweep will light.
static void draw_sweep(Figure beacon, const Kit *kit)
{
    const double *settings = beacon.spec->settings;
    if (settings[BEACON_SWEEP] > 0) {
        figure_draw_sweep(beacon, kit, beacon_query(beacon.spec, settings[BEACON_AIM]),
                          settings[BEACON_SWEEP], colour_hex(PALETTE_BEACON));
    }
}

const FigureStyle FIGURE_BEACON = {
    .type = &ENTITY_BEACON,
    .bounds = beacon_bounds,
    .light = beacon_light,
    .spotlight = beam_of,
    .draw = {[PASS_BODY] = draw_beacon, [PASS_DEBUG] = draw_slices, [PASS_DRAFT] = draw_sweep},
};
