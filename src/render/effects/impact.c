#include "render/effects/impact.h"

#define SHAKE_TICKS 16.0
#define USUAL_MASS 8.0
#define MAX_WEIGHT 2.4
#define SWING_RADIANS_PER_TICK 1.5
#define SIDEWAYS_SHARE 0.4

/// How far each kind of event throws the view, in tiles.
static const double REACHES[EVENT_KIND_COUNT] = {
    [EVENT_DASH] = 0.11,       [EVENT_BREAK] = 0.17,  [EVENT_DEATH] = 0.32, [EVENT_ROCK_LAND] = 0.2,
    [EVENT_CRUSH] = 0.3,       [EVENT_BURST] = 0.34,  [EVENT_BURN] = 0.14,  [EVENT_CRYSTAL] = 0.07,
    [EVENT_ROCK_LOOSE] = 0.05, [EVENT_RECOIL] = 0.08, [EVENT_DOOR] = 0.09,  [EVENT_WOUND] = 0.6,
    [EVENT_SHUTTER] = 0.12,
};

double impact_weight(const Event *event)
{
    return event->mass > 0 ? real_min(cbrt(event->mass / USUAL_MASS), MAX_WEIGHT) : 1;
}

static double reach_at(const Impact *impact, double tick)
{
    const double left =
        real_clamp(1 - (tick - impact->start_tick) / real_max(impact->duration, 1), 0, 1);
    return impact->reach * left * left;
}

void impact_tick(Impact *impact, const Events *events, double tick)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const double weight = impact_weight(event);
        if (weight * REACHES[event->kind] > reach_at(impact, tick)) {
            impact->start_tick = tick;
            impact->reach = weight * REACHES[event->kind];
            impact->duration = SHAKE_TICKS * real_max(weight, 1);
            impact->way =
                vec2_length(event->vector) > 0 ? vec2_with_length(event->vector, 1) : vec2(0, 1);
        }
    }
}

View impact_shake(const Impact *impact, View view, double tick)
{
    const double phase = (tick - impact->start_tick) * SWING_RADIANS_PER_TICK;
    const Vec2 side = vec2(-impact->way.y, impact->way.x);
    const Vec2 swing = vec2_add(vec2_scale(impact->way, sin(phase)),
                                vec2_scale(side, SIDEWAYS_SHARE * sin(1.37 * phase)));
    const Vec2 pixels = vec2_scale(swing, reach_at(impact, tick) * view.scale);
    view.corner.x -= round(pixels.x) / view.scale;
    view.corner.y -= round(pixels.y) / view.scale;
    return view;
}
