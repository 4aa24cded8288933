#include "game/entities/window.h"

#include "base/trig.h"
#include "render/entities/eye.h"
#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/ui/logo.h"

#define SHINE_RANGE 44.0
#define WATCHER_RADIUS 0.26 // Of the window's.

enum {
    WATCHER_WAKE_TICKS = 25,   ///< To appear, and then again to open.
    WATCHER_STARE_TICKS = 240, ///< From the last shutter until the haze begins to take it.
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
        const double opening =
            real_max(eye->shut_ticks - EYE_WAKE_TICKS, 0) / (EYE_WINCE_TICKS - EYE_WAKE_TICKS);
        const double lives = game->level->entities.items[index].settings[EYE_LIVES];
        // Only the last wound opens the middle, which is behind the Eye.
        const double wounds = eye->wounds - opening;
        share = real_max(share, wounds * wounds / (lives * lives));
    }
    return WINDOW_PANES * real_clamp(share, 0, 1);
}

/// Rays fan out over the room from behind each open pane.
static void draw_rays(Canvas *canvas, Vec2 sill, double share, double ticks)
{
    const Colour glow = colour_glow(colour_hex(PALETTE_LANTERN), 0.2 * share);
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < 2 * WINDOW_PANES; i++) {
        const double middle = 12 + 156.0 * i / (2 * WINDOW_PANES - 1) + sin(0.013 * ticks + i);
        const double half = 3.2 + 1.4 * sin(2.4 * i);
        const Corner tip = {draw_point_toward(sill, middle, 0.7 * SHINE_RANGE), .colour = {0}};
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 flank = draw_point_toward(sill, middle + side * half, 0.6 * SHINE_RANGE);
            canvas_triangle(canvas, (Corner){sill, .colour = glow}, tip,
                            (Corner){flank, .colour = {0}});
        }
    }
}

/// Where the Eye is not in the room, it is seen from afar before the window, and watches.
static void draw_watcher(Figure window, Canvas *canvas)
{
    const double radius = window.spec->settings[WINDOW_RADIUS];
    const Vec2 centre = vec2_add(figure_centre(window), vec2(0, -0.38 * radius));
    const double ticks = ticks_shut(window);
    // It is seen to wake before the first shutter moves, so that the dark is plainly its doing.
    const double waking = (ticks + WINDOW_PANES * WINDOW_PANE_TICKS) / WATCHER_WAKE_TICKS;
    const EyeLook look = {
        .centre = centre,
        .radius = WATCHER_RADIUS * radius,
        .aim = trig_angle(vec2_sub(window.scene->pose.position, centre)),
        .opening = real_clamp(waking + 1.2, 0, 1),
        .ticks = window.scene->ticks,
        .opacity = real_clamp(waking + 2.2, 0, 1),
    };
    if (look.opacity > 0) {
        // A haze keeps it from being taken for a danger in the room, once it has been seen to wake.
        const double haze = real_clamp((ticks - WATCHER_STARE_TICKS) / WATCHER_STARE_TICKS, 0, 1);
        eye_draw_body(canvas, &look);
        draw_disc(canvas, centre, 1.42 * look.radius,
                  colour_faded(colour_hex(PALETTE_PANEL), 0.62 * haze));
    }
}

static void draw_window(Figure window, const Kit *kit)
{
    const Vec2 sill = figure_centre(window);
    const double open = open_panes(window);
    double lights[WINDOW_PANES];
    for (int i = 0; i < WINDOW_PANES; i++) {
        // They open from the two sides by turns, and close from the middle.
        const int turn = i < WINDOW_PANES / 2.0 ? 2 * i : 2 * (WINDOW_PANES - i) - 1;
        lights[i] = real_clamp(open - turn, 0, 1);
    }
    if (open > 0) {
        draw_rays(kit->canvas, sill, open / WINDOW_PANES, window.scene->ticks);
    }
    logo_draw_panes(kit->canvas, sill, window.spec->settings[WINDOW_RADIUS], lights, WINDOW_PANES);
    if (find_eye(window.scene->game) < 0) {
        draw_watcher(window, kit->canvas);
    }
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
                   colour_glow(colour_hex(PALETTE_DAWN), 0.8 * share)};
}

const FigureStyle FIGURE_WINDOW = {
    .type = &ENTITY_WINDOW,
    .bounds = window_bounds,
    .light = window_light,
    .draw = {[PASS_BACK] = draw_window, [PASS_TOKEN] = draw_token},
};
