// The great window: a fanlight in the far wall, whose shutters close at the start of the story and
// are blown open again by the Eye's wounds.
#include "base/hash.h"
#include "base/trig.h"
#include "game/entities/scenery.h"
#include "render/entities/drawable.h"
#include "render/entities/eye.h"
#include "render/entities/stained_glass.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/ui/icons.h"

/// The frame reaches this far, in radii of the glass.
#define WINDOW_FRAME_REACH 1.17

typedef struct WindowFrame {
    StainedGlass glass; ///< A pane's light is also how far its shutters are open.
    const Theme *theme;
    Vec2 glow_centre; ///< Where the Eye is. Its light falls on the frame.
    Colour glow;
    double ruin; ///< From 0 to 1, as the wall over the arch gives way to the dawn.
} WindowFrame;

// ---- The wall, the stone frame and the shutters ----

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

/// A corner of `colour`, with as much of the Eye's light as reaches it and `catches` there.
static Corner lit_corner(const WindowFrame *frame, Vec2 point, Colour colour, double catches)
{
    const double distance = vec2_distance(point, frame->glow_centre) / frame->glass.radius;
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
        const Limb strap =
            limb_straight(joints[i].from, end, 0.034 * radius, 0.02 * radius, 0.006 * radius);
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

// ---- The entity ----

#define SHINE_RANGE 44.0
#define RAY_LENGTH 32.0
#define GLASS_RADIUS 0.9    // As a share of the window's radius, which includes some frame.
#define WATCHER_RADIUS 0.27 // As a share of the same.
#define CORONA_REACH 2.3    // In radii of the watcher.
#define SILL_DEPTH 0.1      // As a share of the frame's reach.
#define GLOW_STEPS 8.0F

enum {
    WATCHER_WAKE_TICKS = 25,   ///< To appear, and then again to open.
    WATCHER_STARE_TICKS = 240, ///< From the last shutter until the haze begins to take it.
    WATCHER_BLINK_PERIOD = 410,
    WATCHER_BLINK_TICKS = 26,
    BLOWN_OPEN_TICKS = 14, ///< For the shutters that a wound opens.
    RAY_COUNT = 2 * WINDOW_PANES,
};

/// The index of the map's first Eye, or -1.
static int find_eye(const Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_of_type(game, i, &ENTITY_EYE) != NULL) {
            return i;
        }
    }
    return -1;
}

/// The ticks since the last shutter closed. It is negative before that.
static double ticks_shut(Drawable window)
{
    const double shut = window.spec->settings[WINDOW_SHUT];
    const double last = tuning_ticks(shut) + WINDOW_PANES * WINDOW_PANE_TICKS;
    return shut > 0 ? window.scene->game->tick - window.scene->lag - last : HUGE_VAL;
}

/// How many of its panes are open, with a fraction for a shutter that is on its way.
static double open_panes(Drawable window)
{
    const Game *game = window.scene->game;
    const int index = find_eye(game);
    double share = -ticks_shut(window) / (WINDOW_PANES * WINDOW_PANE_TICKS);
    if (index >= 0) {
        const Eye *eye = &game->entities.items[index].eye;
        const EntitySpec *spec = &game->level->entities.items[index];
        // The last shutters hold until it bursts, so that its death is seen against the dark.
        const double opening =
            eye_is_out(eye, spec)
                ? real_clamp(1 - 5 * (1 - eye_presence(eye, spec) - EYE_BURST_AT), 0, 1)
                : real_clamp(1 - (double)(EYE_WINCE_TICKS - eye->shut_ticks) / BLOWN_OPEN_TICKS, 0,
                             1);
        const double lives = spec->settings[EYE_LIVES];
        // Only the last wound opens the middle, which is behind the Eye.
        const double wounds = eye->wounds - opening;
        share = real_max(share, wounds * wounds / (lives * lives));
    }
    return WINDOW_PANES * real_clamp(share, 0, 1);
}

