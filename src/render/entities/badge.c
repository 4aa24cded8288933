#include "render/entities/badge.h"

#include <stdio.h>

#include "render/gl/draw.h"
#include "render/palette.h"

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
        const Vec2 tip =
            draw_point_toward(centre, sign->turn + 360.0 * i / sign->corners, sign->size * radius);
        draw_line(canvas, (Segment){centre, tip}, 0.28 * radius, ink);
    }
}

static void draw_number(const Kit *kit, int group, Vec2 centre, Colour ink)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", group);
    const View world = kit->canvas->view;
    const Vec2 extent = lettering_measure(kit->lettering, TEXT_SMALL, digits);
    kit->canvas->view = view_of_screen(world.size);
    lettering_draw(kit->lettering, kit->canvas, TEXT_SMALL,
                   vec2_sub(view_to_pixels(&world, centre), vec2_scale(extent, 0.5)), ink, digits);
    kit->canvas->view = world;
}

void badge_draw(const Kit *kit, int group, Vec2 centre, double radius, double fire)
{
    const Colour colour = badge_colour(group);
    const Colour dark = colour_hex(PALETTE_PANEL);
    const Colour hot = colour_mix(colour, colour_hex(PALETTE_FLASH), 0.45);
    const Colour ink = fire > 0 ? colour_mix(dark, colour, 0.15) : colour_mix(dark, colour, 0.75);
    draw_disc(kit->canvas, centre, radius, colour_mix(dark, colour, 0.6 + 0.4 * fire));
    draw_disc(kit->canvas, centre, 0.86 * radius, colour_mix(dark, hot, fire));
    if (group <= COUNT_OF(SIGNS)) {
        draw_sign(kit->canvas, sign_of(group), centre, radius, ink);
    } else {
        draw_number(kit, group, centre, ink);
    }
}
