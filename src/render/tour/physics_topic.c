// How a box is cast, and slides along what it meets.
#include <stdlib.h>

#include "base/trig.h"
#include "physics/slide.h"
#include "render/tour/script.h"

#define CLEAR_LEG 0.8 // A shorter leg of a slide is hard to see.

enum {
    MAX_CASTS_SHOWN = 8,
};

/// One cast of a slide.
typedef struct Leg {
    Vec2 start; ///< How far the box has come before it.
    Vec2 rest;  ///< What is left of the move that was asked for,
    Vec2 step;  ///< and what is cast of that.
    Hit hit;
} Leg;

typedef struct Legs {
    Leg items[MAX_CASTS_SHOWN];
    int count;
} Legs;

/// Takes a slide apart. The way on from each contact is learnt from physics_slide itself, by asking
/// for just enough of the move to get there.
static Legs list_legs(const Tour *tour, Vec2 move)
{
    const Space space = game_space(tour->game);
    Legs legs = {0};
    Leg leg = {.rest = move, .step = move};
    while (legs.count < MAX_CASTS_SHOWN && vec2_length(leg.step) > TINY) {
        leg.hit = physics_cast(&space, box_moved(tour->box, leg.start), leg.step, LAYER_SOLID);
        legs.items[legs.count++] = leg;
        leg.start = vec2_add(leg.start, vec2_scale(leg.step, leg.hit.fraction));
        leg.rest = vec2_scale(leg.rest, 1 - leg.hit.fraction);
        const Vec2 asked = vec2_add(vec2_sub(move, leg.rest), vec2_with_length(move, PHYSICS_SKIN));
        const Slide slide = physics_slide(&space, tour->box, asked);
        leg.step = slide_clip(&slide, leg.rest);
    }
    return legs;
}

/// How much a slide has to show. Long legs count, above all a first one and those that run along a
/// face, and so do hits that are more than glancing. A leg that only turns at a corner, and then
/// crosses the air, would puzzle.
static double rate_slide(const Tour *tour, const Legs *legs)
{
    const Space space = game_space(tour->game);
    double score = 0;
    for (int i = 0; i < legs->count; i++) {
        const Leg *leg = &legs->items[i];
        const Vec2 gone = vec2_scale(leg->step, leg->hit.fraction);
        bool is_clear = vec2_length(gone) > CLEAR_LEG;
        for (int third = 1; i > 0 && third <= 2; third++) {
            const Box box =
                box_moved(tour->box, vec2_add(leg->start, vec2_scale(gone, third / 3.0)));
            const Vec2 probe = vec2_scale(leg[-1].hit.normal, -2 * PHYSICS_SKIN);
            is_clear = is_clear && physics_cast(&space, box, probe, LAYER_SOLID).layer != 0;
        }
        score += is_clear ? (i == 0 ? 2 : 1) + 0.2 * real_min(vec2_length(gone), 2) : -0.5;
        if (i + 1 < legs->count) {
            score += real_min(-vec2_dot(leg->hit.normal, leg->step) / vec2_length(leg->step), 0.4);
        }
    }
    return score;
}

/// Tries moves of a few lengths in all directions. It must hit something, and of equals the
/// shortest wins.
static Vec2 choose_move(const Tour *tour)
{
    enum {
        SHORTEST = 5,
        LONGEST = 11,
        TILES_APART = 3,
        DEGREES_APART = 3
    };
    Vec2 best = {SHORTEST, 0};
    double best_score = -INFINITY;
    for (int length = SHORTEST; length <= LONGEST; length += TILES_APART) {
        for (int degrees = 0; degrees < 360; degrees += DEGREES_APART) {
            const Vec2 move = vec2_scale(trig_direction(degrees), length);
            const Legs legs = list_legs(tour, move);
            const double score = legs.items[0].hit.layer != 0 ? rate_slide(tour, &legs) : -INFINITY;
            best = score > best_score ? move : best;
            best_score = real_max(score, best_score);
        }
    }
    return best;
}

/// Adds the way that the box has come by the first `count` legs, and the box where they leave it.
static void add_path(Tour *tour, const Legs *legs, int count)
{
    tour->moved = vec2(0, 0);
    for (int i = 0; i < count; i++) {
        const Box box = box_moved(tour->box, tour->moved);
        const Vec2 gone = vec2_scale(legs->items[i].step, legs->items[i].hit.fraction);
        add_sweep(tour, box, gone, faded(GREEN, 0.13), 0, (Colour){0});
        add_box(tour, box, GREY, 0, THIN);
        add_arrow(tour, box_centre(box), gone, MEDIUM, colour_hex(GREEN));
        tour->moved = vec2_add(tour->moved, gone);
    }
    add_box(tour, box_moved(tour->box, tour->moved), WHITE, 0.25, MEDIUM);
}

