// A box touches an edge exactly when its centre is in their Minkowski sum: the polygon that the box
// covers as its centre runs along the edge. So sweeping the box is casting a ray at that polygon.
//
//                                  +-----+
//                 /               /      |
//     +-----+    /               /       +      The sum has at most six faces: the edge itself,
//     |  o--|-> /      o----->  /       /       moved out to either side, and the box's four
//     +-----+  /               +       /        sides, moved to the edge's ends.
//             /                |      /
//                              +-----+
//
// The faces come in three parallel pairs, or slabs, and the ray is clipped by the slab method: it
// is inside the polygon from when it has entered the last face until it leaves the first. That
// entry is the time of impact, and that face gives the normal.
//
// The polygon is never built. The centre's distance from one of its faces is the same as the gap
// between a corner of the box and the edge, or between a side of the box and an end of the edge.
// The skin just makes the box larger.
#include "physics/cast.h"

#include <assert.h>

#include "terrain/edges.h"

/// A move counts as a hit only if it would go this far into the skin. A box that rests against
/// one wall therefore slides along it, and past the ends of others, whatever the rounding.
#define GRAZE 1e-6

/// For a cast that needs to know what each hit is on.
typedef struct Inspection {
    ContactFilter *filter; ///< Or NULL, to accept all.
    const void *context;
    Contact earliest;
} Inspection;

/// One sweep, and the earliest hit found so far.
typedef struct Cast {
    const Space *space;
    Box box; ///< With its skin.
    Vec2 move;
    Inspection *inspection; ///< NULL in a plain cast, which is spared looking up tiles.
    Hit hit;
} Cast;

/// The part of the move that is behind every face clipped against so far, in fractions of the move.
/// It is empty unless `enter` < `leave`.
typedef struct Interval {
    double enter, leave;
    double gap, closing; ///< Of the face that is entered last,
    Vec2 normal;         ///< as is this.
} Interval;

/// Clips the ray against one face. `gap` is its distance in front of the face at the start, and
/// `closing` how much the whole move takes off that: 1 and 4 enter the face at a quarter.
static inline void clip_to_face(Interval *inside, Vec2 normal, double gap, double closing)
{
    const double distance = gap + GRAZE;
    if (closing > 0) {
        // It heads in through the face.
        const double time = distance / closing;
        if (time > inside->enter) {
            *inside = (Interval){time, inside->leave, gap, closing, normal};
        }
    } else if (distance >= 0) {
        // It starts in front and comes no nearer, so this face's normal is a separating axis.
        inside->leave = -INFINITY;
    } else if (closing < 0) {
        // It starts behind, and heads out.
        inside->leave = real_min(inside->leave, distance / closing);
    }
}

/// The cell behind the point of a merged edge that is nearest to `point`.
static Cell cell_behind(Segment edge, Vec2 point)
{
    const Vec2 along = vec2_sub(edge.to, edge.from);
    const double length = vec2_length(along);
    // An end of the edge may be the corner of a cell that it does not run through, so keep off it.
    const double reach = vec2_dot(vec2_sub(point, edge.from), along) / length;
    const Vec2 nearest =
        vec2_lerp(edge.from, edge.to, real_clamp(reach, 0.1, length - 0.1) / length);
    // So may a joint between two tiles of a slope. Go on to the middle of the column, or for a
    // steep edge the row, where a small step behind the edge can reach only one cell.
    const Vec2 to_middle = vec2_sub(cell_centre(cell_at(nearest)), nearest);
    const double share =
        fabs(along.x) >= fabs(along.y) ? to_middle.x / along.x : to_middle.y / along.y;
    const Vec2 middle = vec2_add(nearest, vec2_scale(along, share));
    return cell_at(vec2_sub(middle, vec2_scale(segment_normal(edge), 0.1)));
}

