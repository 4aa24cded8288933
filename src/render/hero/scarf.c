#include "render/hero/scarf.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define LINK 0.085
#define MAX_LINK 0.135 // Speed draws it out this far.
#define SPEED_KEPT 0.45
#define PULL 0.3 // The share of the way to its place in the breeze that a knot covers in a tick.
#define RIPPLE 0.55
#define FLUTTER_PER_SPEED 0.35
#define MAX_FLUTTER 0.06
#define WIDTH 0.16
#define TIP_WIDTH 0.07

Scarf scarf_create(Vec2 neck, Vec2 breeze)
{
    Scarf scarf;
    for (int i = 0; i < SCARF_KNOTS; i++) {
        scarf.previous[i] = scarf.knots[i] = vec2_add(neck, vec2_with_length(breeze, LINK * i));
    }
    return scarf;
}

void scarf_tick(Scarf *scarf, Vec2 neck, Vec2 breeze, int tick)
{
    const Vec2 travel = vec2_sub(neck, scarf->knots[0]);
    const double speed = vec2_length(travel);
    const Vec2 across = speed > 0 ? vec2(-travel.y / speed, travel.x / speed) : vec2(0, 0);
    const double flutter = real_min(FLUTTER_PER_SPEED * speed, MAX_FLUTTER);
    scarf->previous[0] = scarf->knots[0];
    scarf->knots[0] = neck;
    for (int i = 1; i < SCARF_KNOTS; i++) {
        const double share = (double)i / SCARF_KNOTS;
        const Vec2 leader = scarf->knots[i - 1];
        const Vec2 wind = vec2(breeze.x, breeze.y + RIPPLE * share * sin(0.1 * tick - 0.8 * i));
        const Vec2 drift = vec2_scale(vec2_sub(scarf->knots[i], scarf->previous[i]), SPEED_KEPT);
        Vec2 link = vec2_lerp(vec2_sub(vec2_add(scarf->knots[i], drift), leader),
                              vec2_with_length(wind, LINK), PULL);
        link = vec2_add(link, vec2_scale(across, flutter * share * sin(0.55 * tick - 1.0 * i)));
        if (vec2_length(link) > MAX_LINK) {
            link = vec2_with_length(link, MAX_LINK);
        }
        scarf->previous[i] = scarf->knots[i];
        scarf->knots[i] = vec2_add(leader, link);
    }
}

void scarf_draw(const Scarf *scarf, Canvas *canvas, double tick_fraction, Vec2 neck, double size,
                Colour colour)
{
    const Vec2 root = vec2_lerp(scarf->previous[0], scarf->knots[0], tick_fraction);
    Vec2 points[SCARF_KNOTS];
    for (int i = 0; i < SCARF_KNOTS; i++) {
        const Vec2 knot = vec2_lerp(scarf->previous[i], scarf->knots[i], tick_fraction);
        points[i] = vec2_add(neck, vec2_scale(vec2_sub(knot, root), size));
    }
    for (int i = SCARF_KNOTS - 1; i > 0; i--) {
        const double share = (double)i / (SCARF_KNOTS - 1);
        const Colour cloth = colour_mix(colour, colour_hex(PALETTE_ROCK), 0.2 * (1 - share));
        draw_line(canvas, (Segment){points[i - 1], points[i]},
                  size * real_lerp(WIDTH, TIP_WIDTH, share * share), cloth);
    }
}
