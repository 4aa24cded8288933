#include "library/api.h"
#include "physics/body.h"
#include "physics/slide.h"

#define MIN_HALF_SIZE 0.01F // A float, since that is a little less than the double.

/// The core keeps a skin of air round a box, and lets one that starts without it fall through.
/// Users do put a box flush on a floor, or in a gap of just its width. So theirs is the skin, and
/// the core's lies inside it.
static Vec2 inner_half_size(const fl_Body *body)
{
    return vec2(body->half_size.x - PHYSICS_SKIN, body->half_size.y - PHYSICS_SKIN);
}

static Box inner_box(const fl_Body *body)
{
    return box_around(to_core(body->position), inner_half_size(body));
}

static LayerMask layers_of(const fl_Body *body)
{
    return body->drops_through ? LAYER_SOLID : LAYERS_BLOCKING;
}

static fl_Result check_move(const fl_Body *body, const fl_Terrain *terrain, Vec2 move)
{
    if (terrain == NULL || !is_point(body->position) || !is_point(body->half_size) ||
        body->half_size.x < MIN_HALF_SIZE || body->half_size.y < MIN_HALF_SIZE ||
        !is_point(from_core(move))) {
        return FL_BAD_ARGUMENT;
    }
    // No move takes a box half a skin in, and a cast still stops one that starts that deep.
    const Box box = box_grown(inner_box(body), PHYSICS_SKIN / 2);
    return physics_overlaps(&(Space){.terrain = &terrain->core}, box) ? FL_STUCK : FL_OK;
}

fl_Result fl_body_cast(const fl_Body *body, const fl_Terrain *terrain, fl_Vec2 move, fl_Hit *hit)
{
    const fl_Result result =
        body != NULL && hit != NULL ? check_move(body, terrain, to_core(move)) : FL_BAD_ARGUMENT;
    if (result == FL_OK) {
        const Space space = {.terrain = &terrain->core};
        const Hit found = physics_cast(&space, inner_box(body), to_core(move), layers_of(body));
        *hit = (fl_Hit){found.fraction, from_core(found.normal)};
    }
    return result;
}

fl_Result fl_body_slide(fl_Body *body, const fl_Terrain *terrain, double seconds)
{
    if (body == NULL || seconds < 0) {
        return FL_BAD_ARGUMENT;
    }
    const Vec2 velocity = to_core(body->velocity);
    const Vec2 move = vec2_scale(velocity, seconds);
    const fl_Result result = check_move(body, terrain, move);
    if (result == FL_OK) {
        const Slide slide =
            physics_slide(&(Space){.terrain = &terrain->core}, inner_box(body), move);
        body->position = from_core(vec2_add(to_core(body->position), slide.move));
        body->velocity = from_core(slide_clip(&slide, velocity));
    }
    return result;
}

fl_Result fl_body_step(fl_Body *body, const fl_Terrain *terrain, double gravity, double seconds)
{
    if (body == NULL || gravity < 0 || seconds < 0) {
        return FL_BAD_ARGUMENT;
    }
    const Vec2 pulled = vec2(body->velocity.x, body->velocity.y + gravity * seconds);
    const fl_Result result = check_move(body, terrain, vec2_scale(pulled, seconds));
    if (result == FL_OK && seconds > 0) {
        Body moved = {
            .position = to_core(body->position),
            .half_size = inner_half_size(body),
            .velocity = to_core(body->velocity),
            .gravity_scale = 1,
            .max_fall_speed = INFINITY,
            .mask = layers_of(body),
            .grounded = body->is_grounded,
        };
        body_step(&moved, &(Space){.terrain = &terrain->core}, gravity, seconds);
        body->position = from_core(moved.position);
        body->velocity = from_core(moved.velocity);
        body->is_grounded = moved.grounded;
    }
    return result;
}
