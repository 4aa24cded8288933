#include "physics/ride.h"

#define FOOTING (3 * PHYSICS_SKIN) // How near its top the feet are when standing on a mover.
#define TOLERANCE 1e-7
#define ESCAPE 0.3 // A body caught by no more than this much of its width is squeezed out.

/// Movers push a body through each other, but never into the terrain.
static void shove(Body *body, const Space *space, Vec2 move)
{
    const Space fixed = {.terrain = space->terrain};
    const Hit hit = physics_cast(&fixed, body_box(body), move, body->mask);
    body->position = vec2_add(body->position, vec2_scale(move, hit.fraction));
}

static Box box_before(const Mover *mover)
{
    return box_moved(mover->box, vec2_scale(mover->move, -1));
}

static const Mover *mover_underfoot(const Body *body, const Space *space)
{
    const Box box = box_grown(body_box(body), PHYSICS_SKIN - TOLERANCE);
    for (int i = 0; i < space->mover_count && body->grounded; i++) {
        const Box under = box_before(&space->movers[i]);
        if (fabs(under.min.y - box.max.y) < FOOTING && under.min.x < box.max.x &&
            box.min.x < under.max.x) {
            const Space fixed = {.terrain = space->terrain};
            return body_stands_on(body, &fixed, body->mask) ? NULL : &space->movers[i];
        }
    }
    return NULL;
}

/// The shortest move along x that takes `box` clear of `solid`.
static double way_out_sideways(Box box, Box solid)
{
    const double left = solid.min.x - box.max.x;
    const double right = solid.max.x - box.min.x;
    return -left < right ? left : right;
}

/// `before` is where the body was, with its skin, before anything moved.
static void push(Body *body, const Space *space, Box before, const Mover *mover, double seconds)
{
    const Box box = box_grown(body_box(body), PHYSICS_SKIN);
    if (!box_overlaps(box_grown(box, -TOLERANCE), mover->box)) {
        return;
    }
    const Box was = box_before(mover);
    const double sideways = way_out_sideways(box, mover->box);
    if (before.max.y <= was.min.y + FOOTING) {
        shove(body, space, vec2(0, mover->box.min.y - box.max.y));
    } else if (before.min.y >= was.max.y - FOOTING && fabs(sideways) > ESCAPE) {
        shove(body, space, vec2(0, mover->box.max.y - box.min.y));
        body->velocity.y = real_max(body->velocity.y, mover->move.y / seconds);
    } else {
        shove(body, space, vec2(sideways, 0));
    }
}

bool body_ride(Body *body, const Space *space, double seconds)
{
    const Box before = box_grown(body_box(body), PHYSICS_SKIN);
    const Mover *carrier = mover_underfoot(body, space);
    if (carrier != NULL) {
        shove(body, space, vec2(carrier->move.x, 0));
        shove(body, space, vec2(0, carrier->move.y));
    }
    for (int i = 0; i < space->mover_count; i++) {
        push(body, space, before, &space->movers[i], seconds);
    }
    for (int i = 0; i < space->mover_count; i++) {
        if (box_overlaps(body_box(body), space->movers[i].box)) {
            return false;
        }
    }
    return true;
}
