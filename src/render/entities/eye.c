// The Eye, which is the last enemy of the campaign.
#include "render/entities/eye.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "base/trig.h"
#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// ---- Its body ----
//
// eye.frag paints the ball and the lids. Here it gets its corona and thorns, and moves and breaks.
// Its shell has one fixed web of faults, of which each wound opens one. At its death they all open,
// and the shards fly apart, each with its own part of the shader's picture.

// Lengths are in radii of its body.
#define LASH_REACH 1.12 // No part of the shader's picture is farther out.
#define GLANCE 0.36     // How far the iris turns toward its aim.
#define DART 0.08       // How far a saccade strays from that.

enum {
    FAULT_COUNT = 11, ///< They run like spokes, from the pupil to the rim,
    FAULT_STEPS = 6,  ///< each in a zigzag of this many steps.
    SHARD_STEPS = 2,  ///< A shard lies between two faults for this many.
    WOUND_STEPS = 4,  ///< A wound stops short of the pupil.
    OUTLINE_CORNERS = 16,
    STREAMER_COUNT = 72,
    HORN_COUNT = 13,
    BARB_COUNT = 21,
    FINE_PIXELS = 30, ///< With a smaller radius it has no barbs, and a plain corona.
    CHARRED = 0x8a1e08,
    SHELL = 0x0e0410,
    FIXATION_TICKS = 43,
    SACCADE_TICKS = 4,
    MEMBRANE_PERIOD = 290,
    MEMBRANE_TICKS = 22,
    CLOCK_PERIOD = 216000, ///< The shader's float would grow too coarse in a longer time.
};

/// A fixed number from -1 to 1 for each pair.
static double jitter(int a, int b)
{
    return 2 * hash_fraction(HASH_INTS(0, a, b)) - 1;
}

/// Where a fault is after `step` steps from the middle.
static Vec2 fault_point(int fault, int step)
{
    fault %= FAULT_COUNT;
    const double zigzag = (step % 2 ? 0.16 : -0.16) + 0.2 * jitter(fault, step);
    const double stray = step % FAULT_STEPS ? 0.4 * jitter(step, -1 - fault) : 0;
    return vec2_scale(trig_direction(360 * (fault + zigzag) / FAULT_COUNT),
                      (step + stray) / FAULT_STEPS);
}

/// Wounds lie far apart, so that they can be counted.
static int fault_of_wound(int wound)
{
    return (7 + 4 * wound) % FAULT_COUNT;
}

static Vec2 in_world(const EyeLook *look, Vec2 point)
{
    return vec2_add(look->centre, vec2_scale(point, look->radius));
}

/// An eye does not glide. It rests, and then darts to a new place, unless it is staring.
static Vec2 glance_of(const EyeLook *look)
{
    const int rest = real_floor(look->ticks / FIXATION_TICKS);
    const double darted = real_min((look->ticks - rest * FIXATION_TICKS) / SACCADE_TICKS, 1);
    const Vec2 dart = vec2_lerp(vec2(jitter(rest - 1, 0), jitter(rest - 1, 1)),
                                vec2(jitter(rest, 0), jitter(rest, 1)), darted);
    const Vec2 toward = trig_direction(look->aim);
    const Vec2 glance = vec2_add(vec2(GLANCE * toward.x, 0.6 * GLANCE * toward.y),
                                 vec2_scale(dart, DART * (1 - look->heat)));
    return vec2_scale(glance, real_max(1 - 5 * look->death, 0));
}

/// It blinks with a clear inner lid, since closing the outer ones would say that its gaze is off.
static double membrane_of(const EyeLook *look)
{
    const double left = (MEMBRANE_PERIOD - fmod(look->ticks, MEMBRANE_PERIOD)) / MEMBRANE_TICKS;
    return left < 1 && !look->is_calm ? sin(TRIG_PI * left) * (1 - look->heat) : 0;
}

static double burn_of(const EyeLook *look)
{
    return real_max(look->scorch, look->afterglow);
}

/// As in eye.frag.
static Colour fire_of(const EyeLook *look)
{
    return colour_mix(colour_hex(0xff213d), colour_hex(0xff8029), burn_of(look));
}

static Colour veiled(const EyeLook *look, Colour colour)
{
    const Colour seen =
        colour_plus(colour_faded(colour, 1 - look->veil.a), colour_faded(look->veil, colour.a));
    return colour_faded(seen, look->opacity);
}

