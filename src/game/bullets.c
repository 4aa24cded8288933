#include "game/bullets.h"

#include <assert.h>

#include "fan/hit.h"
#include "game/game.h"

/// Nearer than this to the player's centre is a hit. It is less than the box, so a graze is a miss.
#define HIT_DISTANCE 0.38

/// How far the centre may fly between the box touching a mirror's plane and the bounce. This allows
/// for a bullet that comes in at one degree, also to a slanted mirror, which a corner meets first.
#define GRAZING_REACH 10.0

void bullets_fire(Game *game, Vec2 position, Vec2 velocity)
{
    if (game->bullets.count < BULLETS_MAX) {
        ARRAY_PUSH(game->bullets, (Bullet){.position = position, .velocity = velocity});
        events_add(&game->events, (Event){.kind = EVENT_FIRE,
                                          .position = position,
                                          .vector = vec2_with_length(velocity, 1)});
    }
}

static void remove_bullet(Game *game, int index, EventKind cause)
{
    game_report(game, cause, game->bullets.items[index].position);
    game->bullets.items[index] = game->bullets.items[--game->bullets.count];
}

static Box bullet_box(Vec2 position)
{
    return box_around(position, vec2(BULLET_RADIUS, BULLET_RADIUS));
}

/// Whether `corners` all lie on or behind the plane of the mirror that the bullet is about to meet,
/// or has just left. Its box dips into that mirror, and must not catch on the rock around it.
///
///     `-.  +-----+   .-'
///     ____`|-._.-|'_________     The box overlaps the rock on the left,
///     #####|#|mmm|mmmmm|####     though the centre meets the mirror.
///          +-----+
static bool is_behind_mirror(const Space *space, const Bullet *bullet, const Vec2 *corners,
                             int count)
{
    for (int way = -1; way <= 1; way += 2) {
        const Vec2 look = vec2_with_length(bullet->velocity, way * GRAZING_REACH);
        const Contact seen = physics_cast_ray(space, bullet->position, look);
        bool is_behind = tile_def_reflects(seen.tile);
        for (int i = 0; i < count && is_behind; i++) {
            const Vec2 offset = vec2_sub(corners[i], seen.edge.from);
            is_behind = vec2_dot(segment_normal(seen.edge), offset) < PHYSICS_RAY_SKIN;
        }
        if (is_behind) {
            return true;
        }
    }
    return false;
}

/// A straight part of a flight.
typedef struct Leg {
    const Space *space;
    Bullet bullet; ///< At its start.
    Vec2 move;
} Leg;

static bool stops_box(const void *context, const Contact *contact)
{
    const Leg *leg = context;
    Bullet there = leg->bullet;
    there.position = vec2_add(there.position, vec2_scale(leg->move, contact->hit.fraction));
    const Vec2 ends[] = {contact->edge.from, contact->edge.to};
    return !tile_def_reflects(contact->tile) &&
           !is_behind_mirror(leg->space, &there, ends, COUNT_OF(ends));
}

/// Reflects the bullet where it is. Returns false if it has no bounces left.
static bool bounce(Bullet *bullet, Vec2 normal)
{
    const double into = vec2_dot(bullet->velocity, normal);
    assert(bullet->bounces <= LIGHT_MAX_BOUNCES);
    if (bullet->bounces == LIGHT_MAX_BOUNCES) {
        return false;
    }
    bullet->velocity = vec2_sub(bullet->velocity, vec2_scale(normal, 2 * into));
    bullet->bounces++;
    return true;
}

static BulletPath trace(const Space *space, Bullet bullet, double seconds)
{
    BulletPath path = {.points = {bullet.position}};
    for (;;) {
        // Each leg is cast twice. The box is cast against all but mirrors. The centre is cast
        // against everything, rock too: a box that has dipped into a mirror is already past the
        // face of any rock that is flush with it, and would miss that.
        const Leg leg = {space, bullet, vec2_scale(bullet.velocity, seconds)};
        const Hit box =
            physics_cast_filtered(space, bullet_box(bullet.position), leg.move, stops_box, &leg);
        const Contact centre = physics_cast_ray(space, bullet.position, leg.move);
        const bool is_centre_first = centre.hit.fraction < box.fraction;
        const Hit hit = is_centre_first ? centre.hit : box;

        assert(path.leg_count < COUNT_OF(path.velocities));
        bullet.position = vec2_add(bullet.position, vec2_scale(leg.move, hit.fraction));
        path.velocities[path.leg_count++] = bullet.velocity;
        path.points[path.leg_count] = bullet.position;
        if (!is_centre_first || !tile_def_reflects(centre.tile) || !bounce(&bullet, hit.normal)) {
            path.is_stopped = hit.layer != 0;
            return path;
        }
        seconds *= 1 - hit.fraction;
    }
}

