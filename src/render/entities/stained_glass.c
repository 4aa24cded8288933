#include "render/entities/stained_glass.h"

#include <assert.h>

#include "base/hash.h"
#include "base/trig.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define LEAD_WIDTH 0.0055 // In radii of the glass,
#define BAR_WIDTH 0.036   // as is this.
#define FINE_PIXELS 70.0  // With a smaller radius, the leads would hide the glass.
#define UNLIT_SHARE 0.14  // How much of its colour glass keeps in the dark.

enum {
    SHOULDER_ROW = 6, ///< Where a pane starts to narrow.
    COLUMNS = 2,      ///< Steps from the middle of a pane to its side.
    BORDER_PIECES = 4,
    LEAD = 0x24121a,
    SKY = 0x38a4e8,
    RUBY = 0xe8587a,
    VIOLET = 0x7a62e8,
};

/// A pane is a flame: white at the hub, and red at the tip.
static const uint32_t FLAME[GLASS_ROWS + 1] = {0xfff6d8, 0xfff0b8, 0xffe79a, 0xffdc78,
                                               0xffcd5c, 0xffbb48, 0xffa53c, 0xfb8a36,
                                               0xf26c38, 0xe65244, 0xd8405a};

/// `panes` counts from the left end of the sill, and `reach` is in radii.
static Vec2 polar(const StainedGlass *glass, double panes, double reach)
{
    return draw_point_toward(glass->base, 180 + 180 * panes / glass->count, reach * glass->radius);
}

Vec2 stained_glass_point(const StainedGlass *glass, int pane, double across, double row)
{
    assert(fabs(across) <= 1 && row >= 0 && row <= GLASS_ROWS);
    const double arch = real_max(row - SHOULDER_ROW, 0) / (GLASS_ROWS - SHOULDER_ROW);
    // Rows crowd together toward the tip, so that the arch has enough of them to be round.
    const double out = row / GLASS_ROWS * (1.35 - 0.35 * row / GLASS_ROWS);
    return polar(glass, pane + 0.5 + across * (1 - arch * arch) / 2,
                 real_lerp(GLASS_HUB, GLASS_TIP, out));
}

double stained_glass_light(const StainedGlass *glass)
{
    double sum = 0;
    for (int i = 0; i < glass->count; i++) {
        sum += glass->lights[i];
    }
    return sum / glass->count;
}

/// One piece of glass. It is brightest in its middle, and no two are quite alike.
static void draw_piece(Canvas *canvas, const Vec2 *outline, int count, uint32_t tint, double light,
                       Hash seed)
{
    const Colour dark = colour_mix(colour_hex(PALETTE_PANEL), colour_hex(tint), UNLIT_SHARE);
    const double flaw = hash_fraction(seed);
    // Thick glass filters the light twice, which deepens its colour without greying it.
    const Colour thin = colour_hex(tint);
    const Colour thick = {thin.r * thin.r, thin.g * thin.g, 0.8f * thin.b * thin.b, 1};
    const Colour rim = colour_mix(dark, colour_mix(thick, thin, 0.7 * flaw), 0.94 * light);
    const Colour clear = colour_mix(thin, colour_hex(PALETTE_FLASH), 0.1 + 0.45 * flaw);
    Corner hub = {.colour = colour_mix(dark, clear, real_max(light, 0.1 * flaw))};
    for (int i = 0; i < count; i++) {
        hub.position = vec2_add(hub.position, vec2_scale(outline[i], 1.0 / count));
    }
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < count; i++) {
        canvas_triangle(canvas, hub, (Corner){outline[i], .colour = rim},
                        (Corner){outline[(i + 1) % count], .colour = rim});
    }
}

/// A crossing of the lattice of leads. Those beyond the pane are drawn in to its edge.
static Vec2 knot(const StainedGlass *glass, int pane, int column, int row)
{
    return stained_glass_point(glass, pane, real_clamp((double)column / COLUMNS, -1, 1),
                               int_clamp(row, 0, GLASS_ROWS));
}

/// The pieces are diamonds, on the squares of one colour of a chessboard.
static void draw_pane(Canvas *canvas, const StainedGlass *glass, int pane)
{
    for (int row = 0; row <= GLASS_ROWS; row++) {
        for (int column = -COLUMNS + (row + 1) % 2; column <= COLUMNS; column += 2) {
            const Vec2 diamond[] = {
                knot(glass, pane, column, row - 1), knot(glass, pane, column + 1, row),
                knot(glass, pane, column, row + 1), knot(glass, pane, column - 1, row)};
            const uint32_t tint = FLAME[int_clamp(row + column * column - 2, 0, GLASS_ROWS)];
            draw_piece(canvas, diamond, COUNT_OF(diamond), tint, glass->lights[pane],
                       HASH_INTS(0, pane, row, column));
        }
    }
}

static void draw_lead(Canvas *canvas, const StainedGlass *glass, Vec2 from, Vec2 to)
{
    draw_line(canvas, (Segment){from, to}, LEAD_WIDTH * glass->radius, colour_hex(LEAD));
}

static void draw_lattice(Canvas *canvas, const StainedGlass *glass, int pane)
{
    for (int row = 0; row < GLASS_ROWS; row++) {
        for (int column = -COLUMNS; column < COLUMNS; column++) {
            const int rises = (column + row + COLUMNS) % 2;
            draw_lead(canvas, glass, knot(glass, pane, column + rises, row),
                      knot(glass, pane, column + 1 - rises, row + 1));
        }
    }
}