/// An edge merges tiles of any kind, so the kind has to be looked up at the place of contact.
static Contact contact_of(const Cast *cast, Hit hit, Segment edge, const Mover *mover)
{
    if (mover != NULL) {
        return (Contact){hit, edge, mover->tile};
    }
    const Terrain *terrain = cast->space->terrain;
    const Vec2 centre = vec2_add(box_centre(cast->box), vec2_scale(cast->move, hit.fraction));
    const TileDef *tile = &terrain->defs[terrain_tile(terrain, cell_behind(edge, centre))];
    assert(tile->is_solid);
    return (Contact){hit, edge, tile};
}

/// Keeps `hit` if it is the earliest yet, and the filter lets it count.
static void offer_hit(Cast *cast, Hit hit, Segment edge, const Mover *mover)
{
    assert(hit.fraction >= 0 && hit.fraction <= 1);
    assert(vec2_dot(hit.normal, cast->move) < 0);
    const bool is_earlier =
        hit.fraction < cast->hit.fraction ||
        (hit.fraction == cast->hit.fraction && hit.normal.y < cast->hit.normal.y);
    if (!is_earlier) {
        return;
    }
    Inspection *inspection = cast->inspection;
    if (inspection != NULL) {
        const Contact contact = contact_of(cast, hit, edge, mover);
        if (inspection->filter != NULL && !inspection->filter(inspection->context, &contact)) {
            return;
        }
        inspection->earliest = contact;
    }
    cast->hit = hit;
}

/// The narrow phase: the sweep against one edge that faces it.
static void cast_segment(Cast *cast, Segment edge, Vec2 normal, LayerMask layer, const Mover *mover)
{
    const Box box = cast->box;
    const Vec2 move = cast->move;

    // Most edges are out of reach: the move ends before the box's leading corner is at their line.
    const double gap = vec2_dot(normal, vec2_sub(box_corner_facing(box, normal), edge.from));
    const double closing = -vec2_dot(normal, move);
    if (gap + GRAZE >= closing) {
        return;
    }

    // The slab along the edge, which lasts until the trailing corner has crossed its line too.
    const Vec2 back = vec2_scale(normal, -1);
    Interval inside = {.enter = -INFINITY, .leave = 1};
    clip_to_face(&inside, normal, gap, closing);
    clip_to_face(&inside, back, vec2_dot(normal, vec2_sub(edge.from, box_corner_facing(box, back))),
                 -closing);

    // The level slab and the upright one, in which the box overlaps the edge's bounds.
    const Box ends = segment_box(edge);
    clip_to_face(&inside, vec2(0, -1), ends.min.y - box.max.y, move.y);
    clip_to_face(&inside, vec2(0, 1), box.min.y - ends.max.y, -move.y);
    clip_to_face(&inside, vec2(-1, 0), ends.min.x - box.max.x, move.x);
    clip_to_face(&inside, vec2(1, 0), box.min.x - ends.max.x, -move.x);

    const bool crosses = inside.enter < inside.leave && inside.leave > 0;
    // A box that is already past the skin is on its way through, as when it rises into a one-way
    // tile and starts to fall too soon. Stopping it would leave it hanging inside.
    const bool starts_outside = inside.gap > -PHYSICS_SKIN;
    const bool is_blocked = layer != LAYER_ONE_WAY || inside.normal.y < 0;
    if (crosses && starts_outside && is_blocked) {
        // GRAZE only decides whether it hits. Leaving it out here stops the box at a full skin.
        const double fraction = real_max(inside.gap / inside.closing, 0);
        offer_hit(cast, (Hit){layer, fraction, inside.normal}, edge, mover);
    }
}

static void cast_edge(void *context, Edge edge)
{
    cast_segment(context, edge_segment(edge), SIDES[edge.side].normal, LAYER_SOLID, NULL);
}

static void cast_one_way_tiles(Cast *cast, CellRange cells)
{
    const Terrain *terrain = cast->space->terrain;
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            if (terrain->defs[terrain_tile(terrain, (Cell){x, y})].is_one_way) {
                cast_segment(cast, (Segment){{x, y}, {x + 1, y}}, vec2(0, -1), LAYER_ONE_WAY, NULL);
            }
        }
    }
}

