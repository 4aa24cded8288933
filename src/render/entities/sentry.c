// A sentry, the line of fire that warns of its shot, and its bullets.
#include "base/trig.h"
#include "render/debug/debug.h"
#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

// ---- The entity ----

#define WARNING_RING_RADIUS 1.7
#define STRIDE_DEGREES_PER_TILE 420.0

enum {
    SHELL = 0x24101c,
    SHEEN = 0x9a6486,
    THORN_COUNT = 7,
};

/// From 0 as the warning begins to 1 at the shot. Only for a sentry that warns.
static double urgency_of(Drawable sentry)
{
    const double left = sentry.entity->sentry.phase_ticks + sentry.scene->lag;
    return real_clamp(1 - left / tuning_ticks(sentry.spec->settings[SENTRY_WARN]), 0, 1);
}

/// How brightly it shines: 1 while it watches, less while it reloads, more while it warns, and not
/// at all while it is dazzled.
static double heat_of(Drawable sentry)
{
    const SentryPhase phase = sentry.entity->sentry.phase;
    if (phase != SENTRY_WARNING) {
        return phase == SENTRY_DAZZLED ? 0 : phase == SENTRY_RELOADING ? 0.35 : 1;
    }
    const double urgency = urgency_of(sentry);
    // One flash as it notices, and then a steady rise, so that nothing strobes.
    const double flashing = 1.3 + 0.7 * real_max(1 - 4 * urgency, urgency * urgency);
    return sentry.scene->no_flashes ? 1 + 0.3 * urgency : flashing;
}

static Colour colour_of(Drawable sentry)
{
    const double heat = heat_of(sentry);
    const Colour danger = colour_hex(PALETTE_DANGER);
    return heat > 1 ? colour_mix(danger, colour_hex(PALETTE_FLASH), 0.5 * (heat - 1))
                    : colour_mix(colour_hex(SHELL), danger, heat);
}

static Box sentry_bounds(Drawable sentry)
{
    return mount_bounds(
        box_grown(body_box(&sentry.entity->sentry.body), sentry.spec->settings[SENTRY_RANGE]));
}

static Light sentry_light(Drawable sentry)
{
    return (Light){sentry.entity->sentry.body.position, sentry.entity->sentry.is_gone ? 0 : 4,
                   colour_glow(colour_hex(PALETTE_DANGER), 0.26 * heat_of(sentry))};
}

static bool is_alive(Drawable sentry)
{
    return !sentry.entity->sentry.is_gone;
}

static bool shows_view(Drawable sentry)
{
    return is_alive(sentry) && drawable_is_among_nearest(sentry, is_alive);
}

static Spotlight view_of(Drawable sentry)
{
    const Sentry *state = &sentry.entity->sentry;
    const double brightness = shows_view(sentry) ? 0.9 * heat_of(sentry) : 0;
    return (Spotlight){sentry_query(sentry.spec, state->body.position, state->aim),
                       {colour_hex(PALETTE_DANGER), brightness, .pattern = FAN_RIPPLES}};
}

/// A ball of dark armour, with its own light on the rim.
static void draw_hull(Canvas *canvas, Vec2 centre, double radius, Colour rim)
{
    draw_disc(canvas, centre, radius, rim);
    draw_ball(canvas, centre, radius - 0.04, colour_hex(SHELL), colour_hex(SHEEN));
}

/// Thorns stand out from a hull along `arc`, and bristle as it warns.
static void draw_thorns(Drawable sentry, Canvas *canvas, Arc arc, Colour rim)
{
    const double length = 0.2 + 0.16 * real_max(heat_of(sentry) - 1, 0);
    for (int i = 0; i < THORN_COUNT; i++) {
        const double angle = arc.start + arc.sweep * (i + 0.5) / THORN_COUNT;
        const Limb thorn = {draw_point_toward(arc.centre, angle, arc.radius - 0.05),
                            draw_point_toward(arc.centre, angle, arc.radius + length / 2),
                            draw_point_toward(arc.centre, angle - 8, arc.radius + length),
                            {0.2, 0.1, 0}};
        draw_limb(canvas, thorn, rim, colour_hex(SHELL));
    }
}

