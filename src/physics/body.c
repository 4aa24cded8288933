// Collide and slide: cast, go as far as is free, turn what is left of the move along the face that
// was met, and cast again. `fly` does that in the air and `walk_on_ground` on foot, where
// `settle` then snaps the body back down.
#include "physics/body.h"

#include <assert.h>

#define GROUND_MIN_UP 0.64   // The cosine of 50°.
#define GROUND_MAX_SLOPE 1.2 // Its tangent.
#define GROUND_PROBE 0.02    // How far below the skin ground still counts.
#define SLIP_STEP 0.05       // Corner correction tries shifts this far apart.

enum {
    MAX_CASTS = 5, ///< Casts for one move. What is left of it after them is dropped.
};

static bool is_ground(Vec2 normal)
{
    return normal.y <= -GROUND_MIN_UP;
}

/// A wall, or a floor too steep to stand on.
static bool is_steep(Vec2 normal)
{
    return fabs(normal.y) < GROUND_MIN_UP;
}

/// Moves the body as far along `move` as is free.
static Hit move_freely(Body *body, const Space *space, Vec2 move)
{
    const Hit hit = physics_cast(space, body_box(body), move, body->mask);
    body->position = vec2_add(body->position, vec2_scale(move, hit.fraction));
    return hit;
}

static void land(Body *body, Vec2 normal)
{
    assert(is_ground(normal));
    body->grounded = true;
    body->ground_normal = normal;
    body->velocity.y = 0;
}

/// The move along a steep face that falls or rises by `dy`.
static Vec2 along_steep(Vec2 normal, double dy)
{
    assert(normal.x != 0);
    return vec2(-dy * normal.y / normal.x, dy);
}

/// Ground snapping: puts the body on ground that lies within `reach` below it. Otherwise it stays
/// where it is, in the air.
static void settle(Body *body, const Space *space, double reach)
{
    const Vec2 start = body->position;
    const Hit hit = move_freely(body, space, vec2(0, reach));
    if (hit.layer != 0 && is_ground(hit.normal)) {
        land(body, hit.normal);
        return;
    }
    if (hit.layer != 0) {
        // A steep face is no ground, unless something stops the slide down it at once: the floor
        // at its foot, or a face that leans the other way.
        const Hit stop = move_freely(body, space, along_steep(hit.normal, GROUND_PROBE));
        if (stop.layer != 0 && (is_ground(stop.normal) || stop.normal.x * hit.normal.x < 0)) {
            land(body, is_ground(stop.normal) ? stop.normal : vec2(0, -1));
            return;
        }
    }
    body->position = start;
    body->grounded = false;
}

/// Goes `dx` sideways, over floors and under ceilings, and then back down onto the ground. Keeping
/// this apart from falling is what stops a body from launching off crests and creeping on slopes.
///
///              /:
///            /  v         Uphill, the floor that is met tilts the rest of the move.
///          /  ______      That carries the body on past the crest, and the snap
///     o--'  /             brings it down. Downhill nothing is met, and the snap
///     ____/               does all the work.
static void walk_on_ground(Body *body, const Space *space, double dx)
{
    // Only x is counted, so the speed across the screen is the same on any ground.
    double rest = dx;
    double slope = 0;
    for (int i = 0; i < MAX_CASTS && rest != 0; i++) {
        const Hit hit = move_freely(body, space, vec2(rest, rest * slope));
        rest *= 1 - hit.fraction;
        // A wall ends the walk. So does a free move, whose normal is zero.
        if (is_steep(hit.normal)) {
            break;
        }
        slope = -hit.normal.x / hit.normal.y;
    }
    if (rest != 0) {
        body->velocity.x = 0;
    }
    // The steepest ground falls away by this much over the distance gone. More is a ledge.
    settle(body, space, fabs(dx - rest) * GROUND_MAX_SLOPE + GROUND_PROBE);
}

/// Projects `v` onto a face, if it points into it.
static Vec2 without_part_into(Vec2 v, Vec2 normal)
{
    return vec2_sub(v, vec2_scale(normal, real_min(vec2_dot(v, normal), 0)));
}

/// Takes from the velocity, and from the `rest` of the move, what a face in the air forbids.
static Vec2 deflect(Body *body, Vec2 rest, Vec2 normal)
{
    assert(!is_ground(normal));
    if (!is_steep(normal)) {
        body->velocity = without_part_into(body->velocity, normal);
        return without_part_into(rest, normal);
    }
    // Only the sideways part goes, so that pushing into a steep slope cannot climb it.
    if (body->velocity.x * normal.x < 0) {
        body->velocity.x = 0;
    }
    return along_steep(normal, rest.y);
}

