#include "render/entities/eye.h"

#include "base/trig.h"
#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"

enum {
    SHELL = 0x170818,
    PLATE = 0x3b1838,
    WHITE = 0xf3d9d0,
    BLADE_COUNT = 14,
    FIBRE_COUNT = 18,
    LID_PIECES = 16,
    BLINK_TICKS = 16,
};

// In radii of its body.
#define SLIT_HALF_WIDTH 0.9
#define SLIT_HALF_HEIGHT 0.62
#define IRIS_RADIUS 0.4
#define GLANCE 0.2

/// Two wheels of blades turn against each other behind it, and bristle as it fixes on the player.
static void draw_blades(Canvas *canvas, const EyeLook *look, Colour rim)
{
    const double radius = look->radius;
    for (int wheel = 1; wheel >= 0; wheel--) {
        const double reach = radius * (1 + (0.16 + 0.14 * look->heat) * wheel * look->opening);
        for (int i = 0; i < BLADE_COUNT; i++) {
            const double angle = (wheel ? -0.11 : 0.16) * look->ticks + 360.0 * i / BLADE_COUNT;
            const Polygon blade = {draw_point_toward(look->centre, angle, reach), 0.24 * radius, 3,
                                   angle};
            draw_polygon(canvas, blade, colour_faded(rim, wheel ? 0.55 : 1));
            draw_polygon(canvas, (Polygon){blade.centre, 0.2 * radius, 3, angle},
                         colour_faded(colour_hex(wheel ? SHELL : PLATE), look->opacity));
        }
    }
}

static void draw_iris(Canvas *canvas, const EyeLook *look, Colour ink)
{
    const double radius = IRIS_RADIUS * look->radius;
    const Vec2 centre = draw_point_toward(look->centre, look->aim, GLANCE * look->radius);
    const Colour shell = colour_faded(colour_hex(SHELL), look->opacity);
    draw_disc(canvas, centre, 1.1 * radius, shell);
    draw_disc(canvas, centre, radius, ink);
    for (int i = 0; i < FIBRE_COUNT; i++) {
        const double angle = 360.0 * i / FIBRE_COUNT;
        const Segment fibre = {draw_point_toward(centre, angle, (i % 2 ? 0.6 : 0.8) * radius),
                               draw_point_toward(centre, angle, radius)};
        draw_line(canvas, fibre, 0.06 * radius, colour_faded(shell, 0.5));
    }
    const double narrowing = real_max(look->heat, look->scorch);
    const Vec2 pupil = vec2(real_lerp(0.36, 0.08, narrowing) * radius, 0.7 * radius);
    draw_rounded_box(canvas, box_around(centre, pupil), pupil.x, shell);
    draw_disc(canvas, vec2_add(centre, vec2(-0.42 * radius, -0.45 * radius)), 0.14 * radius,
              colour_faded(colour_hex(PALETTE_FLASH), 0.8 * look->opacity));
}

/// The lids cover all of the ball but a slit between two parabolas.
static void draw_lids(Canvas *canvas, const EyeLook *look, Colour rim)
{
    const Colour outer = colour_faded(colour_hex(SHELL), look->opacity);
    const Colour inner = colour_faded(colour_hex(PLATE), look->opacity);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 edges[LID_PIECES + 1];
        Vec2 rounds[LID_PIECES + 1];
        for (int i = 0; i <= LID_PIECES; i++) {
            const Vec2 round = trig_direction(side * 180.0 * i / LID_PIECES);
            const double height = side * SLIT_HALF_HEIGHT * look->opening * round.y * round.y;
            edges[i] = vec2_add(look->centre,
                                vec2_scale(vec2(SLIT_HALF_WIDTH * round.x, height), look->radius));
            rounds[i] = vec2_add(look->centre, vec2_scale(round, 0.98 * look->radius));
        }
        canvas_use(canvas, BRUSH_FLAT, 0);
        for (int i = 0; i < LID_PIECES; i++) {
            canvas_quad(canvas, (Corner){edges[i], .colour = inner},
                        (Corner){edges[i + 1], .colour = inner},
                        (Corner){rounds[i + 1], .colour = outer},
                        (Corner){rounds[i], .colour = outer});
        }
        for (int i = 0; i < LID_PIECES; i++) {
            draw_line(canvas, (Segment){edges[i], edges[i + 1]}, 0.05 * look->radius, rim);
        }
    }
}

/// Each wound leaves a crack that sunlight shows through.
static void draw_cracks(Canvas *canvas, const EyeLook *look)
{
    const Colour colour = colour_faded(colour_hex(PALETTE_BEACON), look->opacity);
    for (int wound = 0; wound < look->wounds; wound++) {
        Vec2 from = draw_point_toward(look->centre, 75 + 137.5 * wound, look->radius);
        for (int i = 1; i <= 4; i++) {
            const Vec2 to = draw_point_toward(look->centre, 75 + 137.5 * wound + (i % 2 ? 11 : -7),
                                              (1 - 0.13 * i) * look->radius);
            draw_line(canvas, (Segment){from, to}, (0.07 - 0.013 * i) * look->radius, colour);
            from = to;
        }
    }
}