/// Streamers of light wax and wane round it, as round an eclipse.
static void draw_corona(Canvas *canvas, const EyeLook *look)
{
    const int count =
        look->radius * canvas->view.scale > FINE_PIXELS ? STREAMER_COUNT : OUTLINE_CORNERS;
    const double power = 0.55 + 0.4 * look->opening + 0.45 * look->heat;
    const Colour fire = fire_of(look);
    const Colour root =
        colour_plus(fire, colour_glow(colour_hex(PALETTE_LANTERN), 0.65 * power * power));
    Corner last[3] = {0};
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i <= count; i++) {
        const int streamer = i % count;
        const Vec2 way = trig_direction(360.0 * streamer / count);
        const double swell =
            sin(0.013 * look->ticks + 4 * way.x) * sin(0.009 * look->ticks + 5 * way.y);
        const double flicker = sin(0.03 * look->ticks + 9 * jitter(streamer, 30));
        const double strength = power * (0.62 + 0.22 * swell + 0.2 * flicker);
        const Corner next[3] = {
            {in_world(look, vec2_scale(way, 0.97)),
             .colour = veiled(look, colour_faded(root, real_min(power, 1)))},
            {in_world(look, vec2_scale(way, 1.14 + 0.28 * strength)),
             .colour = veiled(look, colour_faded(fire, 0.9 * strength))},
            {in_world(look, vec2_scale(way, 1.45 + 0.7 * strength)), .colour = {0}}};
        for (int band = 0; band < 2 && i > 0; band++) {
            canvas_quad(canvas, last[band], next[band], next[band + 1], last[band + 1]);
        }
        memcpy(last, next, sizeof last);
    }
}

/// A wheel of thorns that turns one `way`. They sway, stand up straight in a stare, and burn down
/// as it dies.
static void draw_crown(Canvas *canvas, const EyeLook *look, int count, double size, int way)
{
    const double left = 1 - pow(look->death / EYE_BURST_AT, 3);
    const double tallest = size * left * (0.62 + 0.3 * look->opening + 0.2 * look->heat);
    const Colour shell = colour_hex(SHELL);
    const Colour ridge = colour_mix(shell, fire_of(look), 0.2 + 0.45 * look->heat);
    for (int i = 0; i < count; i++) {
        const double angle = 360.0 * i / count - 0.035 * way * look->ticks;
        const double height = tallest * (0.78 + 0.22 * jitter(i, count));
        const double curl =
            way * height * (1 - look->heat) * (13 + 6 * sin(0.016 * look->ticks + 1.5 * i));
        const double girth = 0.3 * sqrt(size) * look->radius;
        const Limb thorn = {
            draw_point_toward(look->centre, angle, 0.94 * look->radius),
            draw_point_toward(look->centre, angle, (1 + height / 2) * look->radius),
            draw_point_toward(look->centre, angle + curl, (1 + height) * look->radius),
            {girth, 0.36 * girth, 0}};
        draw_limb(canvas, thorn, veiled(look, shell), veiled(look, ridge));
    }
}

/// Selects eye.frag, and hands it the pose of the ball and the lids.
static void use_shader(Canvas *canvas, const EyeLook *look)
{
    const double seconds = fmod(look->ticks, CLOCK_PERIOD) / TICKS_PER_SECOND;
    const double splitting = real_min(look->death / EYE_BURST_AT, 1);
    const double breath = sin(1.3 * seconds);
    // A stare widens the lids and draws the pupil to a slit. Pain narrows both, and death neither.
    const double squint = 0.3 * look->scorch * real_max(1 - 4 * splitting, 0);
    const double gape = 0.9 + 0.02 * breath + 0.22 * real_max(look->heat, splitting) - squint;
    const double pupil = real_lerp(0.3 + 0.06 * sin(0.8 * seconds) + 0.02 * sin(3.1 * seconds),
                                   0.06, real_max(look->heat, look->scorch));
    const double eased = look->opening * look->opening * (3 - 2 * look->opening);
    canvas_use(canvas, BRUSH_EYE, 0);
    const Vec4 settings[] = {
        vec4(glance_of(look), vec2(gape * eased, pupil + 0.6 * splitting)),
        vec4(vec2(look->heat, burn_of(look)), vec2(splitting, membrane_of(look))),
        vec4(vec2(seconds, 1 / (look->radius * canvas->view.scale)), vec2(0, 0)),
        vec4_of_colour(look->veil),
    };
    canvas_set(canvas, settings, COUNT_OF(settings));
}

static void draw_whole(Canvas *canvas, const EyeLook *look)
{
    Corner corners[OUTLINE_CORNERS];
    for (int i = 0; i < OUTLINE_CORNERS; i++) {
        const Vec2 point = vec2_scale(trig_direction(360.0 * i / OUTLINE_CORNERS), LASH_REACH);
        corners[i] = (Corner){in_world(look, point), point, {.a = (float)look->opacity}};
    }
    canvas_polygon(canvas, corners, OUTLINE_CORNERS);
}