/// Lands the body, and walks it on by `dx`. The fall is spent: sliding on with it would send the
/// body down any slope it lands on.
///
/// A cast that meets a corner dead on calls it ground. If the body can neither step onto it nor
/// stand, it was the top of a wall, and this returns false and changes nothing. Landing there again
/// and again would hold the body in the air.
static bool alight(Body *body, const Space *space, Vec2 normal, double dx)
{
    Body landed = *body;
    land(&landed, normal);
    walk_on_ground(&landed, space, dx);
    if (!landed.grounded && dx != 0 && landed.velocity.x == 0) {
        return false;
    }
    *body = landed;
    return true;
}

/// Moves the body through the air at its velocity, until the time is up or it lands.
static void fly(Body *body, const Space *space, double seconds)
{
    body->grounded = false;
    Vec2 rest = vec2_scale(body->velocity, seconds);
    Vec2 last_normal = {0, 0};
    for (int i = 0; i < MAX_CASTS && (rest.x != 0 || rest.y != 0); i++) {
        Hit hit = move_freely(body, space, rest);
        if (hit.layer == 0) {
            return;
        }
        rest = vec2_scale(rest, 1 - hit.fraction);
        if (is_ground(hit.normal)) {
            if (alight(body, space, hit.normal, rest.x)) {
                return;
            }
            hit.normal = vec2(-real_sign(rest.x), 0);
        }
        // Two steep faces that lean apart make a crease, \/, which holds the body as ground does.
        // Otherwise it would be falling for ever, and could never jump out.
        const bool is_wedged = rest.y > 0 && hit.normal.x * last_normal.x < 0 &&
                               hit.normal.y <= 0 && last_normal.y <= 0;
        if (is_wedged) {
            body->velocity.x = 0;
            land(body, vec2(0, -1));
            return;
        }
        rest = deflect(body, rest, hit.normal);
        last_normal = hit.normal;
    }
}

Body body_standing_in(const Space *space, Cell cell, Vec2 half_size)
{
    assert(half_size.x < 0.5 && half_size.y < 0.5);
    Body body = {
        .position = {cell.x + 0.5, cell.y + 1 - half_size.y - PHYSICS_SKIN},
        .half_size = half_size,
        .gravity_scale = 1,
        .max_fall_speed = INFINITY,
        .mask = LAYERS_BLOCKING,
    };
    settle(&body, space, GROUND_PROBE);
    return body;
}

void body_step(Body *body, const Space *space, double gravity, double seconds)
{
    assert(seconds > 0);
    if (body->grounded && body->velocity.y >= 0) {
        body->velocity.y = 0;
        walk_on_ground(body, space, body->velocity.x * seconds);
        return;
    }
    // Semi-implicit Euler: the velocity changes first, and the move uses the new one.
    const double pulled = body->velocity.y + gravity * body->gravity_scale * seconds;
    body->velocity.y = real_min(pulled, body->max_fall_speed);
    fly(body, space, seconds);
}

bool body_stands_on(const Body *body, const Space *space, LayerMask mask)
{
    Body probe = *body;
    probe.mask = mask;
    settle(&probe, space, GROUND_PROBE);
    return probe.grounded;
}

bool body_touches_wall(const Body *body, const Space *space, int side, ContactFilter *filter)
{
    assert(side == -1 || side == 1);
    const Vec2 reach = {side * BODY_WALL_PROBE, 0};
    const Hit hit = filter != NULL
                        ? physics_cast_filtered(space, body_box(body), reach, filter, NULL)
                        : physics_cast(space, body_box(body), reach, body->mask);
    return hit.layer != 0 && hit.normal.y == 0;
}

//     #####|            #####|  ^
//        +---+    ->         |+---+      The smallest shift after which the whole move is free
//        | ^ |                |   |      is taken. If there is none, the body is left to hit.
//        +---+                +---+
bool body_slip_past_corner(Body *body, const Space *space, Vec2 move, Vec2 shift)
{
    const Box box = body_box(body);
    const Hit hit = physics_cast(space, box, move, body->mask);
    const double length = vec2_length(shift);
    // A slanted face needs no help: the body slides along it.
    if (hit.layer == 0 || vec2_dot(hit.normal, shift) != 0 || length == 0) {
        return false;
    }
    // The shift must not itself go through anything.
    const double room = physics_cast(space, box, shift, body->mask).fraction;
    const int steps = real_ceil(length / SLIP_STEP);
    for (int step = 1; step <= steps; step++) {
        const Vec2 slip = vec2_scale(shift, real_min((double)step / steps, room));
        if (physics_cast(space, box_moved(box, slip), move, body->mask).layer == 0) {
            body->position = vec2_add(body->position, slip);
            return true;
        }
    }
    return false;
}

Hash body_hash(Hash hash, const Body *body)
{
    hash = hash_vec2(hash_vec2(hash_vec2(hash, body->position), body->half_size), body->velocity);
    hash = hash_real(hash_real(hash, body->gravity_scale), body->max_fall_speed);
    hash = hash_vec2(hash_vec2(hash, body->ground_normal), body->carrier_velocity);
    return HASH_INTS(hash, (int)body->mask, body->grounded);
}
