#include "render/entities/window_frame.h"

#include "base/hash.h"
#include "base/trig.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// Lengths are in radii of the glass.
#define COURSE_HEIGHT 0.17
#define BLOCK_LENGTH 0.36
#define WALL_REACH 2.3
#define GLOW_REACH 0.95

#define WALL_BLUR 0.1 // In tiles. It is a little more than a pixel of the haze.

enum {
    ARCH_STONES = 21, ///< Odd, so that one is the keystone.
    NICHES = 9,
    SLATS = 10,
    TIMBER = 0x33263c,
    IRON = 0x0d0a16,
};

static Vec2 in_world(const WindowFrame *frame, Vec2 point)
{
    return vec2_add(frame->glass.base, vec2_scale(point, frame->glass.radius));
}

/// Stone takes the colours of the backdrop, so that it is not taken for rock to stand on.
static Colour stone_colour(const WindowFrame *frame, double lightness)
{
    const Colour grey = colour_mix(colour_hex(frame->theme->mist), colour_hex(0x77747e), 0.18);
    const Colour sunlit = colour_hex(0xb87c54);
    return colour_mix(colour_hex(frame->theme->shade),
                      colour_mix(grey, sunlit, 0.7 * stained_glass_light(&frame->glass)),
                      lightness);
}

/// Courses of blocks, which the mist swallows one by one with their distance from the window.
static void draw_courses(Canvas *canvas, const WindowFrame *frame)
{
    const int rows = real_ceil(WALL_REACH / COURSE_HEIGHT);
    const int columns = real_ceil(WALL_REACH / BLOCK_LENGTH);
    const Vec2 half = vec2_scale(vec2(BLOCK_LENGTH, COURSE_HEIGHT), frame->glass.radius / 2);
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            const Vec2 place = {(column + (row % 2 ? 0.5 : 0)) * BLOCK_LENGTH, row * COURSE_HEIGHT};
            const double flaw = hash_fraction(HASH_INTS(0, row, column));
            const double distance =
                vec2_length(vec2(place.x, place.y * (row < 0 ? 1.2 + 2 * frame->ruin : 1)));
            const double shown = real_min(1.15 * (WALL_REACH - distance - 0.4 * flaw), 0.9);
            const bool is_behind_glass = place.y < -COURSE_HEIGHT && vec2_length(place) < 0.9;
            if (shown > 0 && !is_behind_glass) {
                const Box block = box_around(in_world(frame, place), half);
                draw_blurred_box(
                    canvas, box_grown(block, -0.04), 0, WALL_BLUR,
                    colour_faded(stone_colour(frame, 0.3 + 0.2 * fmod(7 * flaw, 1)), shown));
            }
        }
    }
}

/// A fluted pier under each end of the sill carries it down into the mist.
static void draw_pier(Canvas *canvas, const WindowFrame *frame, double x)
{
    static const double FLUTES[] = {0.3, 0.62, 0.46, 0.2};
    const double width = 0.055;
    for (int drum = 0; drum < 8; drum++) {
        for (int i = 0; i < COUNT_OF(FLUTES); i++) {
            const Vec2 corner = {x + (i - 2) * width, 0.3 * drum};
            const Box flute = {in_world(frame, corner),
                               in_world(frame, vec2_add(corner, vec2(width, 0.3)))};
            draw_blurred_box(canvas, flute, 0, WALL_BLUR,
                             colour_faded(stone_colour(frame, FLUTES[i]), 1 - drum * drum / 60.0));
        }
    }
}

/// A row of blind niches runs under the sill, from pier to pier.
static void draw_arcade(Canvas *canvas, const WindowFrame *frame)
{
    const double radius = frame->glass.radius;
    const double pitch = 2.0 / NICHES;
    const Box band = {in_world(frame, vec2(-1, 0)), in_world(frame, vec2(1, 0.51))};
    draw_blurred_box(canvas, band, 0, WALL_BLUR, stone_colour(frame, 0.42));
    for (int i = 0; i < NICHES; i++) {
        const double x = (i + 0.5) * pitch - 1;
        const Vec2 head = in_world(frame, vec2(x, 0.19));
        const Vec2 half = vec2(0.36 * pitch * radius, 0.14 * radius);
        const Colour depth = stone_colour(frame, 0.12);
        draw_blurred_box(canvas, box_around(head, vec2(half.x, half.x)), half.x, WALL_BLUR, depth);
        draw_blurred_box(canvas, box_around(vec2(head.x, head.y + half.y), half), 0, WALL_BLUR,
                         depth);
    }
}