static void cast_mover(Cast *cast, const Mover *mover)
{
    for (int index = 0; index < mover_side_count(mover); index++) {
        const Segment side = mover_side(mover, index);
        const Vec2 normal = segment_normal(side);
        if (vec2_dot(normal, cast->move) < 0) {
            cast_segment(cast, side, normal, LAYER_SOLID, mover);
        }
    }
}

/// Back-face culling: the sides whose normals point against `move`. No others can be hit.
static SideMask sides_facing(Vec2 move)
{
    SideMask sides = 0;
    for (Side side = SIDE_UP; side < SIDE_COUNT; side += 2) {
        // Each side is followed by its opposite, so one product settles both.
        const double along = vec2_dot(SIDES[side].normal, move);
        sides |= (SideMask)(along < 0) << side;
        sides |= (SideMask)(along > 0) << side_opposite(side);
    }
    return sides;
}

/// The broad phase: only what lies under the bounds of the whole sweep is tried.
static inline Hit sweep(const Space *space, Box with_skin, Vec2 move, LayerMask mask,
                        Inspection *inspection)
{
    assert(with_skin.min.x < with_skin.max.x && with_skin.min.y < with_skin.max.y);
    assert(isfinite(move.x) && isfinite(move.y));
    Cast cast = {space, with_skin, move, inspection, {.fraction = 1}};
    const Box swept = box_union(with_skin, box_moved(with_skin, move));
    const CellRange cells = terrain_cells_under(space->terrain, swept);
    if (mask & LAYER_SOLID) {
        edges_visit(&space->terrain->solid_edges, cells, sides_facing(move), cast_edge, &cast);
        for (int i = 0; i < space->mover_count; i++) {
            if (box_overlaps(space->movers[i].box, swept)) {
                cast_mover(&cast, &space->movers[i]);
            }
        }
    }
    if ((mask & LAYER_ONE_WAY) && move.y > 0) {
        cast_one_way_tiles(&cast, cells);
    }
    return cast.hit;
}

Hit physics_cast(const Space *space, Box box, Vec2 move, LayerMask mask)
{
    return sweep(space, box_grown(box, PHYSICS_SKIN), move, mask, NULL);
}

Hit physics_cast_filtered(const Space *space, Box box, Vec2 move, ContactFilter *filter,
                          const void *context)
{
    Inspection inspection = {.filter = filter, .context = context};
    return sweep(space, box_grown(box, PHYSICS_SKIN), move, LAYER_SOLID, &inspection);
}

// A ray is a box that is all skin. That is wider than GRAZE, so no joint between edges lets it in.
Contact physics_cast_ray(const Space *space, Vec2 from, Vec2 move)
{
    Inspection inspection = {.earliest.hit.fraction = 1};
    sweep(space, box_grown((Box){from, from}, PHYSICS_RAY_SKIN), move, LAYER_SOLID, &inspection);
    return inspection.earliest;
}

bool physics_tile_overlaps(const Terrain *terrain, Cell cell, Box box)
{
    const Mover at_rest = {.box = cell_box(cell),
                           .tile = &terrain->defs[terrain_tile(terrain, cell)]};
    return at_rest.tile->is_solid && mover_overlaps(&at_rest, box);
}

bool physics_overlaps(const Space *space, Box box)
{
    for (int y = real_floor(box.min.y); y < box.max.y; y++) {
        for (int x = real_floor(box.min.x); x < box.max.x; x++) {
            if (physics_tile_overlaps(space->terrain, (Cell){x, y}, box)) {
                return true;
            }
        }
    }
    for (int i = 0; i < space->mover_count; i++) {
        if (mover_overlaps(&space->movers[i], box)) {
            return true;
        }
    }
    return false;
}