/// What lies round a pane: its slice of the sun, the sky beside its tip, and the border.
static void draw_surround(Canvas *canvas, const StainedGlass *glass, int pane, double sun)
{
    const double light = glass->lights[pane];
    const Vec2 slice[] = {glass->base, polar(glass, pane, GLASS_HUB),
                          polar(glass, pane + 0.5, GLASS_HUB), polar(glass, pane + 1, GLASS_HUB)};
    draw_piece(canvas, slice, COUNT_OF(slice), PALETTE_BEACON, sun, UINT64_MAX);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 corner = polar(glass, pane + 0.5 + 0.5 * side, GLASS_TIP + 0.01);
        for (int row = SHOULDER_ROW; row < GLASS_ROWS; row++) {
            const Vec2 sliver[] = {corner, stained_glass_point(glass, pane, side, row),
                                   stained_glass_point(glass, pane, side, row + 1)};
            draw_piece(canvas, sliver, COUNT_OF(sliver), SKY, light, HASH_INTS(0, pane, row, side));
        }
    }
    for (int i = 0; i < BORDER_PIECES; i++) {
        const double from = pane + (double)i / BORDER_PIECES;
        const double to = from + 1.0 / BORDER_PIECES;
        const Vec2 piece[] = {polar(glass, from, GLASS_TIP - 0.005), polar(glass, from, 1),
                              polar(glass, to, 1), polar(glass, to, GLASS_TIP - 0.005)};
        draw_piece(canvas, piece, COUNT_OF(piece), i % 2 ? RUBY : VIOLET, light,
                   HASH_INTS(0, pane, i));
    }
}

void stained_glass_draw_panes(Canvas *canvas, const StainedGlass *glass)
{
    const double sun = stained_glass_light(glass);
    for (int pane = 0; pane < glass->count; pane++) {
        draw_surround(canvas, glass, pane, sun);
        if (glass->lights[pane] > 0 || !glass->is_shuttered) {
            draw_pane(canvas, glass, pane);
        }
    }
    if (glass->radius * canvas->view.scale < FINE_PIXELS) {
        return;
    }
    for (int pane = 0; pane < glass->count; pane++) {
        if (glass->lights[pane] > 0 || !glass->is_shuttered) {
            draw_lattice(canvas, glass, pane);
        }
        for (int i = 0; i < BORDER_PIECES; i++) {
            const double place = pane + (double)i / BORDER_PIECES;
            draw_lead(canvas, glass, polar(glass, place, GLASS_TIP), polar(glass, place, 1));
        }
        draw_lead(canvas, glass, polar(glass, pane + 0.5, GLASS_HUB / 2),
                  polar(glass, pane + 0.5, GLASS_HUB));
    }
    draw_arc(canvas, (Arc){glass->base, GLASS_HUB / 2 * glass->radius, 180, 180},
             LEAD_WIDTH * glass->radius, colour_hex(LEAD));
}

/// The bar along one side of a pane's arch.
static Limb arch_bar(const StainedGlass *glass, int pane, int side, double width)
{
    const Vec2 from = stained_glass_point(glass, pane, side, SHOULDER_ROW);
    const Vec2 to = stained_glass_point(glass, pane, side, GLASS_ROWS);
    const Vec2 middle = stained_glass_point(glass, pane, side, (SHOULDER_ROW + GLASS_ROWS) / 2.0);
    // A quadratic curve passes half way from its chord to its bend.
    const Vec2 bend = vec2_lerp(vec2_lerp(from, to, 0.5), middle, 2);
    return (Limb){from, bend, to, {width, 0.8 * width, 0.7 * width}};
}

static void draw_hoop(Canvas *canvas, Arc arc, double width, Colour flank, Colour spine)
{
    draw_arc(canvas, arc, width, flank);
    draw_arc(canvas, arc, 0.4 * width, spine);
}

void stained_glass_draw_bars(Canvas *canvas, const StainedGlass *glass, Colour flank, Colour spine)
{
    const double width = BAR_WIDTH * glass->radius;
    for (int pane = 0; pane < glass->count; pane++) {
        draw_limb(canvas, arch_bar(glass, pane, -1, width), flank, spine);
        draw_limb(canvas, arch_bar(glass, pane, 1, width), flank, spine);
    }
    for (int i = 0; i <= glass->count; i++) {
        const Limb mullion = limb_straight(polar(glass, i, GLASS_HUB), polar(glass, i, 0.85),
                                           0.8 * width, width, width / 2);
        draw_limb(canvas, mullion, flank, spine);
    }
    const Arc tips = {glass->base, GLASS_TIP * glass->radius, 180, 180};
    draw_hoop(canvas, tips, 0.55 * width, flank, spine);
    draw_hoop(canvas, (Arc){glass->base, GLASS_HUB * glass->radius, 180, 180}, width, flank, spine);
    // A jewel sits between each two tips.
    for (int i = 1; i < glass->count; i++) {
        const double light = real_max(glass->lights[i - 1], glass->lights[i]);
        const Colour jewel = colour_mix(flank, colour_hex(PALETTE_CHECKPOINT), 0.25 + 0.75 * light);
        draw_disc(canvas, polar(glass, i, 0.865), 1.1 * width, flank);
        draw_ball(canvas, polar(glass, i, 0.865), 0.75 * width, colour_mix(flank, jewel, 0.7),
                  colour_plus(jewel, colour_glow(jewel, 0.8)));
    }
}
