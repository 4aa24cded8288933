#include "render/debug/debug.h"
#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

#define HOUSING_RADIUS 0.34

enum {
    TARNISH = 0x40240c,
    POLISH = 0xf0bf62,
    WIDEST_BARREL = 90, ///< A lens cannot spread the light more, so a wider beacon has none.
};

static Box beacon_bounds(Drawable beacon)
{
    return mount_bounds(box_grown(drawable_box(beacon), beacon.spec->settings[BEACON_RANGE]));
}

static Light beacon_light(Drawable beacon)
{
    return (Light){drawable_centre(beacon), 4, colour_glow(colour_hex(PALETTE_BEACON), 0.35)};
}

static Spotlight beam_of(Drawable beacon)
{
    const double brightness = drawable_is_among_nearest(beacon, NULL) ? 1 : 0;
    return (Spotlight){beacon_query(beacon.spec, beacon.entity->beacon.aim),
                       {colour_hex(PALETTE_BEACON), brightness, .pattern = FAN_STREAKS}};
}

/// The point that lies `ahead` of the beacon along its aim, and `aside` from that.
static Vec2 beacon_point(Drawable beacon, double ahead, double aside)
{
    const double aim = beacon.entity->beacon.aim;
    return draw_point_toward(draw_point_toward(drawable_centre(beacon), aim, ahead), aim + 90,
                             aside);
}

/// A hoop of brass across the beacon's axis.
static void draw_hoop(Drawable beacon, Canvas *canvas, double ahead, double reach, double width)
{
    const Limb hoop = {beacon_point(beacon, ahead, -reach),
                       beacon_point(beacon, ahead, 0),
                       beacon_point(beacon, ahead, reach),
                       {width, width, width}};
    draw_limb(canvas, hoop, colour_hex(TARNISH), colour_hex(POLISH));
}

/// A bell-shaped barrel, with a lens that bulges from its mouth.
static void draw_barrel(Drawable beacon, Canvas *canvas)
{
    const Limb barrel = {beacon_point(beacon, -0.38, 0),
                         beacon_point(beacon, 0, 0),
                         beacon_point(beacon, 0.38, 0),
                         {0.3, 0.66, 0.72}};
    const Limb lens = {beacon_point(beacon, 0.42, -0.37),
                       beacon_point(beacon, 0.54, 0),
                       beacon_point(beacon, 0.42, 0.37),
                       {0.04, 0.24, 0.04}};
    draw_limb(canvas, barrel, colour_hex(TARNISH), colour_hex(POLISH));
    draw_limb(canvas, lens, colour_hex(PALETTE_LANTERN),
              colour_plus(colour_hex(PALETTE_FLASH), colour_glow(colour_hex(PALETTE_FLASH), 0.6)));
    draw_hoop(beacon, canvas, 0.38, 0.43, 0.13);
    draw_hoop(beacon, canvas, -0.36, 0.22, 0.1);
}

/// A small sun shows through a port in the barrel, or under a hood that is open toward its aim.
static void draw_beacon(Drawable beacon, const DrawContext *context)
{
    Canvas *canvas = context->canvas;
    const Vec2 centre = drawable_centre(beacon);
    const Colour tarnish = colour_hex(TARNISH);
    const Colour polish = colour_hex(POLISH);
    const double spread = beacon.spec->settings[BEACON_SPREAD];
    const double gap = spread > WIDEST_BARREL ? spread : 0;
    const Anchor anchor = anchor_find(beacon.scene->game, centre);
    mount_draw(canvas, mount_reach(canvas, context->props, beacon.scene, anchor, centre), centre,
               tarnish, colour_hex(PALETTE_BRASS));
    if (gap == 0) {
        draw_barrel(beacon, canvas);
    }
    const double radius = gap == 0 ? 0.55 * HOUSING_RADIUS : HOUSING_RADIUS;
    draw_disc(canvas, centre, radius, colour_hex(PALETTE_CHECKPOINT));
    draw_disc(canvas, centre, 0.8 * radius, colour_hex(PALETTE_FAN));
    for (int turn = 0; turn < 90; turn += 45) {
        draw_polygon(canvas, (Polygon){centre, 0.72 * radius, 4, 0.5 * beacon.scene->ticks + turn},
                     colour_hex(PALETTE_WHITE));
    }
    const Arc hood = {centre, radius + 0.03, beacon.entity->beacon.aim + gap / 2, 360 - gap};
    draw_arc(canvas, hood, 0.45 * radius, tarnish);
    draw_arc(canvas, hood, 0.2 * radius, polish);
    // Fins shed its heat.
    for (int i = -2; i <= 2 && gap > 0 && hood.sweep > 120; i++) {
        const double angle = beacon.entity->beacon.aim + 180 + 30 * i;
        draw_spoke(canvas, centre, angle, radius + 0.08, radius + 0.15, 0.06,
                   colour_hex(PALETTE_BRASS));
    }
}

static void draw_halo(Drawable beacon, const DrawContext *context)
{
    draw_glow(context->canvas, beacon_point(beacon, 0.4, 0), 1.7,
              colour_glow(colour_hex(PALETTE_BEACON), 0.6));
}

static void draw_slices(Drawable beacon, const DrawContext *context)
{
    light_clip(beacon.scene->game, context->fan, beam_of(beacon).query);
    debug_draw_slices(context->canvas, context->fan);
}

/// All that its sweep will light.
static void draw_sweep(Drawable beacon, const DrawContext *context)
{
    const double *settings = beacon.spec->settings;
    if (settings[BEACON_SWEEP] > 0) {
        drawable_draw_sweep(beacon, context, beacon_query(beacon.spec, settings[BEACON_AIM]),
                            settings[BEACON_SWEEP], colour_hex(PALETTE_BEACON));
    }
}

const DrawableType DRAWABLE_BEACON = {
    .entity_type = &ENTITY_BEACON,
    .bounds = beacon_bounds,
    .light = beacon_light,
    .spotlight = beam_of,
    .draw = {[PASS_GLOW] = draw_halo,
             [PASS_BODY] = draw_beacon,
             [PASS_DEBUG] = draw_slices,
             [PASS_GIZMO] = draw_sweep},
};