BulletPath bullet_path(const Space *space, Vec2 from, Vec2 velocity, double distance)
{
    assert(distance >= 0 && vec2_length(velocity) > 0);
    return trace(space, (Bullet){.position = from, .velocity = velocity},
                 distance / vec2_length(velocity));
}

static void report_ricochet(Game *game, const Bullet *bullet)
{
    events_add(&game->events, (Event){.kind = EVENT_RICOCHET,
                                      .position = bullet->position,
                                      .vector = vec2_with_length(bullet->velocity, 1)});
}

/// A falling mirror has come over the bullet's centre. This puts the bullet back on the face that
/// it went in by, and reflects it unless it is on its way out already. Returns false if the mirror
/// outruns it or has struck it from the side, since no reflection would then get it out.
static bool bounce_off_mover(Game *game, const Space *space, Bullet *bullet, const Mover *mirror)
{
    // As the mirror sees it, the bullet has come from here, against the mirror's own move.
    const Vec2 from = vec2_add(bullet->position, mirror->move);
    const Contact face = physics_cast_ray(space, from, vec2_scale(mirror->move, -1));
    if (!tile_def_reflects(face.tile)) {
        return false;
    }
    const double leaving = vec2_dot(bullet->velocity, face.hit.normal) * TICK_SECONDS;
    const bool lives = leaving < 0 ? bounce(bullet, face.hit.normal)
                                   : leaving >= vec2_dot(mirror->move, face.hit.normal);
    if (lives) {
        bullet->position = vec2_lerp(from, bullet->position, face.hit.fraction);
    }
    if (lives && leaving < 0) {
        report_ricochet(game, bullet);
    }
    return lives;
}

static Box centre_of(const Bullet *bullet)
{
    return box_grown((Box){bullet->position, bullet->position}, PHYSICS_RAY_SKIN / 2);
}

/// The mirror that has moved over the bullet's centre in this tick, if any. Its move is swept, as
/// the tip of a slope may have gone right past.
static const Mover *mirror_over(const Space *space, const Bullet *bullet)
{
    const Box centre = centre_of(bullet);
    for (int i = 0; i < space->mover_count; i++) {
        const Mover *mover = &space->movers[i];
        if (tile_def_reflects(mover->tile) &&
            mover_overlaps(mover, box_union(centre, box_moved(centre, mover->move)))) {
            return mover;
        }
    }
    return NULL;
}

static bool is_buried(const Space *space, const Bullet *bullet)
{
    // After a bounce the box may still dip into a falling piece, whose mirror has gone on by.
    const Box body = bullet->bounces > 0 ? centre_of(bullet) : bullet_box(bullet->position);
    for (int i = 0; i < space->mover_count; i++) {
        const Mover *mover = &space->movers[i];
        if (!tile_def_reflects(mover->tile) && mover_overlaps(mover, body)) {
            const Box box = mover->box;
            const Vec2 corners[] = {
                box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
            if (!is_behind_mirror(space, bullet, corners, COUNT_OF(corners))) {
                return true;
            }
        }
    }
    return physics_tile_overlaps(space->terrain, cell_at(bullet->position), centre_of(bullet));
}

/// A solid may move onto a bullet, and then no cast would find it. Returns whether it lives.
static bool survives_movers(Game *game, const Space *space, Bullet *bullet)
{
    const Mover *mirror = mirror_over(space, bullet);
    return (mirror == NULL || bounce_off_mover(game, space, bullet, mirror)) &&
           !is_buried(space, bullet);
}

/// Flies the bullet for one tick. Returns whether it lives.
static bool fly(Game *game, const Space *space, Bullet *bullet)
{
    const BulletPath path = trace(space, *bullet, TICK_SECONDS);
    for (int leg = 0; leg < path.leg_count; leg++) {
        if (leg > 0) {
            bullet->velocity = path.velocities[leg];
            bullet->bounces++;
            report_ricochet(game, bullet);
        }
        bullet->position = path.points[leg + 1];
        const Segment flown = {path.points[leg], bullet->position};
        if (segment_distance(flown, game->player.body.position) < HIT_DISTANCE) {
            game_hurt_player(game);
            return false;
        }
    }
    return !path.is_stopped;
}

void bullets_step(Game *game)
{
    const Space space = game_space(game);
    for (int i = game->bullets.count - 1; i >= 0; i--) {
        Bullet *bullet = &game->bullets.items[i];
        if (!survives_movers(game, &space, bullet) || !fly(game, &space, bullet)) {
            remove_bullet(game, i, EVENT_BULLET_HIT);
        }
    }
}

void bullets_take_shot(Game *game)
{
    if (game->shot.query.spread < game->tuning.wipe_spread) {
        return;
    }
    for (int i = game->bullets.count - 1; i >= 0; i--) {
        if (fan_touches_circle(&game->shot, game->bullets.items[i].position, BULLET_RADIUS)) {
            remove_bullet(game, i, EVENT_BULLET_WIPED);
        }
    }
}
