#include "render/ui/logo.h"

#include "render/entities/stained_glass.h"
#include "render/gl/draw.h"
#include "render/palette.h"

enum {
    PANE_COUNT = 7,
};

#define BAR_WIDTH 0.05 // Of the window's radius.
#define LETTER_HEIGHT 1.45
#define LETTER_GAP 0.68
#define LETTER_STROKE 0.2

/// In heights of a letter, from its top left.
typedef struct Letter {
    double width;
    Segment strokes[3];
    Arc bow;
} Letter;

// clang-format off
static const Letter NAME[] = {
    {0.55, .strokes = {{{0, 0}, {0, 1}}, {{0, 0}, {0.58, 0}}, {{0, 0.5}, {0.46, 0.5}}}},
    {0.66, .strokes = {{{-0.16, 1}, {0.26, 0}}, {{0.26, 0}, {0.68, 1}}, {{-0.02, 0.7}, {0.54, 0.7}}}},
    {0.72, .strokes = {{{0, 1}, {0, 0}}, {{0, 0}, {0.72, 1}}, {{0.72, 1}, {0.72, 0}}}},
    {0.48, .strokes = {{{0, 0}, {0, 1}}, {{0, 1}, {0.56, 1}}}},
    {0.00, .strokes = {{{0, 0}, {0, 1}}}},
    {0.92, .strokes = {{{0.54, 0.54}, {0.958, 0.54}}}, .bow = {{0.45, 0.5}, 0.51, 5, 308}},
    {0.70, .strokes = {{{0, 0}, {0, 1}}, {{0.7, 0}, {0.7, 1}}, {{0, 0.5}, {0.7, 0.5}}}},
    {0.68, .strokes = {{{-0.08, 0}, {0.68, 0}}, {{0.3, 0}, {0.3, 1}}}},
};
// clang-format on

static Vec2 in_letter(Vec2 corner, Vec2 point)
{
    return vec2_add(corner, vec2_scale(point, LETTER_HEIGHT));
}

static void draw_letter(Canvas *canvas, const Letter *letter, Vec2 corner, double width,
                        Colour colour)
{
    for (int i = 0; i < COUNT_OF(letter->strokes); i++) {
        const Segment *stroke = &letter->strokes[i];
        draw_line(canvas, (Segment){in_letter(corner, stroke->from), in_letter(corner, stroke->to)},
                  width, colour);
    }
    if (letter->bow.sweep > 0) {
        const Arc bow = {in_letter(corner, letter->bow.centre), letter->bow.radius * LETTER_HEIGHT,
                         letter->bow.start, letter->bow.sweep};
        draw_arc(canvas, bow, width, colour);
        draw_disc(canvas, draw_point_toward(bow.centre, bow.start + bow.sweep, bow.radius),
                  width / 2, colour);
    }
}

static void draw_name(Canvas *canvas, Vec2 top_middle, double stroke, Colour colour)
{
    double width = -LETTER_GAP;
    for (int i = 0; i < COUNT_OF(NAME); i++) {
        width += NAME[i].width * LETTER_HEIGHT + LETTER_GAP;
    }
    Vec2 corner = vec2(top_middle.x - width / 2, top_middle.y);
    for (int i = 0; i < COUNT_OF(NAME); i++) {
        draw_letter(canvas, &NAME[i], corner, stroke, colour);
        corner.x += NAME[i].width * LETTER_HEIGHT + LETTER_GAP;
    }
}

void logo_draw_panes(Canvas *canvas, Vec2 base, double radius, const double *lights, int count)
{
    const StainedGlass glass = {base, radius, lights, count, .is_shuttered = false};
    const Colour lead = colour_hex(PALETTE_PANEL);
    const double bar = BAR_WIDTH * radius;
    const double share = stained_glass_light(&glass);
    draw_glow(canvas, vec2(base.x, base.y - 0.3 * radius), 2.6 * radius,
              colour_glow(colour_hex(PALETTE_LANTERN), 0.55 * share));
    stained_glass_draw_panes(canvas, &glass);
    stained_glass_draw_bars(canvas, &glass, lead, colour_mix(lead, colour_hex(PALETTE_BRASS), 0.3));
    draw_arc(canvas, (Arc){base, radius + 0.4 * bar, 180, 180}, 1.2 * bar, lead);
    draw_arc(canvas, (Arc){base, radius + bar, 180, 180}, 0.7 * bar,
             colour_faded(colour_hex(PALETTE_FAN), real_lerp(0.25, 1, share)));
    draw_line(canvas, (Segment){{base.x - radius, base.y}, {base.x + radius, base.y}}, bar, lead);
}

static void draw_fanlight(Canvas *canvas, Vec2 base, double radius, double seconds)
{
    const Colour brass = colour_hex(PALETTE_FAN);
    const double bar = BAR_WIDTH * radius;
    double lights[PANE_COUNT];
    for (int i = 0; i < PANE_COUNT; i++) {
        lights[i] =
            real_clamp(5 * seconds - 0.55 * i, 0, 1) * (0.95 + 0.05 * sin(1.7 * seconds - 0.9 * i));
    }
    logo_draw_panes(canvas, base, radius, lights, PANE_COUNT);
    const Vec2 middle = vec2(base.x, base.y + bar / 4);
    for (int side = -1; side <= 1; side += 2) {
        const Segment sill = {middle, vec2(middle.x + side * 2.7 * radius, middle.y)};
        draw_gradient_line(canvas, sill, 0.7 * bar, brass, colour_faded(brass, 0.05));
    }
}

void logo_draw(Canvas *canvas, Vec2 base, double seconds)
{
    draw_fanlight(canvas, base, 2.5, seconds);
    draw_name(canvas, vec2(base.x, base.y + 0.78), LETTER_STROKE + 0.08, colour_hex(PALETTE_PANEL));
    draw_name(canvas, vec2(base.x, base.y + 0.7), LETTER_STROKE, colour_hex(PALETTE_FLASH));
}
