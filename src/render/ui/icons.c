#include "render/ui/icons.h"

#include "render/entities/stained_glass.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// ---- Icons ----

enum {
    FLAME_DISCS = 14,
};

static void draw_drop(Canvas *canvas, Vec2 base, double radius, Colour colour)
{
    for (int i = 0; i < FLAME_DISCS; i++) {
        const double up = (double)i / FLAME_DISCS;
        const Vec2 offset = vec2(0.35 * up * up, -2.2 * up);
        draw_disc(canvas, vec2_add(base, vec2_scale(offset, radius)), radius * (1 - up), colour);
    }
}

void icon_draw_ember(Canvas *canvas, Vec2 centre, double size, bool lit, double opacity)
{
    const Vec2 base = vec2(centre.x, centre.y + 0.17 * size);
    if (lit) {
        draw_glow(canvas, base, 1.3 * size, colour_glow(colour_hex(PALETTE_EMBER), 0.6 * opacity));
    }
    draw_drop(canvas, base, 0.33 * size,
              colour_faded(colour_hex(lit ? PALETTE_EMBER : PALETTE_DUST), opacity));
    draw_drop(canvas, vec2(base.x, base.y + (lit ? 0.06 * size : 0)), (lit ? 0.19 : 0.24) * size,
              colour_faded(colour_hex(lit ? PALETTE_FAN : PALETTE_PANEL), opacity));
}

void icon_draw_assist(Canvas *canvas, Vec2 centre, double size, double opacity)
{
    draw_polygon(canvas, (Polygon){centre, size / 2, 4, 0},
                 colour_faded(colour_hex(PALETTE_CRYSTAL), opacity));
    draw_polygon(canvas, (Polygon){centre, size / 4, 4, 0},
                 colour_faded(colour_hex(PALETTE_PANEL), opacity));
}

void icon_draw_fan(Canvas *canvas, Vec2 centre, double size, double spread, Colour colour)
{
    // A narrow fan may be as long as the icon, but one that opens sideways only half as long.
    const double radius = size * real_clamp(0.85 - (spread - 60) / 300, 0.5, 0.85);
    const double behind = real_max(-draw_point_toward(vec2(0, 0), spread / 2, radius).x, 0);
    const Vec2 tip = vec2(centre.x, centre.y + (radius - behind) / 2);
    draw_arc(canvas, (Arc){tip, radius / 2, 270 - spread / 2, spread}, radius, colour);
    for (int side = -1; side <= 1; side += 2) { // An arc's ends are not smoothed, and a line is.
        draw_spoke(canvas, tip, 270 + side * spread / 2, 0, radius, 0.05 * size, colour);
    }
}

/// A medal that is not yet won is an empty ring. Returns the colour for what is stamped on it.
static Colour draw_medal(Canvas *canvas, Vec2 centre, double size, bool is_won)
{
    if (!is_won) {
        const Colour grey =
            colour_mix(colour_hex(PALETTE_METAL), colour_hex(PALETTE_METAL_LIGHT), 0.5);
        draw_ring(canvas, centre, 0.46 * size, 0.07 * size, grey);
        return grey;
    }
    draw_glow(canvas, centre, 1.1 * size, colour_glow(colour_hex(PALETTE_LANTERN), 0.35));
    for (int turn = 0; turn < 90; turn += 30) {
        draw_polygon(canvas, (Polygon){centre, 0.56 * size, 4, turn},
                     colour_hex(PALETTE_CHECKPOINT));
    }
    draw_disc(canvas, centre, 0.41 * size, colour_hex(PALETTE_FAN));
    return colour_mix(colour_hex(PALETTE_PANEL), colour_hex(PALETTE_EMBER), 0.35);
}

void icon_draw_time_medal(Canvas *canvas, Vec2 centre, double size, bool is_won)
{
    const Colour colour = draw_medal(canvas, centre, size, is_won);
    draw_spoke(canvas, centre, 270, 0, 0.26 * size, 0.09 * size, colour);
    draw_spoke(canvas, centre, 25, 0, 0.19 * size, 0.09 * size, colour);
}

void icon_draw_shots_medal(Canvas *canvas, Vec2 centre, double size, bool is_won)
{
    const Colour colour = draw_medal(canvas, centre, size, is_won);
    icon_draw_fan(canvas, centre, 0.52 * size, 75, colour);
}

void icon_draw_lock(Canvas *canvas, Vec2 centre, double size, Colour colour)
{
    const Vec2 body = vec2(centre.x, centre.y + 0.2 * size);
    const Segment keyhole = {{body.x, body.y - 0.07 * size}, {body.x, body.y + 0.08 * size}};
    draw_ring(canvas, vec2(centre.x, centre.y - 0.2 * size), 0.24 * size, 0.11 * size, colour);
    draw_rounded_box(canvas, box_around(body, vec2(0.4 * size, 0.3 * size)), 0.09 * size, colour);
    draw_line(canvas, keyhole, 0.12 * size, colour_hex(PALETTE_PANEL));
}

void icon_draw_eye(Canvas *canvas, Vec2 centre, double size, Colour colour)
{
    // Each lid is a third of a circle, so the two meet level with the centre.
    for (int side = -1; side <= 1; side += 2) {
        const Arc lid = {{centre.x, centre.y - side * size / 2}, size, 90 * side - 60, 120};
        draw_arc(canvas, lid, 0.07 * size, colour);
    }
    const Segment pupil = {{centre.x, centre.y - 0.17 * size}, {centre.x, centre.y + 0.17 * size}};
    draw_glow(canvas, centre, size, colour_glow(colour_hex(PALETTE_DANGER), 0.4));
    draw_disc(canvas, centre, 0.34 * size, colour_hex(PALETTE_DANGER));
    draw_line(canvas, pupil, 0.14 * size, colour_hex(PALETTE_PANEL));
}

// ---- The logo ----

enum {
    PANE_COUNT = 7,
};

#define BAR_WIDTH 0.05 // As a share of the window's radius.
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

void logo_draw(Canvas *canvas, Vec2 base, double seconds)
{
    const double radius = 2.5;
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
    draw_name(canvas, vec2(base.x, base.y + 0.78), LETTER_STROKE + 0.08, colour_hex(PALETTE_PANEL));
    draw_name(canvas, vec2(base.x, base.y + 0.7), LETTER_STROKE, colour_hex(PALETTE_FLASH));
}