/// A split in the shell, charred at its lips and white-hot between them.
static void draw_split(Canvas *canvas, const EyeLook *look, Segment line, double from, double to)
{
    const Limb split = {in_world(look, line.from),
                        in_world(look, vec2_lerp(line.from, line.to, 0.5)),
                        in_world(look, line.to),
                        {from * look->radius, (from + to) / 2 * look->radius, to * look->radius}};
    const Colour white = colour_hex(PALETTE_FLASH);
    draw_limb(canvas, split, colour_hex(CHARRED),
              colour_plus(white, colour_glow(colour_hex(PALETTE_LANTERN), 0.9)));
    draw_disc(canvas, split.from, 0.27 * split.widths[0], white);
}

/// Opens `fault` for `steps` steps from the rim, and lets the sun out of it.
static void draw_crack(Canvas *canvas, const EyeLook *look, int fault, double steps)
{
    assert(steps > 0 && steps <= FAULT_STEPS);
    const double depth = real_min(steps / WOUND_STEPS, 1);
    const double width = 0.13 * depth / (1 + 2 * look->death);
    for (int i = 0; i < steps; i++) {
        const double part = real_min(steps - i, 1);
        const Vec2 from = fault_point(fault, FAULT_STEPS - i);
        const Vec2 to = vec2_lerp(from, fault_point(fault, FAULT_STEPS - i - 1), part);
        draw_split(canvas, look, (Segment){from, to}, width * (1 - i / steps),
                   width * (1 - (i + part) / steps));
        if (i > 0) {
            const Vec2 aside =
                fault_point(fault + (i % 2 ? 1 : FAULT_COUNT - 1), FAULT_STEPS - i - 1);
            draw_split(canvas, look, (Segment){from, vec2_lerp(from, aside, 0.5 * part)},
                       0.6 * width * (1 - i / steps), 0);
        }
    }
    const Vec2 mouth = fault_point(fault, FAULT_STEPS);
    const Vec2 root = in_world(look, vec2_scale(mouth, 0.75));
    // Many cracks share the light, or together they would wash the shell out.
    const double strength = depth * (look->is_calm ? 0.6 : 1) / (1 + 3 * look->death);
    const Colour sun = colour_glow(colour_hex(PALETTE_LANTERN), strength);
    for (int i = -1; i <= 1; i++) {
        const double waver = sin(0.04 * look->ticks + 2 * i + fault);
        const double length =
            (2.6 - 0.9 * i * i + 0.3 * waver + 2 * look->afterglow) * look->radius;
        const Vec2 end = draw_point_toward(root, trig_angle(mouth) + 15 * i + 3 * waver, length);
        draw_shaft(canvas, (Segment){root, end}, 30, sun);
    }
}

static void draw_cracks(Canvas *canvas, const EyeLook *look)
{
    // Wounds visit every fault once, so death is all the wounds that are left, one after another.
    const double splitting = look->death / EYE_BURST_AT;
    for (int wound = 0; wound < FAULT_COUNT; wound++) {
        double steps = FAULT_STEPS * real_clamp(2 * splitting - (double)wound / FAULT_COUNT, 0, 1);
        if (wound < look->wounds) {
            steps = real_max(steps, WOUND_STEPS);
        } else if (wound == look->wounds && look->death == 0) {
            steps = WOUND_STEPS * look->scorch;
        }
        if (steps > 0) {
            draw_crack(canvas, look, fault_of_wound(wound), steps);
        }
    }
}

enum {
    SHARD_CORNERS = 2 * (SHARD_STEPS + 1),
    SHARD_COUNT = FAULT_COUNT * FAULT_STEPS / SHARD_STEPS,
};