/// Adds the Minkowski sum of the box and `line`, and returns true, if that faces the move.
static bool add_minkowski_sum(Tour *tour, Segment line, Vec2 move)
{
    const bool faces = vec2_dot(segment_normal(line), move) < 0;
    if (faces) {
        add_sweep(tour, box_around(line.from, box_half_size(tour->box)),
                  vec2_sub(line.to, line.from), faded(BLUE, 0.2), THIN, colour_hex(BLUE));
        add_line(tour, line, MEDIUM, colour_hex(BLUE));
    }
    return faces;
}

static void show_minkowski_sums(Tour *tour, Vec2 move)
{
    const Space space = game_space(tour->game);
    const Box bounds = box_union(tour->box, box_moved(tour->box, move));
    const EdgeList edges = list_edges(&space.terrain->solid_edges,
                                      terrain_cells_under(space.terrain, bounds), SIDES_ALL);
    int count = 0;
    for (int i = 0; i < edges.count; i++) {
        count += add_minkowski_sum(tour, edge_segment(edges.items[i]), move);
    }
    free(edges.items);
    for (int i = 0; i < space.mover_count; i++) {
        const Mover *mover = &space.movers[i];
        for (int side = 0; side < mover_side_count(mover) && box_overlaps(mover->box, bounds);
             side++) {
            count += add_minkowski_sum(tour, mover_side(mover, side), move);
        }
    }
    add_arrow(tour, box_centre(tour->box), move, MEDIUM, colour_hex(GOLD));
    add_dot(tour, box_centre(tour->box), 5, colour_hex(WHITE));
    say(tour,
        "With the %d edge%s in question widened by the box's shape, as Minkowski sums (blue), the "
        "box can shrink to a point, and its sweep to a single ray.",
        COUNTED(count));
}

static void explain_leg(Tour *tour, const Legs *legs, int index)
{
    const Leg *leg = &legs->items[index];
    const Vec2 start = vec2_add(box_centre(tour->box), leg->start);
    if (index > 0 && next_step(tour)) {
        add_path(tour, legs, index);
        add_line(tour, (Segment){vec2_add(start, leg->rest), vec2_add(start, leg->step)}, THIN,
                 colour_hex(GREY));
        add_arrow(tour, start, leg->rest, MEDIUM, colour_hex(PINK));
        add_arrow(tour, start, leg->step, THICK, colour_hex(GOLD));
        say(tour,
            "The %.2f tiles that are left of the move (pink) are projected onto the open way "
            "along the surface, which keeps %.2f of them (gold).",
            vec2_length(leg->rest), vec2_length(leg->step));
    }
    if (!next_step(tour)) {
        return;
    }
    add_arrow(tour, start, leg->step, THIN, faded(GOLD, 0.7));
    add_path(tour, legs, index + 1);
    if (leg->hit.layer == 0) {
        say(tour, "Cast %d meets nothing, so the box goes all of its %.2f tiles.", index + 1,
            vec2_length(leg->step));
        return;
    }
    add_arrow(tour, vec2_add(box_centre(tour->box), tour->moved), vec2_scale(leg->hit.normal, 1.1),
              MEDIUM, colour_hex(ORANGE));
    say(tour,
        "Cast %d gives a time of impact of %.2f and the surface's normal (orange), so the "
        "box goes that share of the way, and stops a thin skin short.",
        index + 1, leg->hit.fraction);
}

void tour_explain_cast(Tour *tour)
{
    tour->move = choose_move(tour);
    const Vec2 move = tour->move;
    const Legs legs = list_legs(tour, move);
    const Space space = game_space(tour->game);
    const Vec2 slid = physics_slide(&space, tour->box, move).move;
    const Box ends = box_union(box_moved(tour->box, move), box_moved(tour->box, slid));
    tour->frame = box_grown(box_union(tour->box, ends), 1.3);
    if (next_step(tour)) {
        add_sweep(tour, tour->box, move, faded(GOLD, 0.16), THIN, faded(GOLD, 0.7));
        add_path(tour, &legs, 0);
        add_arrow(tour, box_centre(tour->box), move, MEDIUM, colour_hex(GOLD));
        say(tour,
            "Suppose that the player's box is to move %.0f tiles in one tick: a shape cast "
            "sweeps it along the whole way, so no speed can tunnel through a wall.",
            vec2_length(move));
    }
    if (next_step(tour)) {
        show_minkowski_sums(tour, move);
    }
    for (int i = 0; i < legs.count; i++) {
        explain_leg(tour, &legs, i);
    }
    if (legs.items[legs.count - 1].hit.layer != 0 && next_step(tour)) {
        add_path(tour, &legs, legs.count);
        say(tour, "No open way leads on in the direction of the move, so the box stops here.");
    }
    if (next_step(tour)) {
        add_path(tour, &legs, legs.count);
        say(tour,
            "That is collide and slide without gravity, here in %d cast%s; the player moves by the "
            "same casts, with rules for ground and slopes in body.c.",
            COUNTED(legs.count));
    }
}