/// Where the Eye is not in the room, it is seen from afar before the window, and watches.
static EyeLook watcher_of(Drawable window)
{
    const Scene *scene = window.scene;
    const double radius = window.spec->settings[WINDOW_RADIUS];
    const Vec2 centre = vec2_add(drawable_centre(window), vec2(0, -0.38 * radius));
    const double ticks = ticks_shut(window);
    // It is seen to wake before the first shutter moves, so that the dark is plainly its doing.
    const double waking = (ticks + WINDOW_PANES * WINDOW_PANE_TICKS) / WATCHER_WAKE_TICKS;
    const double blink_left = WATCHER_BLINK_PERIOD - fmod(scene->ticks, WATCHER_BLINK_PERIOD);
    const double unblinking = fabs(2 * blink_left / WATCHER_BLINK_TICKS - 1);
    // A haze keeps it from being taken for a danger in the room, once it has been seen to wake.
    const double haze = real_clamp((ticks - WATCHER_STARE_TICKS) / WATCHER_STARE_TICKS, 0, 1);
    return (EyeLook){
        .centre = centre,
        .radius = WATCHER_RADIUS * radius,
        .aim = trig_angle(vec2_sub(scene->pose.position, centre)),
        .opening = real_min(real_clamp(waking + 1.2, 0, 1), scene->no_flashes ? 1 : unblinking),
        .ticks = scene->ticks,
        .is_calm = scene->no_flashes,
        .opacity = find_eye(scene->game) < 0 ? real_clamp(waking + 2.2, 0, 1) : 0,
        .veil = colour_faded(colour_hex(theme_of(scene->game->level)->air_high), 0.5 * haze),
    };
}

/// The Eye's glow on the stone is quantised, since each change has the window baked again.
static float in_steps(float channel)
{
    return roundf(GLOW_STEPS * channel) / GLOW_STEPS;
}

/// Fills `lights` with one number for each pane. The frame that is returned points into it.
static WindowFrame frame_of(Drawable window, double *lights)
{
    const Game *game = window.scene->game;
    const double open = open_panes(window);
    for (int i = 0; i < WINDOW_PANES; i++) {
        // They open from the two sides by turns, and close from the middle.
        const int turn = i < WINDOW_PANES / 2.0 ? 2 * i : 2 * (WINDOW_PANES - i) - 1;
        lights[i] = real_clamp(open - turn, 0, 1);
    }
    const double radius = GLASS_RADIUS * window.spec->settings[WINDOW_RADIUS];
    const EyeLook watcher = watcher_of(window);
    WindowFrame frame = {
        .glass = {drawable_centre(window), radius, lights, WINDOW_PANES, .is_shuttered = true},
        .theme = theme_of(game->level),
        .glow_centre = watcher.centre,
        .glow =
            colour_glow(colour_hex(PALETTE_DANGER), 0.6 * (watcher.opacity * (1 - watcher.veil.a))),
    };
    const int eye = find_eye(game);
    if (eye >= 0) {
        const Light light = drawables_light(window.scene, eye);
        frame.ruin = eye_daylight(game);
        frame.glow_centre = light.position;
        frame.glow = colour_faded(light.colour, light.range > 0 ? 3 : 0);
    }
    frame.glow =
        (Colour){in_steps(frame.glow.r), in_steps(frame.glow.g), in_steps(frame.glow.b), 0};
    return frame;
}

static Bake window_bake(Drawable window)
{
    double lights[WINDOW_PANES];
    const WindowFrame frame = frame_of(window, lights);
    const Vec2 base = frame.glass.base;
    const double reach = 1.1 * WINDOW_FRAME_REACH * frame.glass.radius;
    const double looks[] = {open_panes(window), frame.glass.radius, frame.glow.r, frame.glow.g,
                            frame.glow.b};
    Hash key = hash_vec2(hash_vec2(0, base), frame.glow_centre);
    for (int i = 0; i < COUNT_OF(looks); i++) {
        key = hash_real(key, looks[i]);
    }
    return (Bake){{{base.x - reach, base.y - reach}, {base.x + reach, base.y + SILL_DEPTH * reach}},
                  .soft_key = hash_real(key, frame.ruin),
                  .sharp_key = key};
}

static void draw_wall(Drawable window, const DrawContext *context)
{
    double lights[WINDOW_PANES];
    const WindowFrame frame = frame_of(window, lights);
    draw_courses(context->canvas, &frame);
    draw_pier(context->canvas, &frame, -1.08);
    draw_pier(context->canvas, &frame, 1.08);
    draw_arcade(context->canvas, &frame);
}