/// Fills `corners` with the outline of a shard when `flown` of its flight is over. It tumbles
/// outward, ever slower, then sinks and burns down to nothing.
static void place_shard(const EyeLook *look, int shard, double flown, Corner *corners)
{
    const int fault = shard % FAULT_COUNT;
    const int first = shard / FAULT_COUNT * SHARD_STEPS;
    Vec2 middle = {0, 0};
    for (int i = 0; i <= SHARD_STEPS; i++) {
        corners[i].uv = fault_point(fault, first + i);
        corners[SHARD_CORNERS - 1 - i].uv = fault_point(fault + 1, first + i);
        const Vec2 pair = vec2_add(corners[i].uv, corners[SHARD_CORNERS - 1 - i].uv);
        middle = vec2_add(middle, vec2_scale(pair, 1.0 / SHARD_CORNERS));
    }
    const double thrown = 1 - pow(1 - flown, 3);
    Vec2 place = vec2_scale(middle, 1 + (4 + 1.6 * jitter(shard, 20)) * thrown);
    place.y += flown * flown;
    const Vec2 spin =
        vec2_scale(trig_direction(200 * jitter(shard, 21) * flown), 1 - pow(flown, 3));
    for (int i = 0; i < SHARD_CORNERS; i++) {
        const Vec2 arm = vec2_sub(corners[i].uv, middle);
        const Vec2 turned = {arm.x * spin.x - arm.y * spin.y, arm.x * spin.y + arm.y * spin.x};
        corners[i].position = in_world(look, vec2_add(place, turned));
        corners[i].colour = (Colour){.a = 1};
    }
}

/// The sun that it had swallowed swells and fades behind the shards.
static void draw_burst(Canvas *canvas, const EyeLook *look)
{
    const double flown = (look->death - EYE_BURST_AT) / (1 - EYE_BURST_AT);
    const double glare = (1 - flown) * (look->is_calm ? 0.4 : 1);
    draw_glow(canvas, look->centre, (3 + 2 * flown) * look->radius,
              colour_glow(colour_hex(PALETTE_FLASH), glare));
    draw_ring(canvas, look->centre, (1 + 6 * sqrt(flown)) * look->radius, 0.14 * (1 - flown),
              colour_glow(colour_hex(PALETTE_LANTERN), glare * (1 - flown)));
    Corner shards[SHARD_COUNT][SHARD_CORNERS];
    use_shader(canvas, look);
    for (int i = 0; i < SHARD_COUNT; i++) {
        place_shard(look, i, flown, shards[i]);
        canvas_polygon(canvas, shards[i], SHARD_CORNERS);
    }
    const Colour molten = colour_mix(colour_hex(PALETTE_BEACON), colour_hex(PALETTE_EMBER), flown);
    for (int i = 0; i < SHARD_COUNT; i++) {
        for (int j = 0; j < SHARD_CORNERS; j++) {
            const Segment side = {shards[i][j].position,
                                  shards[i][(j + 1) % SHARD_CORNERS].position};
            draw_line(canvas, side, 0.03 * look->radius * (1 - flown * flown), molten);
        }
    }
}

void eye_draw_body(Canvas *canvas, const EyeLook *look)
{
    assert(look->death >= 0 && look->death < 1);
    if (look->death >= EYE_BURST_AT) {
        draw_burst(canvas, look);
        return;
    }
    EyeLook shaken = *look;
    const double tremor = 0.03 * burn_of(look) + 0.008 * look->heat + 0.08 * look->death;
    shaken.centre =
        in_world(look, vec2_scale(vec2(sin(1.9 * look->ticks), sin(2.3 * look->ticks)), tremor));
    draw_corona(canvas, &shaken);
    draw_crown(canvas, &shaken, HORN_COUNT, 1, 1);
    if (look->radius * canvas->view.scale > FINE_PIXELS) {
        draw_crown(canvas, &shaken, BARB_COUNT, 0.55, -1);
    }
    use_shader(canvas, &shaken);
    draw_whole(canvas, &shaken);
    draw_cracks(canvas, &shaken);
}

// ---- The entity ----
//
// These turn the state of the game into an EyeLook.

#define GOLDEN_ANGLE 137.5 // Steps of this many degrees spread any number of shafts evenly.

enum {
    BLINK_TICKS = 16,
    SHAFT_COUNT = 13,
};

/// From 0 as the player comes into its gaze to 1 as that kills.
static double heat_of(Drawable eye)
{
    const double warn = tuning_ticks(eye.spec->settings[EYE_WARN]);
    return real_min(eye.entity->eye.stare_ticks / warn, 1);
}

/// It opens over the last of the time that it is shut, so that its gaze is no surprise.
static double opening_of(Drawable drawable)
{
    const Eye *eye = &drawable.entity->eye;
    const double waking = real_clamp(1 - eye->shut_ticks / (3.0 * BLINK_TICKS), 0, 1);
    const double wincing =
        real_clamp(1 - (double)(EYE_WINCE_TICKS - eye->shut_ticks) / BLINK_TICKS, 0, 1);
    return real_max(eye_is_out(eye, drawable.spec) ? 0 : waking, wincing);
}