void window_frame_draw_wall(Canvas *canvas, const WindowFrame *frame)
{
    draw_courses(canvas, frame);
    draw_pier(canvas, frame, -1.08);
    draw_pier(canvas, frame, 1.08);
    draw_arcade(canvas, frame);
}

/// A corner of `colour`, with as much of the Eye's light as reaches it and `catches` there.
static Corner lit_corner(const WindowFrame *frame, Vec2 point, Colour colour, double catches)
{
    const double distance = vec2_length(vec2_sub(point, frame->glow_centre)) / frame->glass.radius;
    const double left = real_max(1 - distance / GLOW_REACH, 0);
    return (Corner){
        point, .colour = colour_plus(colour, colour_faded(frame->glow, catches * left * left))};
}

/// A point of a leaf, from its hinge at 0 to its free edge at 1. A leaf that swings open looks ever
/// narrower. The slats slant, so that the two leaves of a pane make chevrons.
static Vec2 leaf_point(const WindowFrame *frame, int pane, int side, double out, int slat)
{
    const double swing = trig_direction(90 * frame->glass.lights[pane]).x;
    const double slant = slat % SLATS ? 0.8 * out - 0.4 : 0;
    return stained_glass_point(&frame->glass, pane, side * (1 - out * swing),
                               GLASS_ROWS * (slat + slant) / SLATS);
}

static void draw_leaf(Canvas *canvas, const WindowFrame *frame, int pane, int side)
{
    const double radius = frame->glass.radius;
    const Colour iron = colour_hex(IRON);
    const Colour timber = colour_mix(colour_hex(TIMBER), colour_hex(frame->theme->mist), 0.2);
    Segment joints[SLATS + 1];
    for (int i = 0; i <= SLATS; i++) {
        joints[i] =
            (Segment){leaf_point(frame, pane, side, 0, i), leaf_point(frame, pane, side, 1, i)};
    }
    // Each slat tilts out of the shadow of the one before it.
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < SLATS; i++) {
        const double wear = hash_fraction(HASH_INTS(0, pane, side, i));
        const Colour face = colour_mix(iron, timber, 0.75 + 0.1 * side + 0.3 * wear);
        const Colour shadow = colour_mix(iron, face, 0.35);
        canvas_quad(canvas, lit_corner(frame, joints[i].from, face, 0.8),
                    lit_corner(frame, joints[i].to, face, 1),
                    lit_corner(frame, joints[i + 1].to, shadow, 0.3),
                    lit_corner(frame, joints[i + 1].from, shadow, 0.2));
    }
    for (int i = 1; i < SLATS; i++) {
        draw_line(canvas, joints[i], 0.006 * radius, iron);
    }
    // Two iron straps reach from the hinges.
    for (int i = 3; i < SLATS; i += 3) {
        const Vec2 end = vec2_lerp(joints[i].from, joints[i].to, 0.8);
        const Limb strap = {joints[i].from,
                            vec2_lerp(joints[i].from, end, 0.5),
                            end,
                            {0.034 * radius, 0.02 * radius, 0.006 * radius}};
        draw_limb(canvas, strap, iron, lit_corner(frame, end, stone_colour(frame, 0.55), 1).colour);
    }
    for (int i = 0; i < SLATS && frame->glass.lights[pane] > 0; i++) {
        draw_line(canvas, (Segment){joints[i].to, joints[i + 1].to}, 0.012 * radius, iron);
    }
}

