#include "render/effects/shot_wave.h"

#include "base/trig.h"

#define MAX_STEP_DEGREES 3.0
#define OVERRUN 1.2 // The front ends this many ranges out, so that the tail reaches the rim too.

/// The wave from its tail to its front: each stop's share of the front's radius, and its strength.
static const struct {
    double share, strength;
} STOPS[] = {{0.35, 0}, {0.85, 0.3}, {0.97, 0.95}, {1, 0}};

typedef struct Wave {
    Vec2 origin;
    double front;
    Colour colour;
} Wave;

/// From the origin to where the slice ends at `degrees`.
static Vec2 ray_of(const Slice *slice, double degrees)
{
    const Vec2 way = trig_direction(degrees);
    const Vec2 wall = vec2_sub(slice->to, slice->from);
    const double slant = vec2_cross(way, wall);
    const bool meets_wall = slice->end != SLICE_ARC && slant > 0;
    const double longest = real_max(vec2_length(slice->from), vec2_length(slice->to));
    return vec2_scale(
        way, meets_wall ? real_clamp(vec2_cross(slice->from, wall) / slant, 0, longest) : longest);
}

/// The inner (0) or outer (1) corner of the band that starts at `stop`, held back by the ray's end.
static Corner corner_on(const Wave *wave, Vec2 ray, int stop, int side)
{
    const double inner = wave->front * STOPS[stop].share;
    const double outer = wave->front * STOPS[stop + 1].share;
    const double length = vec2_length(ray);
    const double radius = real_min(side == 0 ? inner : outer, length);
    const double strength = real_lerp(STOPS[stop].strength, STOPS[stop + 1].strength,
                                      real_clamp((radius - inner) / (outer - inner), 0, 1));
    return (Corner){.position =
                        vec2_add(wave->origin, vec2_scale(ray, length > 0 ? radius / length : 0)),
                    .colour = colour_faded(wave->colour, strength)};
}

static void draw_slice(Canvas *canvas, const Wave *wave, const Slice *slice)
{
    const double start = trig_angle(slice->from);
    const double turn = trig_turn(start, trig_angle(slice->to));
    const int steps = real_ceil(turn / MAX_STEP_DEGREES);
    Vec2 from = slice->from;
    for (int i = 1; i <= steps; i++) {
        const Vec2 to = i == steps ? slice->to : ray_of(slice, start + turn * i / steps);
        for (int stop = 0; stop + 1 < COUNT_OF(STOPS); stop++) {
            canvas_quad(canvas, corner_on(wave, from, stop, 0), corner_on(wave, from, stop, 1),
                        corner_on(wave, to, stop, 1), corner_on(wave, to, stop, 0));
        }
        from = to;
    }
}

void shot_wave_draw(Canvas *canvas, const Fan *fan, double progress, Colour colour)
{
    const double left = 1 - progress;
    const Wave wave = {fan->query.origin, OVERRUN * fan->query.range * (1 - left * left * left),
                       colour_faded(colour, real_min(1, 1.5 * left))};
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < fan->slices.count && wave.front > 0; i++) {
        draw_slice(canvas, &wave, &fan->slices.items[i]);
    }
}
