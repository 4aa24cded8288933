// The Eye in its own room: how its state is shown.
#include "render/entities/eye.h"
#include "base/trig.h"
#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"

enum {
    BLINK_TICKS = 16,
    SHAFT_COUNT = 13,
};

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

static EyeLook look_of(Figure figure)
{
    const Eye *eye = &figure.entity->eye;
    const Scene *scene = figure.scene;
    EyeLook look = {
        .centre = figure_centre(figure),
        .radius = EYE_RADIUS,
        .aim = eye->aim,
        .opening = scene->game->tick == 0 ? 1 : opening_of(figure),
        .heat = heat_of(figure),
        .scorch = (double)eye->scorch_ticks / EYE_SCORCH_TICKS,
        .wounds = eye->wounds,
        .ticks = scene->ticks,
        .is_calm = scene->no_flashes,
        .opacity = 1,
    };
    if (eye_is_out(eye, figure.spec)) {
        // The last wound leaves it no time to wince: it dies staring.
        look.opening = look.scorch = 1;
        look.death = 1 - eye_presence(eye, figure.spec);
    } else if (eye->wounds > 0) {
        // The burn cools as the lids clench, and does not vanish in the tick of the wound.
        const double since_wound = EYE_WINCE_TICKS - eye->shut_ticks;
        look.afterglow = real_max(1 - since_wound / (EYE_WINCE_TICKS - EYE_WAKE_TICKS), 0);
    }
    return look;
}

static void draw_eye(Figure figure, const Kit *kit)
{
    const EyeLook look = look_of(figure);
    if (look.death < 1) {
        eye_draw_body(kit->canvas, &look);
    }
}

/// The air round it is red while it watches, and fills with spokes of sunlight as it dies.
static void draw_aura(Figure figure, const Kit *kit)
{
    const EyeLook look = look_of(figure);
    if (look.death == 0) {
        const double strength = 0.15 + 0.2 * look.opening + 0.3 * look.heat;
        draw_glow(kit->canvas, look.centre, 7 * look.radius,
                  colour_glow(eye_colour(&look), strength));
        return;
    }
    const double blaze = pow(sin(TRIG_PI * look.death), 3) * (look.is_calm ? 0.3 : 1);
    for (int i = 0; i < SHAFT_COUNT && look.death < 1; i++) {
        const Vec2 end = draw_point_toward(look.centre, 137.5 * i + 20 * look.death, 40 * blaze);
        draw_shaft(kit->canvas, (Segment){look.centre, end}, 14 + 7 * (i % 3),
                   colour_glow(colour_hex(PALETTE_BEACON), blaze));
    }
}

static Spotlight gaze_of(Figure figure)
{
    const Eye *eye = &figure.entity->eye;
    const double waking = eye->shut_ticks < 3 * BLINK_TICKS ? 0.5 * opening_of(figure) : 0;
    const double brightness = eye_gazes(eye, figure.spec) ? 1.5 + heat_of(figure) : waking;
    const bool is_blind = eye->scorch_ticks > 0 || eye_is_out(eye, figure.spec);
    return (Spotlight){
        eye_query(figure.spec, eye->aim),
        {colour_hex(PALETTE_DANGER), is_blind ? 0 : brightness, 1, .pattern = FAN_CHEVRONS}};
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
    .draw = {[PASS_GLOW] = draw_aura,
             [PASS_BODY] = draw_eye,
             [PASS_FRONT] = draw_warning,
             [PASS_DRAFT] = draw_reach},
};
