#include "physics/ride.h"

#include <assert.h>
#include <limits.h>

#define FOOTING (3 * PHYSICS_SKIN) // How near a mover's top or bottom a body is when against it.
#define TOLERANCE 1e-7             // Resting against a mover must not round to overlapping it.
#define ESCAPE 0.3 // A body caught by no more than this much of its width is squeezed out.

/// A body that would be crushed looks for room on a grid of this pitch.
#define DODGE_STEP 0.025

enum {
    DODGE_COLUMNS = 12, ///< To each side.
    DODGE_ROWS = 28,    ///< Up and down: half the height of a player and a platform together.
};

static Box box_with_skin(const Body *body)
{
    return box_grown(body_box(body), PHYSICS_SKIN);
}

/// Movers push a body through each other, but never into the terrain.
static void shove(Body *body, const Space *space, Vec2 move)
{
    const Space fixed = {.terrain = space->terrain};
    const Hit hit = physics_cast(&fixed, body_box(body), move, body->mask);
    body->position = vec2_add(body->position, vec2_scale(move, hit.fraction));
}

/// The mover as it was before this step, which is where the body last met it.
static Mover mover_before(const Mover *mover)
{
    return (Mover){.box = box_moved(mover->box, vec2_scale(mover->move, -1)), .tile = mover->tile};
}

/// Orders movers by where they are and how they move, so that their order in the list never
/// matters.
static bool precedes(const Mover *a, const Mover *b)
{
    const double keys[][2] = {
        {a->box.min.x, b->box.min.x}, {a->box.min.y, b->box.min.y}, {a->box.max.x, b->box.max.x},
        {a->box.max.y, b->box.max.y}, {a->move.x, b->move.x},       {a->move.y, b->move.y},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i][0] != keys[i][1]) {
            return keys[i][0] < keys[i][1];
        }
    }
    return false;
}

/// How much of the width of `box` stood on the mover before this step, or 0.
static double footing_on(const Mover *mover, Box box)
{
    const Mover was = mover_before(mover);
    const double width = real_min(was.box.max.x, box.max.x) - real_max(was.box.min.x, box.min.x);
    return width > 0 && fabs(mover_extent(&was, box).min.y - box.max.y) < FOOTING ? width : 0;
}

/// Of two movers underfoot, the one that rises more takes the weight off the other. If they keep
/// level, the one that bears more of the body carries it.
static bool carries_better(const Mover *a, const Mover *b, Box box)
{
    if (a->move.y != b->move.y) {
        return a->move.y < b->move.y;
    }
    const double more = footing_on(a, box) - footing_on(b, box);
    return more != 0 ? more > 0 : precedes(a, b);
}

/// The mover that carries the body, if any. A foot on the terrain holds the body where it is.
static const Mover *mover_underfoot(const Body *body, const Space *space)
{
    const Box box = box_grown(body_box(body), PHYSICS_SKIN - TOLERANCE);
    const Mover *carrier = NULL;
    for (int i = 0; i < space->mover_count && body->grounded; i++) {
        const Mover *mover = &space->movers[i];
        if (footing_on(mover, box) > 0 &&
            (carrier == NULL || carries_better(mover, carrier, box))) {
            carrier = mover;
        }
    }
    const Space fixed = {.terrain = space->terrain};
    return carrier != NULL && body_stands_on(body, &fixed, body->mask) ? NULL : carrier;
}

static bool has_slope(const Mover *mover)
{
    return mover_slope_normal(mover).y != 0;
}

static bool is_in_the_way(const Body *body, const Mover *mover)
{
    return mover_overlaps(mover, box_grown(box_with_skin(body), -TOLERANCE));
}

/// The shortest move along x that takes the body clear of the mover.
static double way_out_sideways(const Body *body, const Mover *mover)
{
    const Box box = box_with_skin(body);
    const Box solid = mover_extent(mover, box);
    const double left = solid.min.x - box.max.x;
    const double right = solid.max.x - box.min.x;
    return -left < right ? left : right;
}

/// A slope that comes down on a body with no room below is a wedge, and drives it out sideways.
/// That is no farther than the slope has come, so the body slides and does not jump.
///
///     |    /            |    /
///     |  /+---+         |  /
///     |/  |   |    ->   |/   ->+---+
///     ____|___|__       _______|___|__
static void wedge_out(Body *body, const Space *space, const Mover *mover)
{
    const double sideways = way_out_sideways(body, mover);
    if (is_in_the_way(body, mover) && fabs(sideways) <= real_max(ESCAPE, mover->move.y + FOOTING)) {
        shove(body, space, vec2(sideways, 0));
    }
}

static bool meets_a_slope(const Space *space, Box box)
{
    for (int i = 0; i < space->mover_count; i++) {
        const Mover *mover = &space->movers[i];
        if (mover_overlaps(mover, box_grown(box, -TOLERANCE)) && has_slope(mover)) {
            return true;
        }
    }
    return false;
}