/// Rays fall into the room from the open panes, and the air round the window shines.
static void draw_rays(Drawable window, const DrawContext *context)
{
    double lights[WINDOW_PANES];
    const StainedGlass glass = frame_of(window, lights).glass;
    const double share = stained_glass_light(&glass);
    if (share == 0 || !drawable_is_among_nearest(window, NULL)) {
        return;
    }
    const Vec2 sun = vec2_add(glass.base, vec2(0, -0.6 * glass.radius));
    const Colour colour = colour_mix(colour_hex(PALETTE_LANTERN), colour_hex(PALETTE_EMBER), 0.25);
    draw_glow(context->canvas, sun, 3 * glass.radius, colour_glow(colour, 0.4 * share));
    for (int i = 0; i < RAY_COUNT; i++) {
        const double drift = 0.011 * window.scene->ticks + 2.4 * i;
        const double angle = 172 - 164.0 * i / (RAY_COUNT - 1) + 1.5 * sin(drift);
        const double strength =
            lights[i * WINDOW_PANES / RAY_COUNT] * (0.45 + 0.25 * sin(1.3 * drift));
        if (strength > 0) {
            draw_shaft(context->canvas, (Segment){sun, draw_point_toward(sun, angle, RAY_LENGTH)},
                       19 + 6 * sin(2.4 * i), colour_glow(colour, strength));
        }
    }
}

static void draw_window(Drawable window, const DrawContext *context)
{
    Canvas *canvas = context->canvas;
    double lights[WINDOW_PANES];
    const WindowFrame frame = frame_of(window, lights);
    stained_glass_draw_panes(canvas, &frame.glass);
    for (int pane = 0; pane < WINDOW_PANES; pane++) {
        if (lights[pane] < 1) {
            draw_leaf(canvas, &frame, pane, -1);
            draw_leaf(canvas, &frame, pane, 1);
        }
        if (lights[pane] == 0) {
            draw_chink(canvas, &frame, pane);
        }
    }
    stained_glass_draw_bars(canvas, &frame.glass, stone_colour(&frame, 0),
                            stone_colour(&frame, 0.7 - 0.35 * stained_glass_light(&frame.glass)));
    draw_arch(canvas, &frame);
    draw_sill(canvas, &frame);
}

/// The watcher moves, so it cannot be baked behind the rock as its window is. Instead the rock is
/// drawn into the stencil, and masks it.
static void draw_watcher(Drawable window, const DrawContext *context)
{
    const EyeLook watcher = watcher_of(window);
    const Box reach =
        box_around(watcher.centre, vec2_scale(vec2(1, 1), CORONA_REACH * watcher.radius));
    if (watcher.opacity == 0 || !scene_shows(window.scene, reach) ||
        !drawable_is_among_nearest(window, NULL)) {
        return;
    }
    const Terrain *terrain = &window.scene->game->terrain;
    const CellRange cells = terrain_cells_under(terrain, reach);
    canvas_begin_mask(context->canvas);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Tile tile = terrain_tile(terrain, (Cell){x, y});
            if (TILES[tile].def.is_opaque) {
                draw_tile_shape(context->canvas, (Cell){x, y}, tile, (Colour){0});
            }
        }
    }
    canvas_end_mask(context->canvas);
    eye_draw_body(context->canvas, &watcher);
    canvas_drop_mask(context->canvas);
}

static void draw_icon(Drawable window, const DrawContext *context)
{
    const double lights[] = {1, 1, 1, 1, 1};
    logo_draw_panes(context->canvas, vec2_add(drawable_centre(window), vec2(0, 0.25)), 0.55, lights,
                    COUNT_OF(lights));
}

static Box window_bounds(Drawable window)
{
    return box_grown(drawable_box(window), SHINE_RANGE);
}

static Light window_light(Drawable window)
{
    const double share = open_panes(window) / WINDOW_PANES;
    return (Light){drawable_centre(window), share > 0 ? SHINE_RANGE : 0,
                   colour_glow(colour_hex(PALETTE_DAWN), 0.3 * share)};
}

const DrawableType DRAWABLE_WINDOW = {
    .entity_type = &ENTITY_WINDOW,
    .bounds = window_bounds,
    .light = window_light,
    .bake = window_bake,
    .draw = {[PASS_BAKE_SOFT] = draw_wall,
             [PASS_BAKE_SHARP] = draw_window,
             [PASS_GLOW] = draw_rays,
             [PASS_BACK] = draw_watcher,
             [PASS_ICON] = draw_icon},
};