/// The bracket stays, empty, when the sentry is burnt away.
static void draw_hanger(Drawable sentry, const DrawContext *context)
{
    const Vec2 centre = sentry.entity->sentry.body.position;
    const Anchor anchor = anchor_find(sentry.scene->game, centre);
    if (is_alive(sentry) || anchor.is_first) {
        mount_draw(context->canvas,
                   mount_reach(context->canvas, context->props, sentry.scene, anchor, centre),
                   centre, colour_hex(PALETTE_METAL), colour_hex(PALETTE_METAL_LIGHT));
    }
}

/// The legs keep step with the ground, so they stand still when it does.
static void draw_walking_shell(Drawable sentry, Canvas *canvas, Colour rim)
{
    const Vec2 centre = sentry.entity->sentry.body.position;
    for (int leg = 0; leg < 4; leg++) {
        const Vec2 stride = trig_direction(centre.x * STRIDE_DEGREES_PER_TILE + 180 * leg);
        const double out = (leg - 1.5) / 1.5;
        const double lift = 0.09 * real_max(0, -stride.y);
        const Vec2 hip = vec2_add(centre, vec2(0.22 * out, 0.05));
        const Vec2 knee = vec2_add(centre, vec2(0.72 * out + 0.05 * stride.x, -0.15 - lift));
        const Vec2 foot =
            vec2_add(centre, vec2(0.56 * out + 0.12 * stride.x, SENTRY_RADIUS - 0.03 - lift));
        draw_limb(canvas, (Limb){hip, knee, foot, {0.12, 0.11, 0.03}}, colour_hex(SHELL), rim);
    }
    const Vec2 back = vec2_add(centre, vec2(0, -0.07));
    draw_thorns(sentry, canvas, (Arc){back, SENTRY_RADIUS - 0.06, 185, 170}, rim);
    draw_hull(canvas, back, SENTRY_RADIUS - 0.04, rim);
}

/// A sentry has a slit pupil like the Eye's, which narrows as it warns.
static void draw_eye(Drawable sentry, Canvas *canvas, Vec2 socket, double gaze)
{
    const double heat = heat_of(sentry);
    const Colour colour = colour_of(sentry);
    const Vec2 iris = draw_point_toward(socket, gaze, 0.1);
    const Vec2 pupil = draw_point_toward(iris, gaze, 0.05);
    draw_disc(canvas, draw_point_toward(socket, gaze, 0.07), 0.27, colour_hex(PALETTE_ROCK));
    draw_ball(canvas, iris, 0.21, colour_mix(colour_hex(SHELL), colour, 0.85),
              colour_plus(colour, colour_glow(colour_hex(PALETTE_EMBER), 0.8 * heat)));
    const Limb slit = {vec2(pupil.x, pupil.y - 0.17),
                       pupil,
                       vec2(pupil.x, pupil.y + 0.17),
                       {0, 0.11 / real_max(heat * heat, 1), 0}};
    draw_limb(canvas, slit, colour_hex(SHELL), colour_hex(PALETTE_ROCK));
}

/// Its eye is screwed shut, and stars wheel over it.
static void draw_dazzled(Drawable sentry, Canvas *canvas, Vec2 socket)
{
    draw_cross(canvas, socket, vec2(0.13, 0.09), 0.06, colour_hex(PALETTE_FLASH));
    for (int i = 0; i < 3; i++) {
        const Vec2 orbit = trig_direction(14 * sentry.scene->ticks + 120 * i);
        const Vec2 star = vec2_add(socket, vec2(0.42 * orbit.x, 0.1 * orbit.y - 0.66));
        draw_polygon(canvas, (Polygon){star, 0.11, 4, 0}, colour_hex(PALETTE_FAN));
    }
}