static EyeLook look_of(Drawable drawable)
{
    const Eye *eye = &drawable.entity->eye;
    const Scene *scene = drawable.scene;
    EyeLook look = {
        .centre = drawable_centre(drawable),
        .radius = EYE_RADIUS,
        .aim = eye->aim,
        .opening = scene->game->tick == 0 ? 1 : opening_of(drawable),
        .heat = heat_of(drawable),
        .scorch = (double)eye->scorch_ticks / EYE_SCORCH_TICKS,
        .wounds = eye->wounds,
        .ticks = scene->ticks,
        .is_calm = scene->no_flashes,
        .opacity = 1,
    };
    if (eye_is_out(eye, drawable.spec)) {
        // The last wound leaves it no time to wince: it dies staring.
        look.opening = look.scorch = 1;
        look.death = 1 - eye_presence(eye, drawable.spec);
    } else if (eye->wounds > 0) {
        // The burn cools as the lids clench, and does not vanish in the tick of the wound.
        const double since_wound = EYE_WINCE_TICKS - eye->shut_ticks;
        look.afterglow = real_max(1 - since_wound / (EYE_WINCE_TICKS - EYE_WAKE_TICKS), 0);
    }
    return look;
}

static void draw_eye(Drawable drawable, const DrawContext *context)
{
    const EyeLook look = look_of(drawable);
    if (look.death < 1) {
        eye_draw_body(context->canvas, &look);
    }
}

/// The air round it is red while it watches, and fills with spokes of sunlight as it dies.
static void draw_aura(Drawable drawable, const DrawContext *context)
{
    const EyeLook look = look_of(drawable);
    if (look.death == 0) {
        const double strength = 0.15 + 0.2 * look.opening + 0.3 * look.heat;
        const Colour iris =
            colour_mix(colour_hex(PALETTE_DANGER), colour_hex(PALETTE_LANTERN), burn_of(&look));
        draw_glow(context->canvas, look.centre, 7 * look.radius, colour_glow(iris, strength));
        return;
    }
    const double blaze = pow(sin(TRIG_PI * look.death), 3) * (look.is_calm ? 0.3 : 1);
    for (int i = 0; i < SHAFT_COUNT && look.death < 1; i++) {
        const Vec2 end =
            draw_point_toward(look.centre, GOLDEN_ANGLE * i + 20 * look.death, 40 * blaze);
        draw_shaft(context->canvas, (Segment){look.centre, end}, 14 + 7 * (i % 3),
                   colour_glow(colour_hex(PALETTE_BEACON), blaze));
    }
}

static Spotlight gaze_of(Drawable drawable)
{
    const Eye *eye = &drawable.entity->eye;
    const double waking = eye->shut_ticks < 3 * BLINK_TICKS ? 0.5 * opening_of(drawable) : 0;
    const double brightness = eye_gazes(eye, drawable.spec) ? 1.5 + heat_of(drawable) : waking;
    const bool is_blind = eye->scorch_ticks > 0 || eye_is_out(eye, drawable.spec);
    return (Spotlight){
        eye_query(drawable.spec, eye->aim),
        {colour_hex(PALETTE_DANGER), is_blind ? 0 : brightness, 1, .pattern = FAN_CHEVRONS}};
}

/// A ring closes on the player for as long as they can bear its gaze.
static void draw_warning(Drawable eye, const DrawContext *context)
{
    if (eye.entity->eye.stare_ticks > 0 && game_is_in_play(eye.scene->game)) {
        draw_ring(context->canvas, eye.scene->pose.position, real_lerp(2, 0.4, heat_of(eye)), 0.1,
                  colour_hex(PALETTE_FLASH));
    }
}

static void draw_reach(Drawable eye, const DrawContext *context)
{
    const double *settings = eye.spec->settings;
    drawable_draw_sweep(eye, context, eye_query(eye.spec, settings[EYE_AIM]), settings[EYE_SWEEP],
                        colour_hex(PALETTE_DANGER));
}

static Box eye_bounds(Drawable eye)
{
    return box_grown(drawable_box(eye), eye.spec->settings[EYE_RANGE] + 2 * EYE_RADIUS);
}

static Light eye_light(Drawable eye)
{
    return (Light){drawable_centre(eye), eye_is_out(&eye.entity->eye, eye.spec) ? 0 : 12,
                   colour_glow(colour_hex(PALETTE_DANGER), 0.1 + 0.15 * opening_of(eye))};
}

const DrawableType DRAWABLE_EYE = {
    .entity_type = &ENTITY_EYE,
    .bounds = eye_bounds,
    .light = eye_light,
    .spotlight = gaze_of,
    .draw = {[PASS_GLOW] = draw_aura,
             [PASS_BODY] = draw_eye,
             [PASS_FRONT] = draw_warning,
             [PASS_GIZMO] = draw_reach},
};