void eye_draw_body(Canvas *canvas, const EyeLook *look)
{
    const Colour sun = colour_hex(PALETTE_BEACON);
    const Colour ink =
        colour_faded(colour_mix(colour_hex(PALETTE_DANGER), sun, look->scorch), look->opacity);
    const Colour rim = colour_mix(colour_faded(colour_hex(PLATE), look->opacity), ink,
                                  0.35 + 0.55 * look->opening);
    draw_glow(canvas, look->centre, 2.6 * look->radius,
              colour_glow(ink, 0.15 + 0.2 * look->opening + 0.5 * look->scorch));
    draw_blades(canvas, look, rim);
    draw_disc(canvas, look->centre, 0.93 * look->radius,
              colour_faded(colour_hex(WHITE), look->opacity));
    draw_glow(canvas, look->centre, 0.93 * look->radius, colour_faded(ink, 0.6 + 0.4 * look->heat));
    draw_iris(canvas, look, ink);
    draw_lids(canvas, look, rim);
    draw_ring(canvas, look->centre, 0.98 * look->radius, 0.06 * look->radius, rim);
    draw_cracks(canvas, look);
}

/// From 0 as the player comes into its gaze to 1 as that kills.
static double heat_of(Figure eye)
{
    const double warn = tuning_ticks(eye.spec->settings[EYE_WARN]);
    return real_min(eye.entity->eye.stare_ticks / warn, 1);
}

/// It opens over the last of the time that it is shut, so that its gaze is no surprise.
static double opening_of(Figure figure)
{
    const Eye *eye = &figure.entity->eye;
    const double waking = real_clamp(1 - eye->shut_ticks / (3.0 * BLINK_TICKS), 0, 1);
    const double wincing =
        real_clamp(1 - (double)(EYE_WINCE_TICKS - eye->shut_ticks) / BLINK_TICKS, 0, 1);
    return real_max(eye_is_out(eye, figure.spec) ? 0 : waking, wincing);
}

static void draw_eye(Figure figure, const Kit *kit)
{
    const Eye *eye = &figure.entity->eye;
    const bool is_out = eye_is_out(eye, figure.spec);
    const double left = eye_presence(eye, figure.spec);
    const double scorch = is_out ? 1 : (double)eye->scorch_ticks / EYE_SCORCH_TICKS;
    const double ticks = figure.scene->ticks;
    const Vec2 tremor = vec2_scale(vec2(sin(1.9 * ticks), sin(2.3 * ticks)), 0.1 * scorch);
    const EyeLook look = {
        .centre = vec2_add(figure_centre(figure), tremor),
        .radius = EYE_RADIUS * sqrt(left),
        .aim = eye->aim,
        .opening = figure.scene->game->tick == 0 ? 1 : opening_of(figure),
        .heat = heat_of(figure),
        .scorch = scorch,
        .wounds = eye->wounds,
        .ticks = ticks,
        .opacity = real_min(3 * left, 1),
    };
    if (left > 0) {
        eye_draw_body(kit->canvas, &look);
    }
}

static Spotlight gaze_of(Figure figure)
{
    const Eye *eye = &figure.entity->eye;
    const double waking = eye->shut_ticks < 3 * BLINK_TICKS ? 0.5 * opening_of(figure) : 0;
    const double brightness = eye_gazes(eye, figure.spec) ? 1.5 + heat_of(figure) : waking;
    const bool is_blind = eye->scorch_ticks > 0 || eye_is_out(eye, figure.spec);
    return (Spotlight){eye_query(figure.spec, eye->aim),
                       {colour_hex(PALETTE_DANGER), is_blind ? 0 : brightness, 1, FAN_CHEVRONS}};
}

/// A ring closes on the player for as long as they can bear its gaze.
static void draw_warning(Figure eye, const Kit *kit)
{
    if (eye.entity->eye.stare_ticks > 0 && game_is_in_play(eye.scene->game)) {
        draw_ring(kit->canvas, eye.scene->pose.position, real_lerp(2, 0.4, heat_of(eye)), 0.1,
                  colour_hex(PALETTE_FLASH));
    }
}

static void draw_reach(Figure eye, const Kit *kit)
{
    const double *settings = eye.spec->settings;
    figure_draw_sweep(eye, kit, eye_query(eye.spec, settings[EYE_AIM]), settings[EYE_SWEEP],
                      colour_hex(PALETTE_DANGER));
}

static Box eye_bounds(Figure eye)
{
    return box_grown(figure_box(eye), eye.spec->settings[EYE_RANGE] + 2 * EYE_RADIUS);
}

static Light eye_light(Figure eye)
{
    return (Light){figure_centre(eye), eye_is_out(&eye.entity->eye, eye.spec) ? 0 : 12,
                   colour_glow(colour_hex(PALETTE_DANGER), 0.1 + 0.15 * opening_of(eye))};
}

const FigureStyle FIGURE_EYE = {
    .type = &ENTITY_EYE,
    .bounds = eye_bounds,
    .light = eye_light,
    .spotlight = gaze_of,
    .draw = {[PASS_BODY] = draw_eye, [PASS_FRONT] = draw_warning, [PASS_DRAFT] = draw_reach},
};