/// The day is still out there, and shows in the chink between two closed leaves.
static void draw_chink(Canvas *canvas, const WindowFrame *frame, int pane)
{
    const double radius = frame->glass.radius;
    const Segment seam = {stained_glass_point(&frame->glass, pane, 0, 0),
                          stained_glass_point(&frame->glass, pane, 0, GLASS_ROWS)};
    draw_line(canvas, seam, 0.014 * radius, colour_hex(IRON));
    const Vec2 widest =
        vec2_lerp(seam.from, seam.to, 0.55 + 0.25 * hash_fraction(hash_int(0, pane)));
    const Colour day = colour_glow(colour_hex(PALETTE_CHECKPOINT), 0.55);
    draw_gradient_line(canvas, (Segment){widest, seam.from}, 0.004 * radius, day, (Colour){0});
    draw_gradient_line(canvas, (Segment){widest, seam.to}, 0.004 * radius, day, (Colour){0});
}

/// A dressed stone. Its first two corners are on the side that catches the light.
static void draw_stone(Canvas *canvas, const WindowFrame *frame, const Vec2 *outline, int seed)
{
    const double lightness = 0.42 + 0.22 * hash_fraction(hash_int(1, seed));
    Corner rim[4];
    Vec2 middle = {0, 0};
    for (int i = 0; i < COUNT_OF(rim); i++) {
        const Colour colour = stone_colour(frame, lightness + (i < 2 ? 0.14 : -0.2));
        rim[i] = lit_corner(frame, in_world(frame, outline[i]), colour, 1);
        middle = vec2_add(middle, vec2_scale(rim[i].position, 0.25));
    }
    draw_shaded_polygon(canvas, lit_corner(frame, middle, stone_colour(frame, lightness), 1), rim,
                        COUNT_OF(rim));
}

static void draw_arch(Canvas *canvas, const WindowFrame *frame)
{
    const StainedGlass *glass = &frame->glass;
    const Colour mortar = stone_colour(frame, 0);
    draw_arc(canvas, (Arc){glass->base, 1.07 * glass->radius, 180, 180}, 0.16 * glass->radius,
             mortar);
    for (int i = 0; i < ARCH_STONES; i++) {
        // Long and short stones alternate, which bonds the arch into the wall.
        const double reach = i % 2 ? WINDOW_FRAME_REACH - 0.035 : WINDOW_FRAME_REACH;
        const double top = i == ARCH_STONES / 2 ? reach + 0.04 : reach;
        const Vec2 from = trig_direction(180 + 180 * (i + 0.02) / ARCH_STONES);
        const Vec2 to = trig_direction(180 + 180 * (i + 0.98) / ARCH_STONES);
        const Vec2 outline[] = {vec2_scale(from, 1.035), vec2_scale(to, 1.035), vec2_scale(to, top),
                                vec2_scale(from, top)};
        draw_stone(canvas, frame, outline, i);
    }
    draw_arc(canvas, (Arc){glass->base, 1.012 * glass->radius, 180, 180}, 0.016 * glass->radius,
             stone_colour(frame, 0.85));
}

/// The sill is thin and dark, and what bears it is left to the haze, or it would pass for a ledge.
static void draw_sill(Canvas *canvas, const WindowFrame *frame)
{
    const Box sill = {in_world(frame, vec2(-WINDOW_FRAME_REACH, -0.015)),
                      in_world(frame, vec2(WINDOW_FRAME_REACH, 0.02))};
    draw_rounded_box(canvas, sill, 0.01 * frame->glass.radius, stone_colour(frame, 0.1));
}

void window_frame_draw(Canvas *canvas, const WindowFrame *frame)
{
    const StainedGlass *glass = &frame->glass;
    stained_glass_draw_panes(canvas, glass);
    for (int pane = 0; pane < glass->count; pane++) {
        if (glass->lights[pane] < 1) {
            draw_leaf(canvas, frame, pane, -1);
            draw_leaf(canvas, frame, pane, 1);
        }
        if (glass->lights[pane] == 0) {
            draw_chink(canvas, frame, pane);
        }
    }
    stained_glass_draw_bars(canvas, glass, stone_colour(frame, 0),
                            stone_colour(frame, 0.7 - 0.35 * stained_glass_light(glass)));
    draw_arch(canvas, frame);
    draw_sill(canvas, frame);
}
