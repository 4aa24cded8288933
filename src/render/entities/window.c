#include "game/entities/window.h"

#include "base/trig.h"
#include "render/entities/eye.h"
#include "render/entities/figures.h"
#include "render/entities/window_frame.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/ui/logo.h"

#define SHINE_RANGE 44.0
#define RAY_LENGTH 32.0
#define GLASS_RADIUS 0.9    // Of the window's, which takes in some of the frame.
#define WATCHER_RADIUS 0.27 // Of the window's too.
#define CORONA_REACH 2.3    // In radii of the watcher.
#define SILL_DEPTH 0.1      // Of the frame's reach.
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

/// Since its last shutter closed. It is negative before that.
static double ticks_shut(Figure window)
{
    const double shut = window.spec->settings[WINDOW_SHUT];
    const double last = tuning_ticks(shut) + WINDOW_PANES * WINDOW_PANE_TICKS;
    return shut > 0 ? window.scene->game->tick - window.scene->lag - last : HUGE_VAL;
}

/// How many of its panes are open, with a fraction for a shutter that is on its way.
static double open_panes(Figure window)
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
static EyeLook watcher_of(Figure window)
{
    const Scene *scene = window.scene;
    const double radius = window.spec->settings[WINDOW_RADIUS];
    const Vec2 centre = vec2_add(figure_centre(window), vec2(0, -0.38 * radius));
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

/// The Eye's glow on the stone changes by steps, since each change has the window painted again.
static float in_steps(float channel)
{
    return roundf(GLOW_STEPS * channel) / GLOW_STEPS;
}

/// The frame refers to `lights`, which this fills with one number for each pane.
static WindowFrame frame_of(Figure window, double *lights)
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
        .glass = {figure_centre(window), radius, lights, WINDOW_PANES, .is_shuttered = true},
        .theme = theme_of(game->level),
        .glow_centre = watcher.centre,
        .glow =
            colour_glow(colour_hex(PALETTE_DANGER), 0.6 * (watcher.opacity * (1 - watcher.veil.a))),
    };
    const int eye = find_eye(game);
    if (eye >= 0) {
        const Light light = figures_light(window.scene, eye);
        frame.ruin = eye_daylight(game);
        frame.glow_centre = light.position;
        frame.glow = colour_faded(light.colour, light.range > 0 ? 3 : 0);
    }
    frame.glow =
        (Colour){in_steps(frame.glow.r), in_steps(frame.glow.g), in_steps(frame.glow.b), 0};
    return frame;
}

static Mural window_mural(Figure window)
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
    return (Mural){
        {{base.x - reach, base.y - reach}, {base.x + reach, base.y + SILL_DEPTH * reach}},
        .keys = {[MURAL_SOFT] = hash_real(key, frame.ruin), [MURAL_SHARP] = key}};
}

static void draw_wall(Figure window, const Kit *kit)
{
    double lights[WINDOW_PANES];
    const WindowFrame frame = frame_of(window, lights);
    window_frame_draw_wall(kit->canvas, &frame);
}

/// Rays fall into the room from the open panes, and the air round the window shines.
static void draw_rays(Figure window, const Kit *kit)
{
    double lights[WINDOW_PANES];
    const StainedGlass glass = frame_of(window, lights).glass;
    const double share = stained_glass_light(&glass);
    if (share == 0 || !figure_is_among_nearest(window, NULL)) {
        return;
    }
    const Vec2 sun = vec2_add(glass.base, vec2(0, -0.6 * glass.radius));
    const Colour colour = colour_mix(colour_hex(PALETTE_LANTERN), colour_hex(PALETTE_EMBER), 0.25);
    draw_glow(kit->canvas, sun, 3 * glass.radius, colour_glow(colour, 0.4 * share));
    for (int i = 0; i < RAY_COUNT; i++) {
        const double drift = 0.011 * window.scene->ticks + 2.4 * i;
        const double angle = 172 - 164.0 * i / (RAY_COUNT - 1) + 1.5 * sin(drift);
        const double strength =
            lights[i * WINDOW_PANES / RAY_COUNT] * (0.45 + 0.25 * sin(1.3 * drift));
        if (strength > 0) {
            draw_shaft(kit->canvas, (Segment){sun, draw_point_toward(sun, angle, RAY_LENGTH)},
                       19 + 6 * sin(2.4 * i), colour_glow(colour, strength));
        }
    }
}

static void draw_window(Figure window, const Kit *kit)
{
    double lights[WINDOW_PANES];
    const WindowFrame frame = frame_of(window, lights);
    window_frame_draw(kit->canvas, &frame);
}

/// It moves, so it cannot be painted behind the rock as its window is. The rock masks it instead.
static void draw_watcher(Figure window, const Kit *kit)
{
    const EyeLook watcher = watcher_of(window);
    const Box reach =
        box_around(watcher.centre, vec2_scale(vec2(1, 1), CORONA_REACH * watcher.radius));
    if (watcher.opacity == 0 || !scene_shows(window.scene, reach) ||
        !figure_is_among_nearest(window, NULL)) {
        return;
    }
    const Terrain *terrain = &window.scene->game->terrain;
    const CellRange cells = terrain_cells_under(terrain, reach);
    canvas_begin_mask(kit->canvas);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Tile tile = terrain_tile(terrain, (Cell){x, y});
            if (TILES[tile].def.is_opaque) {
                draw_tile_shape(kit->canvas, (Cell){x, y}, tile, (Colour){0});
            }
        }
    }
    canvas_end_mask(kit->canvas);
    eye_draw_body(kit->canvas, &watcher);
    canvas_drop_mask(kit->canvas);
}

static void draw_token(Figure window, const Kit *kit)
{
    const double lights[] = {1, 1, 1, 1, 1};
    logo_draw_panes(kit->canvas, vec2_add(figure_centre(window), vec2(0, 0.25)), 0.55, lights,
                    COUNT_OF(lights));
}

static Box window_bounds(Figure window)
{
    return box_grown(figure_box(window), SHINE_RANGE);
}

static Light window_light(Figure window)
{
    const double share = open_panes(window) / WINDOW_PANES;
    return (Light){figure_centre(window), share > 0 ? SHINE_RANGE : 0,
                   colour_glow(colour_hex(PALETTE_DAWN), 0.3 * share)};
}

const FigureStyle FIGURE_WINDOW = {
    .type = &ENTITY_WINDOW,
    .bounds = window_bounds,
    .light = window_light,
    .mural = window_mural,
    .draw = {[PASS_MURAL_SOFT] = draw_wall,
             [PASS_MURAL_SHARP] = draw_window,
             [PASS_GLOW] = draw_rays,
             [PASS_BACK] = draw_watcher,
             [PASS_TOKEN] = draw_token},
};
