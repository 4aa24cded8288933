#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

#define WHEEL_RADIUS 0.21
#define WHEEL_DEGREES_PER_TILE 160.0
#define PULLEY_RADIUS 0.2
#define MAX_STAY 6.0

static const Sprite DECK = {3, 2, {{-0.5, -0.52}, {0.5, 0.02}}};

static Box platform_bounds(Drawable platform)
{
    const double reach = real_max(MAX_STAY, box_half_size(drawable_box(platform)).x);
    return supports_bounds(box_grown(segment_box(platform_rail(platform.spec)), reach));
}

/// Degrees that its wheels have turned.
static double turn_of(Drawable platform)
{
    const Vec2 gone = vec2_sub(drawable_centre(platform), platform_rail(platform.spec).from);
    return vec2_length(gone) * WHEEL_DEGREES_PER_TILE;
}

static void draw_wheel(Canvas *canvas, Vec2 centre, double radius, double turn, Colour colour)
{
    draw_disc(canvas, centre, radius, colour);
    draw_disc(canvas, centre, radius - 0.045, colour_hex(PALETTE_PANEL));
    for (int i = 0; i < 3; i++) {
        draw_spoke(canvas, centre, turn + 120 * i, 0, radius - 0.04, 0.04, colour);
    }
}

/// Thin and faint, so that no one takes it for a foothold.
static void draw_cable(Canvas *canvas, Segment cable)
{
    draw_line(canvas, cable, 0.04, colour_faded(colour_hex(PALETTE_METAL_LIGHT), 0.55));
}

/// A level rail's cable runs on to a wall that is near. Any other pulley hangs or stands.
static void draw_pulley(Drawable platform, const DrawContext *context, Vec2 centre, Vec2 other_end)
{
    const Side outward = centre.x < other_end.x ? SIDE_LEFT : SIDE_RIGHT;
    const bool is_level = centre.y == other_end.y && centre.x != other_end.x;
    const double gap = supports_gap(&platform.scene->game->terrain, centre, outward);
    if (is_level && gap <= MAX_STAY) {
        draw_cable(context->canvas,
                   (Segment){centre, vec2_add(centre, vec2_scale(SIDES[outward].normal, gap))});
    } else {
        supports_draw_hold(context->canvas, context->props, platform.scene,
                           box_around(centre, vec2(PULLEY_RADIUS, PULLEY_RADIUS)));
    }
    draw_wheel(context->canvas, centre, PULLEY_RADIUS, turn_of(platform),
               colour_mix(colour_hex(PALETTE_METAL), colour_hex(PALETTE_METAL_LIGHT), 0.55));
}

static void draw_rail(Drawable platform, const DrawContext *context)
{
    const Segment rail = platform_rail(platform.spec);
    draw_cable(context->canvas, rail);
    draw_pulley(platform, context, rail.from, rail.to);
    draw_pulley(platform, context, rail.to, rail.from);
}

static void draw_platform(Drawable platform, const DrawContext *context)
{
    Canvas *canvas = context->canvas;
    const Box box = drawable_box(platform);
    const Colour brass = colour_hex(PALETTE_BRASS);
    for (int i = 0; i < (int)platform.spec->settings[PLATFORM_WIDTH]; i++) {
        sheet_draw(context->props, canvas, DECK,
                   placement_upright(vec2_add(box.min, vec2(i + 0.5, 0.5))),
                   colour_hex(PALETTE_WHITE));
    }
    draw_rounded_box(canvas, (Box){box.min, {box.min.x + 0.1, box.max.y}}, 0.02, brass);
    draw_rounded_box(canvas, (Box){{box.max.x - 0.1, box.min.y}, box.max}, 0.02, brass);
    draw_wheel(canvas, vec2_add(box_centre(box), vec2(0, 0.04)), WHEEL_RADIUS, turn_of(platform),
               brass);
}

/// The rail, and an outline of the platform at each end of it.
static void draw_route(Drawable platform, const DrawContext *context)
{
    const Segment rail = platform_rail(platform.spec);
    const Colour colour = colour_faded(colour_hex(PALETTE_BRASS), 0.8);
    const Vec2 half_size = box_half_size(drawable_box(platform));
    draw_line(context->canvas, rail, 0.07, colour);
    draw_box_outline(context->canvas, box_around(rail.from, half_size), 0.05, colour);
    draw_box_outline(context->canvas, box_around(rail.to, half_size), 0.05, colour);
}

const DrawableType DRAWABLE_PLATFORM = {
    .entity_type = &ENTITY_PLATFORM,
    .bounds = platform_bounds,
    .draw = {[PASS_BACK] = draw_rail, [PASS_BODY] = draw_platform, [PASS_GIZMO] = draw_route},
};