static void draw_sentry(Drawable sentry, const DrawContext *context)
{
    const Sentry *state = &sentry.entity->sentry;
    const bool walks = sentry.spec->settings[SENTRY_PATROL] > 0;
    if (!walks) {
        draw_hanger(sentry, context);
    }
    if (state->is_gone) {
        return;
    }
    const Colour rim = colour_mix(colour_hex(PALETTE_METAL), colour_of(sentry), 0.75);
    Vec2 socket = state->body.position;
    if (walks) {
        draw_walking_shell(sentry, context->canvas, rim);
        socket.y -= 0.07;
    } else {
        const Arc all_round = {socket, SENTRY_RADIUS, 0.6 * sentry.scene->ticks, 360};
        draw_thorns(sentry, context->canvas, all_round, rim);
        draw_hull(context->canvas, socket, SENTRY_RADIUS + 0.02, rim);
    }
    if (state->phase == SENTRY_DAZZLED) {
        socket.x += 0.003 * state->phase_ticks * sin(1.9 * sentry.scene->ticks);
        draw_dazzled(sentry, context->canvas, socket);
        return;
    }
    // A lid shields it from the next shot, and wears away as that could dazzle it again.
    if (state->wary_ticks > 0) {
        const double left = state->wary_ticks * TICK_SECONDS /
                            real_max(sentry.scene->game->tuning.dazzle_rest_time, TICK_SECONDS);
        draw_arc(context->canvas, (Arc){socket, 0.3, -90, 360 * real_min(left, 1)}, 0.05,
                 colour_hex(PALETTE_METAL_LIGHT));
    }
    const double gaze = state->phase == SENTRY_WARNING
                            ? trig_angle(vec2_sub(state->target, state->body.position))
                            : state->aim;
    draw_eye(sentry, context->canvas, socket, gaze);
}

static void draw_halo(Drawable sentry, const DrawContext *context)
{
    if (is_alive(sentry)) {
        draw_glow(context->canvas, sentry.entity->sentry.body.position, 1.3,
                  colour_glow(colour_of(sentry), 0.45 * heat_of(sentry)));
    }
}

/// The path that the bullet would take, as far as the first wall or the end of the sentry's sight.
static BulletPath line_of_fire(Drawable sentry)
{
    const Vec2 from = sentry.entity->sentry.body.position;
    const Vec2 to_target = vec2_sub(sentry.entity->sentry.target, from);
    const double reach = real_max(vec2_length(to_target), sentry.spec->settings[SENTRY_RANGE]);
    const Space space = game_space(sentry.scene->game);
    BulletPath path = bullet_path(&space, from, trig_direction(trig_angle(to_target)), reach);
    // The line starts clear of the eye.
    const double first_leg = vec2_distance(path.points[1], from);
    path.points[0] = vec2_add(from, vec2_scale(path.velocities[0], real_min(first_leg, 0.3)));
    return path;
}

/// The target may be an image behind a mirror. This is the real place that it stands for.
static Vec2 aiming_point(Drawable sentry, const BulletPath *path)
{
    Vec2 from = sentry.entity->sentry.body.position;
    double left = vec2_distance(sentry.entity->sentry.target, from);
    int leg = 0;
    for (; leg + 1 < path->leg_count; leg++) {
        const double length = vec2_distance(path->points[leg + 1], from);
        if (length > left) {
            break;
        }
        left -= length;
        from = path->points[leg + 1];
    }
    return vec2_add(from, vec2_with_length(path->velocities[leg], left));
}

static void draw_warning(Drawable sentry, const DrawContext *context)
{
    const Sentry *state = &sentry.entity->sentry;
    if (state->is_gone || state->phase != SENTRY_WARNING) {
        return;
    }
    const double urgency = urgency_of(sentry);
    const Colour pale = colour_mix(colour_hex(PALETTE_DANGER), colour_hex(PALETTE_FLASH), 0.7);
    const Colour colour = colour_faded(pale, real_lerp(0.6, 1, urgency));
    const BulletPath path = line_of_fire(sentry);
    for (int leg = 0; leg < path.leg_count; leg++) {
        draw_line(context->canvas, (Segment){path.points[leg], path.points[leg + 1]},
                  real_lerp(0.03, 0.07, urgency), colour);
    }
    draw_ring(context->canvas, state->body.position,
              real_lerp(WARNING_RING_RADIUS, SENTRY_RADIUS, urgency), 0.07, colour);
    const Vec2 mark = aiming_point(sentry, &path);
    for (int i = 0; i < 4; i++) {
        const Arc arc = {mark, real_lerp(0.9, 0.45, urgency), 20 + 90 * i, 50};
        draw_arc(context->canvas, arc, 0.06, colour_hex(PALETTE_DANGER));
    }
}

static void draw_slices(Drawable sentry, const DrawContext *context)
{
    if (shows_view(sentry)) {
        light_clip(sentry.scene->game, context->fan, view_of(sentry).query);
        debug_draw_slices(context->canvas, context->fan);
    }
}