/// Depenetration. The body goes out by the side that it came in by, since the shortest way out may
/// be through the far side of a thin mover. `before` is its box, with skin, before anything moved.
static void push(Body *body, const Space *space, Box before, const Mover *mover, double seconds)
{
    const Mover earlier = mover_before(mover);
    const Box was = mover_extent(&earlier, before);
    const bool was_above = before.max.y <= was.min.y + FOOTING;
    const bool was_below = before.min.y >= was.max.y - FOOTING;

    const Box box = box_with_skin(body);
    const Box solid = mover_extent(mover, box);
    const double sideways = way_out_sideways(body, mover);
    // Near a slope, down is tried first, as sideways may lead only deeper into the solid.
    const bool is_near_slope =
        mover_slope_normal(mover).y > 0 || meets_a_slope(space, box_moved(box, vec2(sideways, 0)));
    if (was_above) {
        shove(body, space, vec2(0, solid.min.y - box.max.y));
    } else if (was_below && (is_near_slope || fabs(sideways) > ESCAPE)) {
        shove(body, space, vec2(0, solid.max.y - box.min.y));
        // It falls on at the mover's speed, or it would be struck again in every step.
        body->velocity.y = real_max(body->velocity.y, mover->move.y / seconds);
        if (is_near_slope) {
            wedge_out(body, space, mover);
        }
    } else {
        shove(body, space, vec2(sideways, 0));
    }
}

/// A body may lose its skin and live, for a cast still stops it there. But the skin is thicker
/// across a corner than the depth at which a cast lets go, so against a slope it must keep half.
static bool is_crushed_by(const Body *body, const Mover *mover)
{
    return is_in_the_way(body, mover) &&
           mover_overlaps(mover,
                          box_grown(body_box(body), has_slope(mover) ? PHYSICS_SKIN / 2 : 0));
}

/// The first plain box after `last` that is in the body's way, or NULL.
static const Mover *next_box_in_the_way(const Body *body, const Space *space, const Mover *last)
{
    const Mover *next = NULL;
    for (int i = 0; i < space->mover_count; i++) {
        const Mover *mover = &space->movers[i];
        if (mover->tile == NULL && is_in_the_way(body, mover) &&
            (last == NULL || precedes(last, mover)) && (next == NULL || precedes(mover, next))) {
            next = mover;
        }
    }
    return next;
}

/// Lets each mover push the body once. Returns one that it is still caught in, or NULL.
static const Mover *push_clear(Body *body, const Space *space, Box before, double seconds)
{
    for (const Mover *box = NULL; (box = next_box_in_the_way(body, space, box)) != NULL;) {
        push(body, space, before, box, seconds);
    }
    // The tiles of a loose piece push in the caller's order.
    for (int i = 0; i < space->mover_count; i++) {
        if (space->movers[i].tile != NULL && is_in_the_way(body, &space->movers[i])) {
            push(body, space, before, &space->movers[i], seconds);
        }
    }
    // What still overlaps it could not push it clear, or has had it pushed back by another.
    for (int i = 0; i < space->mover_count; i++) {
        if (is_crushed_by(body, &space->movers[i])) {
            return &space->movers[i];
        }
    }
    return NULL;
}

static bool has_room_at(const Body *body, const Space *space, const Mover *crusher, Vec2 shift)
{
    const Box box = box_moved(box_grown(body_box(body), PHYSICS_SKIN / 2), shift);
    // The crusher rules out most places, and is far cheaper to ask than the whole space.
    return !mover_overlaps(crusher, box) && !physics_overlaps(space, box) &&
           physics_cast(space, body_box(body), shift, body->mask & LAYER_ONE_WAY).layer == 0;
}

/// A push goes straight, so a slope or a corner can stop it where there is room close by. This
/// moves the body to the nearest free place, if any. It is too near to be beyond a wall.
///
///                 /             +---+ /
///     +---++---+/          +---+|   |/      The slope stops a push to the right, but there is
///     | > ||   /     ->    | > |+---/       room a little higher up.
///     +---++--/            +---+  /
static bool dodge(Body *body, const Space *space, const Mover *crusher)
{
    int least = INT_MAX;
    Vec2 best = {0, 0};
    for (int y = -DODGE_ROWS; y <= DODGE_ROWS; y++) {
        for (int x = -DODGE_COLUMNS; x <= DODGE_COLUMNS; x++) {
            const Vec2 shift = vec2_scale(vec2(x, y), DODGE_STEP);
            if (x * x + y * y < least && has_room_at(body, space, crusher, shift)) {
                least = x * x + y * y;
                best = shift;
            }
        }
    }
    body->position = vec2_add(body->position, best);
    return least < INT_MAX;
}

bool body_ride(Body *body, const Space *space, double seconds)
{
    assert(seconds > 0);
    const Box before = box_with_skin(body);

    // Carry it one axis at a time, so that a wall which stops one part leaves the other.
    const Mover *carrier = mover_underfoot(body, space);
    body->carrier_velocity = carrier != NULL ? vec2_scale(carrier->move, 1 / seconds) : vec2(0, 0);
    if (carrier != NULL) {
        shove(body, space, vec2(carrier->move.x, 0));
        shove(body, space, vec2(0, carrier->move.y));
    }

    Body unpushed = *body;
    const Mover *crusher = push_clear(body, space, before, seconds);
    if (crusher != NULL && dodge(&unpushed, space, crusher)) {
        *body = unpushed;
        return true;
    }
    return crusher == NULL;
}
