// The usual collide and slide projects the move onto the face that was hit. But where a box meets
// two edges at once, which is in every crease and at every corner, a cast has to pick one normal,
// and the slide would follow that pick. So this reads no normals. Faces run in only sixteen
// directions, and at each contact it tries which of them are open.
//
//     \   \  move          Straight on is into the floor. Up the slope gains nothing. Of the open
//      \   v               ways, right along the floor is nearest to the move, so the box goes on
//       \______-->         that way, by the move's projection onto it.
#include "physics/slide.h"

#include <assert.h>

#define SAME_COSINE 1e-9 // Cosines that differ by less are equal.
#define PROBE 1e-4       // Long enough for a cast to notice a face, and far shorter than the skin.

enum {
    MAX_SLIDES = 8, ///< Straight parts of one move. What is left of it after them is dropped.
};

static bool is_open(const Space *space, Box box, Vec2 way)
{
    return physics_cast(space, box, vec2_scale(way, PROBE), LAYER_SOLID).layer == 0;
}

/// The open direction that is nearest to `wish`, both of unit length. It is zero if none gains
/// anything, as in a crease, or if two gain the same, as when a corner is met head-on.
static Vec2 best_way(const Space *space, Box box, Vec2 wish)
{
    if (is_open(space, box, wish)) {
        return wish;
    }
    Vec2 best = {0, 0};
    double best_gain = 0;
    for (Side side = SIDE_UP; side < SIDE_COUNT; side++) {
        // Each normal is also the direction in which some other side runs.
        const Vec2 way = SIDES[side].normal;
        const double gain = vec2_dot(way, wish);
        if (gain > best_gain - SAME_COSINE && is_open(space, box, way)) {
            best = gain > best_gain + SAME_COSINE ? way : vec2(0, 0);
            best_gain = gain;
        }
    }
    return best;
}

Slide physics_slide(const Space *space, Box box, Vec2 move)
{
    Slide slide = {0};
    Vec2 rest = move;
    for (int i = 0; i < MAX_SLIDES; i++) {
        // Each step is projected from the move that was asked for. Projecting the last step again
        // would turn it a little farther at each face, until it led backward and the box jittered.
        const Vec2 step = slide_clip(&slide, rest);
        const Hit hit = physics_cast(space, box_moved(box, slide.move), step, LAYER_SOLID);
        slide.move = vec2_add(slide.move, vec2_scale(step, hit.fraction));
        if (hit.layer == 0) {
            break;
        }
        rest = vec2_scale(rest, 1 - hit.fraction);
        slide.has_hit = true;
        slide.way = best_way(space, box_moved(box, slide.move), vec2_with_length(move, 1));
    }
    assert(vec2_dot(slide.move, move) >= 0);
    assert(vec2_length(slide.move) <= (1 + SAME_COSINE) * vec2_length(move));
    return slide;
}
