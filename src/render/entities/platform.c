#include "game/entities/platform.h"

#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define WHEEL_RADIUS 0.17
#define WHEEL_DEGREES_PER_TILE 160.0

static Box platform_bounds(Figure platform)
{
    return box_grown(segment_box(platform_rail(platform.spec)),
                     box_half_size(figure_box(platform)).x);
}

static void draw_rail(Figure platform, const Kit *kit)
{
    const Segment rail = platform_rail(platform.spec);
    // Thin and faint, so that no one takes it for a foothold.
    const Colour colour = colour_faded(colour_hex(PALETTE_METAL_LIGHT), 0.35);
    draw_line(kit->canvas, rail, 0.05, colour);
    draw_disc(kit->canvas, rail.from, 0.13, colour);
    draw_disc(kit->canvas, rail.to, 0.13, colour);
}

static void draw_wheel(Canvas *canvas, Vec2 centre, double turn)
{
    draw_disc(canvas, centre, WHEEL_RADIUS, colour_hex(PALETTE_BRASS));
    draw_disc(canvas, centre, WHEEL_RADIUS - 0.045, colour_hex(PALETTE_PANEL));
    for (int i = 0; i < 3; i++) {
        const Vec2 tip = draw_point_toward(centre, turn + 120 * i, WHEEL_RADIUS - 0.04);
        draw_line(canvas, (Segment){centre, tip}, 0.04, colour_hex(PALETTE_BRASS));
    }
}

static void draw_platform(Figure platform, const Kit *kit)
{
    Canvas *canvas = kit->canvas;
    const Box box = figure_box(platform);
    const Vec2 centre = box_centre(box);
    const Colour light = colour_hex(PALETTE_METAL_LIGHT);
    draw_rounded_box(canvas, box, 0.06, light);
    draw_rounded_box(canvas, box_grown(box, -0.04), 0.04, colour_hex(PALETTE_METAL));
    draw_rounded_box(canvas, (Box){box.min, {box.max.x, box.min.y + 0.1}}, 0.04,
                     colour_hex(PALETTE_BRASS));
    for (int i = 0; i < 2 * (int)platform.spec->settings[PLATFORM_WIDTH]; i++) {
        draw_disc(canvas, vec2(box.min.x + 0.25 + 0.5 * i, centre.y + 0.03), 0.04, light);
    }
    const double gone = vec2_length(vec2_sub(centre, platform_rail(platform.spec).from));
    draw_wheel(canvas, vec2(centre.x, centre.y + 0.04), gone * WHEEL_DEGREES_PER_TILE);
}

/// The rail, and an outline of the platform at each end of it.
static void draw_journey(Figure platform, const Kit *kit)
{
    const Segment rail = platform_rail(platform.spec);
    const Colour colour = colour_faded(colour_hex(PALETTE_BRASS), 0.8);
    const Vec2 half_size = box_half_size(figure_box(platform));
    draw_line(kit->canvas, rail, 0.07, colour);
    draw_box_outline(kit->canvas, box_around(rail.from, half_size), 0.05, colour);
    draw_box_outline(kit->canvas, box_around(rail.to, half_size), 0.05, colour);
}

const FigureStyle FIGURE_PLATFORM = {
    .type = &ENTITY_PLATFORM,
    .bounds = platform_bounds,
    .draw = {[PASS_BACK] = draw_rail, [PASS_BODY] = draw_platform, [PASS_DRAFT] = draw_journey},
};
