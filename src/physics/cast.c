// A box touches a segment when its centre is in the polygon that the box sweeps along the
// segment. So a cast is a ray against that polygon, whose faces have the segment's normal or one
// of the box's. The skin just makes the box larger.
#include "physics/cast.h"

#include "terrain/edges.h"

/// A move counts as a hit only if it would go this far into the skin. A box that rests against
/// one wall therefore slides along it, and past the ends of others, whatever the rounding.
#define GRAZE 1e-6

typedef struct Cast {
    Box box; ///< With its skin.
    Vec2 move;
    Hit hit;
} Cast;

/// The part of the move that is behind every face met so far.
typedef struct Passage {
    double enter, leave;
    double gap, closing; ///< Of the face that is entered last.
    Vec2 normal;
} Passage;

/// `gap` is the box's distance in front of the face, and `closing` how much the move takes off it.
static inline void pass_face(Passage *passage, Vec2 normal, double gap, double closing)
{
    const double depth = gap + GRAZE;
    if (closing > 0) {
        const double time = depth / closing;
        if (time > passage->enter) {
            *passage = (Passage){time, passage->leave, gap, closing, normal};
        }
    } else if (depth >= 0) {
        passage->leave = -INFINITY;
    } else if (closing < 0) {
        passage->leave = real_min(passage->leave, depth / closing);
    }
}

static void cast_segment(Cast *cast, Segment segment, Vec2 normal, LayerMask layer)
{
    const Box box = cast->box;
    const Vec2 move = cast->move;
    const Vec2 near = {normal.x > 0 ? box.min.x : box.max.x, normal.y > 0 ? box.min.y : box.max.y};
    const Vec2 far = {normal.x > 0 ? box.max.x : box.min.x, normal.y > 0 ? box.max.y : box.min.y};
    const double gap = vec2_dot(normal, vec2_sub(near, segment.from));
    const double closing = -vec2_dot(normal, move);
    if (gap + GRAZE >= closing) {
        return;
    }
    const Box ends = segment_box(segment);
    Passage passage = {.enter = -INFINITY, .leave = 1};
    pass_face(&passage, normal, gap, closing);
    pass_face(&passage, vec2_scale(normal, -1), vec2_dot(normal, vec2_sub(segment.from, far)),
              -closing);
    pass_face(&passage, vec2(0, -1), ends.min.y - box.max.y, move.y);
    pass_face(&passage, vec2(0, 1), box.min.y - ends.max.y, -move.y);
    pass_face(&passage, vec2(-1, 0), ends.min.x - box.max.x, move.x);
    pass_face(&passage, vec2(1, 0), box.min.x - ends.max.x, -move.x);

    // A box that is already past the skin is on its way through a one-way platform.
    const bool meets = passage.enter < passage.leave && passage.leave > 0 &&
                       passage.gap > -PHYSICS_SKIN &&
                       (layer != LAYER_ONE_WAY || passage.normal.y < 0);
    if (meets) {
        const double fraction = real_max(passage.gap / passage.closing, 0);
        if (fraction < cast->hit.fraction ||
            (fraction == cast->hit.fraction && passage.normal.y < cast->hit.normal.y)) {
            cast->hit = (Hit){layer, fraction, passage.normal};
        }
    }
}

static void cast_edge(void *context, Edge edge)
{
    cast_segment(context, edge_segment(edge), SIDES[edge.side].normal, LAYER_SOLID);
}

static void cast_one_way_tiles(Cast *cast, const Terrain *terrain, CellRange cells)
{
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            if (terrain->defs[terrain_tile(terrain, (Cell){x, y})].is_one_way) {
                cast_segment(cast, (Segment){{x, y}, {x + 1, y}}, vec2(0, -1), LAYER_ONE_WAY);
            }
        }
    }
}

static void cast_movers(Cast *cast, const Space *space, Box swept)
{
    for (int i = 0; i < space->mover_count; i++) {
        if (box_overlaps(space->movers[i].box, swept)) {
            for (int index = 0; index < 4; index++) {
                const Segment side = box_side(space->movers[i].box, index);
                const Vec2 normal = segment_normal(side);
                if (vec2_dot(normal, cast->move) < 0) {
                    cast_segment(cast, side, normal, LAYER_SOLID);
                }
            }
        }
    }
}

static SideMask sides_facing(Vec2 move)
{
    SideMask sides = 0;
    for (Side side = SIDE_UP; side < SIDE_COUNT; side += 2) {
        // One product settles a side and its opposite.
        const double along = vec2_dot(SIDES[side].normal, move);
        sides |= (SideMask)((along < 0) | (along > 0) << 1) << side;
    }
    return sides;
}

Hit physics_cast(const Space *space, Box box, Vec2 move, LayerMask mask)
{
    Cast cast = {box_grown(box, PHYSICS_SKIN), move, {.fraction = 1}};
    const Box swept = box_union(cast.box, box_moved(cast.box, move));
    const CellRange cells = terrain_cells_under(space->terrain, swept);
    if (mask & LAYER_SOLID) {
        edges_visit(space->terrain, cells, sides_facing(move), cast_edge, &cast);
        cast_movers(&cast, space, swept);
    }
    if ((mask & LAYER_ONE_WAY) && move.y > 0) {
        cast_one_way_tiles(&cast, space->terrain, cells);
    }
    return cast.hit;
}
