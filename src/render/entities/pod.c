#include "base/trig.h"
#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

#define WILT_TICKS 40.0

enum {
    HUSK = 0x2c0c36,
    PULP = 0xa81c86,
    STALK = 0x24122e,
    STALK_LIGHT = 0x96588f,
    OUTLINE_CORNERS = 14,
    SEED_COUNT = 3,
};

/// A pod's own axes, in radii: y runs from its stem at -1 to its tip at 1.
typedef struct Bulb {
    Vec2 centre, axis;
    double radius;
    double swell;
    double time; ///< In ticks, from a start of its own.
} Bulb;

/// From 0 at rest to 1 as it bursts.
static double swell_of(Drawable pod)
{
    const Pod *state = &pod.entity->pod;
    const double left = state->burst_tick - pod.scene->game->tick + pod.scene->lag;
    return state->phase == POD_SWELLING ? real_clamp(1 - left / POD_SWELL_TICKS, 0, 1) : 0;
}

static Box pod_bounds(Drawable pod)
{
    return mount_bounds(box_grown(drawable_box(pod), pod.spec->settings[POD_RADIUS]));
}

static Light pod_light(Drawable pod)
{
    const double swell = swell_of(pod);
    return (Light){drawable_centre(pod), pod.entity->pod.phase == POD_GONE ? 0 : 2.5 + 2 * swell,
                   colour_glow(colour_hex(PALETTE_POD), 0.2 + 0.3 * swell)};
}

static Vec2 bulb_point(const Bulb *bulb, double x, double y)
{
    // It breathes by growing wider as it grows shorter.
    const double breath = 0.05 * sin(0.05 * bulb->time);
    const Vec2 aside = vec2_scale(vec2(bulb->axis.y, -bulb->axis.x), x * (1 + breath));
    const Vec2 along = vec2_scale(bulb->axis, y * (1 - 0.5 * breath));
    return vec2_add(bulb->centre, vec2_scale(vec2_add(aside, along), bulb->radius));
}

/// A pod with a wider burst is drawn larger. It nods about its centre, so that the point which
/// light must touch never moves.
static Bulb bulb_of(Drawable pod, Anchor anchor)
{
    const double swell = swell_of(pod);
    const double time = pod.scene->ticks + 37.0 * pod.spec->cell.x + 11.0 * pod.spec->cell.y;
    const double size = real_lerp(0.32, 0.39, real_min(pod.spec->settings[POD_RADIUS] / 8, 1));
    const double nod = 6 * sin(0.021 * time) + 9 * swell * sin(1.7 * time);
    const Vec2 centre = drawable_centre(pod);
    return (Bulb){centre, trig_direction(trig_angle(vec2_sub(centre, anchor.point)) + nod),
                  size * (1 + 0.55 * swell * swell), swell, time};
}

static void draw_stalk(Canvas *canvas, const Bulb *bulb, Anchor anchor)
{
    const Colour shade = colour_hex(STALK);
    const Colour light = colour_mix(colour_hex(STALK_LIGHT), colour_hex(PALETTE_POD), bulb->swell);
    const Vec2 stem = bulb_point(bulb, 0, -0.8);
    const double sway = 0.25 * real_min(anchor.distance, 1) * sin(0.021 * bulb->time);
    const Vec2 bend = vec2_lerp(anchor_point(anchor, sway, 0), stem, 0.5);
    draw_limb(canvas, (Limb){anchor.point, bend, stem, {0.14, 0.09, 0.09}}, shade, light);
    const Vec2 fork = vec2_lerp(anchor.point, bend, real_min(0.5 / anchor.distance, 1));
    for (int side = -1; side <= 1; side += 2) {
        const Limb root = {fork,
                           anchor_point(anchor, 0.15 * side, -0.02),
                           anchor_point(anchor, 0.55 * side + 0.08, -0.05),
                           {0.1, 0.1, 0.01}};
        draw_limb(canvas, root, shade, light);
    }
}

/// The pulp shines through its skin, and a pulse runs down its row of seeds.
static void draw_pulp(Canvas *canvas, const Bulb *bulb)
{
    const Colour pink = colour_hex(PALETTE_POD);
    const Colour white = colour_hex(PALETTE_FLASH);
    const Colour skin = colour_mix(colour_hex(PULP), pink, bulb->swell);
    const double pulse = 0.25 + 0.12 * sin(0.05 * bulb->time);
    Corner rim[OUTLINE_CORNERS];
    for (int i = 0; i < OUTLINE_CORNERS; i++) {
        const Vec2 way = trig_direction(90 + 360.0 * i / OUTLINE_CORNERS);
        rim[i] = (Corner){bulb_point(bulb, way.x, i == 0 ? 1.25 : way.y), .colour = skin};
    }
    // A heart brighter than white keeps the middle of the pulp bright.
    const Colour heart = colour_plus(pink, colour_glow(white, pulse + bulb->swell));
    draw_shaded_polygon(canvas, (Corner){bulb->centre, .colour = heart}, rim, OUTLINE_CORNERS);
    for (int i = 0; i < SEED_COUNT; i++) {
        const double throb = 1 + 0.15 * sin(0.1 * bulb->time - i) + 0.5 * bulb->swell;
        const Vec2 seed = bulb_point(bulb, 0, 0.47 * i - 0.32);
        draw_disc(canvas, seed, (0.22 - 0.04 * i) * throb * bulb->radius, white);
    }
}

