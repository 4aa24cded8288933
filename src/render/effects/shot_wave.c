#include "render/effects/shot_wave.h"

#include "base/trig.h"

#define MAX_STEP_DEGREES 5.0
#define FLASH_GAIN 1.8
#define CALM_WAVE 0.2
#define OVERRUN 1.2 // The front ends this many ranges out, so that the tail reaches the rim too.

/// The wave from its tail to its front: each stop's share of the front's radius, and its strength.
static const struct {
    double share, strength;
} STOPS[] = {{0.62, 0}, {0.88, 0.25}, {0.97, 0.9}, {1, 0}};

typedef struct Wave {
    const Beam *beam;
    double range;
    double front;
    Colour colour;
} Wave;

/// The inner (0) or outer (1) corner of the band that starts at `stop`, kept between the ray's two
/// ends.
static Corner corner_on(const Wave *wave, Vec2 ray, int stop, int side)
{
    const double inner = wave->front * STOPS[stop].share;
    const double outer = wave->front * STOPS[stop + 1].share;
    const double start = vec2_length(beam_start_toward(wave->beam, ray));
    const double length = vec2_length(ray);
    const double radius = real_clamp(side == 0 ? inner : outer, start, length);
    const double strength = real_lerp(STOPS[stop].strength, STOPS[stop + 1].strength,
                                      real_clamp((radius - inner) / (outer - inner), 0, 1));
    return (Corner){
        .position = vec2_add(wave->beam->origin, vec2_scale(ray, length > 0 ? radius / length : 0)),
        .colour = colour_faded(wave->colour, strength)};
}

static void draw_slice(Canvas *canvas, const Wave *wave, const Slice *slice)
{
    const double start = trig_angle(slice->from);
    const double turn = trig_turn(start, trig_angle(slice->to));
    const int steps = real_ceil(turn / MAX_STEP_DEGREES);
    Vec2 from = slice->from;
    for (int i = 1; i <= steps; i++) {
        const Vec2 to =
            i == steps
                ? slice->to
                : slice_end_toward(slice, trig_direction(start + turn * i / steps), wave->range);
        for (int stop = 0; stop + 1 < COUNT_OF(STOPS); stop++) {
            canvas_quad(canvas, corner_on(wave, from, stop, 0), corner_on(wave, from, stop, 1),
                        corner_on(wave, to, stop, 1), corner_on(wave, to, stop, 0));
        }
        from = to;
    }
}

static void draw_wave(Canvas *canvas, const Fan *fan, double progress, Colour colour)
{
    const double left = 1 - progress;
    Wave wave = {.range = fan->query.range,
                 .front = OVERRUN * fan->query.range * (1 - left * left * left),
                 .colour = colour_faded(colour, real_min(1, 1.5 * left))};
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int b = 0; b < fan->beams.count && wave.front > 0; b++) {
        wave.beam = &fan->beams.items[b];
        for (int i = 0; i < wave.beam->slice_count; i++) {
            draw_slice(canvas, &wave, &beam_slices(fan, wave.beam)[i]);
        }
    }
}

void shot_wave_flash(FanPainter *painter, Canvas *canvas, const Fan *fan, double progress,
                     FanInk ink, bool is_calm)
{
    const double left = 1 - progress;
    ink.brightness = real_min(FLASH_GAIN * left * left, 1);
    if (!is_calm) {
        fan_painter_draw(painter, canvas, fan, ink);
    }
    const Colour colour = colour_mix(colour_rich(ink.tint), ink.tint, 0.6);
    draw_wave(canvas, fan, progress, colour_glow(colour, is_calm ? CALM_WAVE : 1));
}
