#include "game/entities/lamp.h"

#include "render/entities/badge.h"
#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

#define GLASS_RADIUS 0.31
#define CLOCK_RADIUS 0.56

enum {
    RAY_COUNT = 8,
};

static const Sprite HOUSING = {3, 1, {{-0.45, -0.62}, {0.45, 0.52}}};

static int group_of(Figure lamp)
{
    return (int)lamp.spec->settings[LAMP_GROUP];
}

/// The share of its burning time that it has left.
static double fuel_of(Figure lamp)
{
    const double full = tuning_ticks(lamp.spec->settings[LAMP_BURN]) + 1;
    return real_min(1, (lamp.entity->lamp.burn_ticks + lamp.scene->lag) / full);
}

static double fire_of(Figure lamp)
{
    if (lamp.entity->lamp.burns_for_good) {
        return 1;
    }
    return lamp.entity->lamp.burn_ticks > 0 ? real_lerp(0.75, 1, fuel_of(lamp)) : 0;
}

static Light lamp_light(Figure lamp)
{
    const double fire = fire_of(lamp);
    const double flicker = 1 + 0.04 * sin(lamp.scene->ticks * 0.21 + lamp.spec->cell.x);
    return (Light){figure_centre(lamp), 6 * fire,
                   colour_glow(badge_colour(group_of(lamp)), 0.45 * fire * flicker)};
}

static Box housing_box(Figure lamp)
{
    return box_around(figure_centre(lamp), vec2(0.35, 0.47));
}

static Box lamp_bounds(Figure lamp)
{
    return supports_bounds(housing_box(lamp));
}

static void draw_support(Figure lamp, const Kit *kit)
{
    supports_draw_hold(kit->canvas, kit->props, lamp.scene, housing_box(lamp));
}

static void draw_rays(Canvas *canvas, Vec2 centre, double ticks, Colour colour)
{
    for (int i = 0; i < RAY_COUNT; i++) {
        const double angle = 0.2 * ticks + 360.0 * i / RAY_COUNT;
        const Segment ray = {draw_point_toward(centre, angle, CLOCK_RADIUS),
                             draw_point_toward(centre, angle, CLOCK_RADIUS + 0.16)};
        draw_line(canvas, ray, 0.05, colour);
    }
}

static void draw_lamp(Figure lamp, const Kit *kit)
{
    Canvas *canvas = kit->canvas;
    const Vec2 centre = figure_centre(lamp);
    const Colour colour = badge_colour(group_of(lamp));
    const double fire = fire_of(lamp);
    draw_glow(canvas, centre, 1.1 + 0.5 * fire, colour_glow(colour, 0.18 + 0.5 * fire));
    sheet_draw(kit->props, canvas, HOUSING, placement_upright(centre), colour_hex(0xffffff));
    badge_draw(kit, group_of(lamp), centre, GLASS_RADIUS, fire);
    if (lamp.entity->lamp.burns_for_good) {
        draw_rays(canvas, centre, lamp.scene->ticks, colour_faded(colour, 0.8));
    } else if (fire > 0) {
        draw_ring(canvas, centre, CLOCK_RADIUS, 0.09, colour_faded(colour_hex(PALETTE_PANEL), 0.5));
        draw_arc(canvas, (Arc){centre, CLOCK_RADIUS, -90, 360 * fuel_of(lamp)}, 0.09, colour);
    }
}

const FigureStyle FIGURE_LAMP = {
    .type = &ENTITY_LAMP,
    .bounds = lamp_bounds,
    .light = lamp_light,
    .draw = {[PASS_BACK] = draw_support, [PASS_BODY] = draw_lamp},
};