/// All that its sweep will see from where it starts, and how far it may walk.
static void draw_patrol(Drawable sentry, const DrawContext *context)
{
    const double *settings = sentry.spec->settings;
    const Vec2 centre = sentry.entity->sentry.body.position;
    const Colour colour = colour_hex(PALETTE_DANGER);
    if (settings[SENTRY_SWEEP] > 0 && shows_view(sentry)) {
        drawable_draw_sweep(sentry, context,
                            sentry_query(sentry.spec, centre, settings[SENTRY_AIM]),
                            settings[SENTRY_SWEEP], colour);
    }
    if (settings[SENTRY_PATROL] > 0) {
        const Box patrol = box_around(centre, vec2(settings[SENTRY_PATROL], 0.25));
        const Segment walk = {{patrol.min.x, centre.y}, {patrol.max.x, centre.y}};
        draw_line(context->canvas, walk, 0.04, colour_faded(colour, 0.7));
        draw_line(context->canvas, box_side(patrol, 1), 0.06, colour);
        draw_line(context->canvas, box_side(patrol, 3), 0.06, colour);
    }
}

const DrawableType DRAWABLE_SENTRY = {
    .entity_type = &ENTITY_SENTRY,
    .bounds = sentry_bounds,
    .light = sentry_light,
    .spotlight = view_of,
    .draw = {[PASS_GLOW] = draw_halo,
             [PASS_BODY] = draw_sentry,
             [PASS_FRONT] = draw_warning,
             [PASS_DEBUG] = draw_slices,
             [PASS_GIZMO] = draw_patrol},
};

// ---- Bullets ----
//
// Each is a white core in a red glow, with a tail that shows the way it flies.

#define BULLET_GLOW_RADIUS 0.9
#define TAIL_SECONDS 0.04
#define MIN_TAIL 0.6

static bool shows_bullet(const Scene *scene, const Bullet *bullet)
{
    return scene_shows(scene, box_around(bullet->position, vec2(2.5, 2.5)));
}

/// The tail lies along the way that the bullet came, so it bends at a mirror.
static void draw_tail(Canvas *canvas, const Space *space, const Bullet *bullet, Colour colour)
{
    const double length = MIN_TAIL + TAIL_SECONDS * vec2_length(bullet->velocity);
    const BulletPath back =
        bullet_path(space, bullet->position, vec2_scale(bullet->velocity, -1), length);
    double strength = 1;
    for (int leg = 0; leg < back.leg_count && leg <= bullet->bounces; leg++) {
        const Segment part = {back.points[leg + 1], back.points[leg]};
        const double fainter = real_max(strength - vec2_distance(part.to, part.from) / length, 0);
        draw_gradient_line(canvas, part, 2 * BULLET_RADIUS, colour_faded(colour, fainter),
                           colour_faded(colour, strength));
        strength = fainter;
    }
}

static void draw_bullet(Canvas *canvas, const Space *space, const Bullet *bullet)
{
    const Colour red = colour_hex(PALETTE_DANGER);
    // The dark rim sets it off against a red fan.
    draw_disc(canvas, bullet->position, BULLET_RADIUS + 0.11,
              colour_faded(colour_hex(PALETTE_ROCK), 0.6));
    draw_tail(canvas, space, bullet, red);
    draw_disc(canvas, bullet->position, BULLET_RADIUS + 0.06, red);
    draw_disc(canvas, bullet->position, BULLET_RADIUS - 0.01, colour_hex(PALETTE_FLASH));
}

void bullets_draw(Canvas *canvas, const Scene *scene, const Skill *skill)
{
    const Game *game = scene->game;
    const Space space = game_space(game);
    const bool wipes = scene->pose.spread >= game->tuning.wipe_spread;
    // Glows go first and together, as each change of brush costs a draw call.
    for (int i = 0; i < game->bullets.count; i++) {
        if (shows_bullet(scene, &game->bullets.items[i])) {
            draw_glow(canvas, game->bullets.items[i].position, BULLET_GLOW_RADIUS,
                      colour_glow(colour_hex(PALETTE_DANGER), 0.8));
        }
    }
    for (int i = 0; i < game->bullets.count; i++) {
        const Bullet *bullet = &game->bullets.items[i];
        if (shows_bullet(scene, bullet)) {
            draw_bullet(canvas, &space, bullet);
            if (wipes) {
                skill_mark_if_hit(skill, canvas, scene, bullet->position, BULLET_RADIUS);
            }
        }
    }
}