/// Thorny ribs cage it from stem to tip. They thin as it swells, and are forced apart at the tip.
static void draw_husk(Canvas *canvas, const Bulb *bulb)
{
    const Colour husk = colour_hex(HUSK);
    const Colour pink = colour_hex(PALETTE_POD);
    const double width = 0.075 * (1 - 0.5 * bulb->swell);
    for (int side = -1; side <= 1; side += 2) {
        for (int i = -1; i <= 1; i++) {
            const Vec2 way = trig_direction(38 * i + 8);
            const double reach = 1.36 + 0.2 * bulb->swell;
            const Vec2 root = bulb_point(bulb, 0.9 * side * way.x, 0.9 * way.y);
            const Vec2 tip = bulb_point(bulb, reach * side * way.x, reach * way.y + 0.1);
            draw_limb(canvas, limb_straight(root, tip, 0.12, 0.06, 0), colour_hex(PULP), pink);
        }
        const Limb rib = {bulb_point(bulb, 0, -0.95),
                          bulb_point(bulb, 1.15 * side, -0.1),
                          bulb_point(bulb, 0.55 * side * bulb->swell, 1.3 - 0.2 * bulb->swell),
                          {width, width, 0.01}};
        draw_limb(canvas, rib, colour_hex(PULP), husk);
        const Limb sepal = {
            bulb_point(bulb, 0, -0.95),
            bulb_point(bulb, 0.8 * side, -0.8),
            bulb_point(bulb, (0.85 + 0.5 * bulb->swell) * side, 0.1 - 0.9 * bulb->swell),
            {0.1, 0.12, 0}};
        draw_limb(canvas, sepal, husk, colour_hex(STALK_LIGHT));
    }
}

/// The burst flings the rags of its husk wide, and then they wilt.
static void draw_rags(Drawable pod, Canvas *canvas, const Bulb *bulb)
{
    const double since = pod.scene->game->tick - pod.entity->pod.burst_tick;
    const double wilt = real_clamp(since / WILT_TICKS, 0, 1);
    const Colour light = colour_mix(colour_hex(PALETTE_POD), colour_hex(STALK_LIGHT), wilt);
    for (int i = -1; i <= 1; i++) {
        const Vec2 tip = bulb_point(bulb, (1.5 - 0.7 * wilt) * i + 0.15, -0.1 - 0.45 * i * i);
        const Limb rag = {bulb_point(bulb, 0, -0.85),
                          bulb_point(bulb, 0.5 * i - 0.1, -0.3),
                          vec2_add(tip, vec2(0, 0.1 * wilt)),
                          {0.07, 0.11, 0}};
        draw_limb(canvas, rag, colour_hex(HUSK), light);
    }
}

static void draw_pod(Drawable pod, const DrawContext *context)
{
    const Anchor found = anchor_find(pod.scene->game, drawable_centre(pod));
    const bool is_spent = pod.entity->pod.phase == POD_GONE;
    // A stalk goes with the rock that bore it, and only a pod that lives on takes a new hold.
    const bool has_stalk = found.is_first || pod.entity->pod.phase == POD_RESTING;
    const Anchor anchor = has_stalk ? mount_reach(context->canvas, context->props, pod.scene, found,
                                                  drawable_centre(pod))
                                    : found;
    const Bulb bulb = bulb_of(pod, anchor);
    if (has_stalk) {
        draw_stalk(context->canvas, &bulb, anchor);
    }
    if (is_spent && anchor.is_first) {
        draw_rags(pod, context->canvas, &bulb);
    } else if (!is_spent) {
        draw_pulp(context->canvas, &bulb);
        draw_husk(context->canvas, &bulb);
    }
}

static bool swells(Drawable pod)
{
    return pod.entity->pod.phase == POD_SWELLING;
}

/// While it swells it shows just what it will reach, so that the player can see where cover is.
static Spotlight threat_of(Drawable pod)
{
    const bool is_shown = swells(pod) && drawable_is_among_nearest(pod, swells);
    const double brightness = is_shown ? real_lerp(0.35, 1, swell_of(pod)) : 0;
    return (Spotlight){pod_query(pod.spec),
                       {colour_hex(PALETTE_POD), brightness, .pattern = FAN_SPORES}};
}

static void draw_reach(Drawable pod, const DrawContext *context)
{
    if (drawable_is_among_nearest(pod, NULL)) {
        drawable_draw_fan(pod, context, pod_query(pod.spec),
                          (FanInk){colour_hex(PALETTE_POD), 0.3, .pattern = FAN_SPORES});
    }
}

const DrawableType DRAWABLE_POD = {
    .entity_type = &ENTITY_POD,
    .bounds = pod_bounds,
    .light = pod_light,
    .spotlight = threat_of,
    .draw = {[PASS_BODY] = draw_pod, [PASS_GIZMO] = draw_reach},
};
