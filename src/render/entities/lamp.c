// A lamp, and the badge that it shares with the doors that it opens.
#include "render/entities/lamp.h"

#include <stdio.h>

#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

// ---- Badges ----

/// A regular polygon, or only its spokes.
typedef struct Sign {
    uint32_t colour;
    int corners;
    double turn, size;
    bool is_spokes;
} Sign;

/// Later groups take these colours again, and show their number.
static const Sign SIGNS[] = {
    {0xffd166, 3, -90, 0.58, false}, {0xff9fe6, 4, 45, 0.56, false}, {0xc8f06e, 4, 0, 0.54, true},
    {0xffa070, 4, 0, 0.58, false},   {0xf1ecdf, 3, 90, 0.56, true},  {0x8fbaff, 2, 0, 0.52, true},
};

static const Sign *sign_of(int group)
{
    return &SIGNS[(group - 1) % COUNT_OF(SIGNS)];
}

Colour badge_colour(int group)
{
    return colour_hex(sign_of(group)->colour);
}

static void draw_sign(Canvas *canvas, const Sign *sign, Vec2 centre, double radius, Colour ink)
{
    if (!sign->is_spokes) {
        draw_polygon(canvas, (Polygon){centre, sign->size * radius, sign->corners, sign->turn},
                     ink);
        return;
    }
    for (int i = 0; i < sign->corners; i++) {
        const double angle = sign->turn + 360.0 * i / sign->corners;
        draw_spoke(canvas, centre, angle, 0, sign->size * radius, 0.28 * radius, ink);
    }
}

void badge_draw(const DrawContext *context, int group, Vec2 centre, double radius, double fire)
{
    const Colour colour = badge_colour(group);
    const Colour dark = colour_hex(PALETTE_PANEL);
    const Colour hot = colour_mix(colour, colour_hex(PALETTE_FLASH), 0.45);
    const Colour ink = fire > 0 ? colour_mix(dark, colour, 0.15) : colour_mix(dark, colour, 0.75);
    draw_disc(context->canvas, centre, radius, colour_mix(dark, colour, 0.6 + 0.4 * fire));
    draw_disc(context->canvas, centre, 0.86 * radius, colour_mix(dark, hot, fire));
    if (group <= COUNT_OF(SIGNS)) {
        draw_sign(context->canvas, sign_of(group), centre, radius, ink);
    } else {
        char digits[16];
        snprintf(digits, sizeof digits, "%d", group);
        lettering_draw_at(context->lettering, context->canvas, TEXT_SMALL, centre, vec2(0.5, 0.5),
                          ink, digits);
    }
}

// ---- The entity ----

#define GLASS_RADIUS 0.31
#define CLOCK_RADIUS 0.56

enum {
    RAY_COUNT = 8,
};

static const Sprite HOUSING = {3, 1, {{-0.45, -0.62}, {0.45, 0.52}}};

static int group_of(Drawable lamp)
{
    return (int)lamp.spec->settings[LAMP_GROUP];
}

/// The share of its burning time that it has left.
static double fuel_of(Drawable lamp)
{
    const double full = tuning_ticks(lamp.spec->settings[LAMP_BURN]) + 1;
    return real_min(1, (lamp.entity->lamp.burn_ticks + lamp.scene->lag) / full);
}

static double fire_of(Drawable lamp)
{
    if (lamp.entity->lamp.burns_for_good) {
        return 1;
    }
    return lamp.entity->lamp.burn_ticks > 0 ? real_lerp(0.75, 1, fuel_of(lamp)) : 0;
}

static Light lamp_light(Drawable lamp)
{
    const double fire = fire_of(lamp);
    const double flicker = 1 + 0.04 * sin(lamp.scene->ticks * 0.21 + lamp.spec->cell.x);
    return (Light){drawable_centre(lamp), 6 * fire,
                   colour_glow(badge_colour(group_of(lamp)), 0.45 * fire * flicker)};
}

static Box housing_box(Drawable lamp)
{
    return box_around(drawable_centre(lamp), vec2(0.35, 0.47));
}

static Box lamp_bounds(Drawable lamp)
{
    return supports_bounds(housing_box(lamp));
}

static void draw_support(Drawable lamp, const DrawContext *context)
{
    supports_draw_hold(context->canvas, context->props, lamp.scene, housing_box(lamp));
}

static void draw_lamp(Drawable lamp, const DrawContext *context)
{
    Canvas *canvas = context->canvas;
    const Vec2 centre = drawable_centre(lamp);
    const Colour colour = badge_colour(group_of(lamp));
    const double fire = fire_of(lamp);
    draw_glow(canvas, centre, 1.1 + 0.5 * fire, colour_glow(colour, 0.18 + 0.5 * fire));
    sheet_draw(context->props, canvas, HOUSING, placement_upright(centre),
               colour_hex(PALETTE_WHITE));
    badge_draw(context, group_of(lamp), centre, GLASS_RADIUS, fire);
    if (lamp.entity->lamp.burns_for_good) {
        for (int i = 0; i < RAY_COUNT; i++) {
            draw_spoke(canvas, centre, 0.2 * lamp.scene->ticks + 360.0 * i / RAY_COUNT,
                       CLOCK_RADIUS, CLOCK_RADIUS + 0.16, 0.05, colour_faded(colour, 0.8));
        }
    } else if (fire > 0) {
        draw_ring(canvas, centre, CLOCK_RADIUS, 0.09, colour_faded(colour_hex(PALETTE_PANEL), 0.5));
        draw_arc(canvas, (Arc){centre, CLOCK_RADIUS, -90, 360 * fuel_of(lamp)}, 0.09, colour);
    }
}

const DrawableType DRAWABLE_LAMP = {
    .entity_type = &ENTITY_LAMP,
    .bounds = lamp_bounds,
    .light = lamp_light,
    .draw = {[PASS_BACK] = draw_support, [PASS_BODY] = draw_lamp},
};
