#include "physics/ride.h"

#include <assert.h>

#define FOOTING (3 * PHYSICS_SKIN) // How near a mover's top or bottom a body is when against it.
#define TOLERANCE 1e-7             // Resting against a mover must not round to overlapping it.
#define ESCAPE 0.3 // A body caught by no more than this much of its width is squeezed out.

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

/// The mover that carries the body, if any. A foot on the terrain holds the body where it is.
static const Mover *mover_underfoot(const Body *body, const Space *space)
{
    const Box box = box_grown(body_box(body), PHYSICS_SKIN - TOLERANCE);
    for (int i = 0; i < space->mover_count && body->grounded; i++) {
        const Mover was = mover_before(&space->movers[i]);
        if (was.box.min.x < box.max.x && box.min.x < was.box.max.x &&
            fabs(mover_extent(&was, box).min.y - box.max.y) < FOOTING) {
            const Space fixed = {.terrain = space->terrain};
            return body_stands_on(body, &fixed, body->mask) ? NULL : &space->movers[i];
        }
    }
    return NULL;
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

bool body_ride(Body *body, const Space *space, double seconds)
{
    assert(seconds > 0);
    const Box before = box_with_skin(body);

    // Carry it one axis at a time, so that a wall which stops one part leaves the other.
    const Mover *carrier = mover_underfoot(body, space);
    if (carrier != NULL) {
        shove(body, space, vec2(carrier->move.x, 0));
        shove(body, space, vec2(0, carrier->move.y));
    }

    for (int i = 0; i < space->mover_count; i++) {
        if (is_in_the_way(body, &space->movers[i])) {
            push(body, space, before, &space->movers[i], seconds);
        }
    }

    // What still overlaps it could not push it clear, or has had it pushed back by another.
    for (int i = 0; i < space->mover_count; i++) {
        if (is_crushed_by(body, &space->movers[i])) {
            return false;
        }
    }
    return true;
}
