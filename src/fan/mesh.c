// Each beam is meshed unfolded: turned back through its mirrors, so that it lies where it would if
// they were windows. There, every point has the distance and the angle that its ray has had from
// the start, which is all that the texture asks. Only the finished vertices are folded again.
#include "fan/mesh.h"

#include "base/trig.h"

#define L_DEGREES 30.0 // How much of each end samples an L.
#define MAX_WEDGE_DEGREES 7.5
#define RIM_DEPTH 1.0 // In tiles. No border is drawn farther in than this.

// Differences this small are rounding, and far below a pixel.
#define SAME_DEGREES 1e-7
#define SAME_TILES 1e-5

enum {
    RESERVED_WEDGES = 2048,
    MAX_VERTICES_PER_WEDGE = 12,
    MAX_FRINGE_PER_WEDGE = 12, // A shadow on each side.
};

/// An unfolded point, relative to the origin, with its angle from the aim in degrees.
typedef struct Spoke {
    Vec2 end;
    double angle;
} Spoke;

/// A piece of one slice that lies in one part, and is narrow enough to be sampled linearly.
struct Wedge {
    Spoke from, to;
    FanPart part;
};

/// Makes room for the triangles of so many more wedges.
static bool reserve_triangles(FanMesh *mesh, int wedge_count)
{
    return ARRAY_TRY_RESERVE(mesh->allocator, mesh->vertices,
                             mesh->vertices.count + wedge_count * MAX_VERTICES_PER_WEDGE) &&
           ARRAY_TRY_RESERVE(mesh->allocator, mesh->fringe,
                             mesh->fringe.count + wedge_count * MAX_FRINGE_PER_WEDGE);
}

bool fan_mesh_reserve(FanMesh *mesh)
{
    return ARRAY_TRY_RESERVE(mesh->allocator, mesh->wedges, RESERVED_WEDGES) &&
           reserve_triangles(mesh, RESERVED_WEDGES);
}

void fan_mesh_destroy(FanMesh *mesh)
{
    allocator_release(mesh->allocator, mesh->vertices.items);
    allocator_release(mesh->allocator, mesh->fringe.items);
    allocator_release(mesh->allocator, mesh->wedges.items);
    *mesh = (FanMesh){0};
}

/// Where the ray at `angle` from the aim leaves the slice.
static Spoke spoke_at(const FanQuery *query, const Slice *slice, double angle)
{
    return (Spoke){slice_end_toward(slice, trig_direction(query->aim + angle), query->range),
                   angle};
}

/// A chord across θ radians falls r·θ²/8 short of its arc. A distance interpolated across a wedge
/// is wrong by as much, so the same limit keeps the rim true where a wall cuts it. Well short of
/// the rim it does not show, and a thin triangle wastes much of the work on its pixels.
static double widest_wedge(const FanQuery *query, const Wedge *span)
{
    const double reach = real_max(vec2_length(span->from.end), vec2_length(span->to.end));
    if (reach < query->range - RIM_DEPTH) {
        return MAX_WEDGE_DEGREES;
    }
    const double radians = sqrt(8 * FAN_MESH_CHORD_ERROR / reach);
    return real_min(radians / TRIG_RADIANS_PER_DEGREE, MAX_WEDGE_DEGREES);
}

/// Returns false if memory runs out, as do cut_slice and add_beam.
static bool cut_evenly(FanMesh *mesh, const FanQuery *query, const Slice *slice, Wedge span)
{
    const int count = real_ceil((span.to.angle - span.from.angle) / widest_wedge(query, &span));
    if (!ARRAY_TRY_RESERVE(mesh->allocator, mesh->wedges, mesh->wedges.count + int_max(count, 1))) {
        return false;
    }
    Spoke from = span.from;
    for (int i = 1; i < count; i++) {
        const double angle = real_lerp(span.from.angle, span.to.angle, (double)i / count);
        const Spoke to = spoke_at(query, slice, angle);
        ARRAY_APPEND(mesh->wedges, (Wedge){from, to, span.part});
        from = to;
    }
    ARRAY_APPEND(mesh->wedges, (Wedge){from, span.to, span.part});
    return true;
}

static bool cut_slice(FanMesh *mesh, const FanQuery *query, const Slice *slice)
{
    const Vec2 turn = vec2(vec2_dot(slice->from, slice->to), vec2_cross(slice->from, slice->to));
    if (turn.y <= 0) {
        return true;
    }
    // The middle is measured, because an end of a full circle could be either 180° or −180°.
    const double half_width = trig_angle(turn) / 2;
    const double middle = trig_turn(query->aim, trig_angle(slice->from) + half_width);
    const Spoke last = {slice->to, middle + half_width};
    Spoke from = {slice->from, middle - half_width};

    const double join = real_max(query->spread / 2 - L_DEGREES, 0);
    const double part_ends[FAN_PART_COUNT] = {-join, join, INFINITY};
    FanPart part = 0;
    for (; last.angle > part_ends[part] + SAME_DEGREES; part++) {
        if (from.angle < part_ends[part] - SAME_DEGREES) {
            const Spoke to = spoke_at(query, slice, part_ends[part]);
            if (!cut_evenly(mesh, query, slice, (Wedge){from, to, part})) {
                return false;
            }
            from = to;
        }
    }
    return cut_evenly(mesh, query, slice, (Wedge){from, last, part});
}

/// Returns the corner of a neighbour if it lies on the way out to `own`, or else `own`. Two corners
/// that differ only by rounding thus become one, and no pixel falls between them.
static Spoke nearer_corner(Spoke own, Spoke neighbour)
{
    const bool in_line = fabs(trig_turn(own.angle, neighbour.angle)) < SAME_DEGREES;
    const bool nearer = vec2_dot(neighbour.end, neighbour.end) < vec2_dot(own.end, own.end);
    return in_line && nearer ? (Spoke){neighbour.end, own.angle} : own;
}

static bool is_same_point(Spoke a, Spoke b)
{
    const Vec2 between = vec2_sub(a.end, b.end);
    return vec2_dot(between, between) < SAME_TILES * SAME_TILES;
}

/// Turns the wedges of one beam into triangles.
typedef struct Mesher {
    FanMesh *mesh;
    const FanQuery *query;
    const Beam *beam;
} Mesher;

static FanVertex vertex_at(const Mesher *mesher, FanPart part, Spoke spoke)
{
    const double radius = vec2_length(spoke.end);
    Vec2 place;
    if (part == FAN_PART_ARCH) {
        // Half the angle, so that the arch's half circle serves a whole one.
        place = vec2_scale(trig_direction(spoke.angle / 2 - 90), radius);
    } else {
        // The whole radius goes up the L. Its share along the side would break the rim at the join.
        const double degrees_inside = mesher->query->spread / 2 - fabs(spoke.angle);
        place = vec2(radius * trig_direction(degrees_inside).y, radius);
    }
    const Vec2 position = vec2_add(vec2_sub(mesher->beam->origin, mesher->query->origin),
                                   beam_fold(mesher->beam, spoke.end));
    return (FanVertex){.x = (float)position.x,
                       .y = (float)position.y,
                       .u = (float)place.x,
                       .v = (float)place.y,
                       .across = (float)(radius * spoke.angle * TRIG_RADIANS_PER_DEGREE),
                       .part = (int32_t)part};
}

/// Where the light along `spoke` begins: on the mirror, or at the origin.
static Spoke start_of(const Beam *beam, Spoke spoke)
{
    return (Spoke){beam_unfold(beam, beam_start_toward(beam, beam_fold(beam, spoke.end))),
                   spoke.angle};
}

/// The corners are clockwise when unfolded. An odd number of mirrors turns that round.
static void add_triangle(const Mesher *mesher, FanVertex a, FanVertex b, FanVertex c)
{
    const bool is_reversed = mesher->beam->bounces % 2 != 0;
    ARRAY_APPEND(mesher->mesh->vertices, a);
    ARRAY_APPEND(mesher->mesh->vertices, is_reversed ? c : b);
    ARRAY_APPEND(mesher->mesh->vertices, is_reversed ? b : c);
}

/// Lines the side of a shadow that lies toward greater angles (1) or smaller ones (-1) from
/// `spoke`.
static void add_fringe(const Mesher *mesher, FanVertex inner, FanVertex outer, Spoke spoke, int way)
{
    const Vec2 shift =
        beam_fold(mesher->beam, vec2_with_length(vec2(-spoke.end.y, spoke.end.x), way));
    const FanVertex corners[] = {inner, outer, outer, inner, outer, inner};
    const bool is_shifted[] = {false, false, true, false, true, true};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        FanVertex corner = corners[i];
        corner.shift_x = is_shifted[i] ? (float)shift.x : 0;
        corner.shift_y = is_shifted[i] ? (float)shift.y : 0;
        ARRAY_APPEND(mesher->mesh->fringe, corner);
    }
}

/// The side of a reflected beam is the side of a shadow too, unless it is the fan's own.
static void fringe_side(const Mesher *mesher, FanPart part, Spoke spoke, int way)
{
    if (fabs(spoke.angle) < mesher->query->spread / 2 - SAME_DEGREES) {
        add_fringe(mesher, vertex_at(mesher, part, start_of(mesher->beam, spoke)),
                   vertex_at(mesher, part, spoke), spoke, way);
    }
}

/// A side that runs past a neighbour's corner is split there, or a crack would show along it.
/// So the first triangle, or two from a mirror, reach only to those inner corners. Then one more
/// on either side reaches the wedge's own corner, if that is farther out.
static void triangulate(const Mesher *mesher, int index)
{
    const int count = mesher->mesh->wedges.count;
    const Wedge *wedges = mesher->mesh->wedges.items;
    const Wedge *wedge = &wedges[index];
    const Spoke inner_from = nearer_corner(wedge->from, wedges[(index + count - 1) % count].to);
    const Spoke inner_to = nearer_corner(wedge->to, wedges[(index + 1) % count].from);

    const FanVertex start = vertex_at(mesher, wedge->part, start_of(mesher->beam, inner_from));
    const FanVertex from = vertex_at(mesher, wedge->part, inner_from);
    FanVertex to = vertex_at(mesher, wedge->part, inner_to);
    add_triangle(mesher, start, from, to);
    if (mesher->beam->bounces > 0) {
        add_triangle(mesher, start, to,
                     vertex_at(mesher, wedge->part, start_of(mesher->beam, inner_to)));
    }
    if (!is_same_point(inner_to, wedge->to)) {
        const FanVertex outer_to = vertex_at(mesher, wedge->part, wedge->to);
        add_triangle(mesher, from, outer_to, to);
        add_fringe(mesher, to, outer_to, wedge->to, 1);
        to = outer_to;
    }
    if (!is_same_point(inner_from, wedge->from)) {
        const FanVertex outer_from = vertex_at(mesher, wedge->part, wedge->from);
        add_triangle(mesher, from, outer_from, to);
        add_fringe(mesher, from, outer_from, wedge->from, -1);
    }
}

/// The slice that is `index` places along in order of unfolded angle.
static Slice unfolded_slice(const Fan *fan, const Beam *beam, int index)
{
    const bool is_reversed = beam->bounces % 2 != 0;
    const Slice *slice =
        &beam_slices(fan, beam)[is_reversed ? beam->slice_count - 1 - index : index];
    return (Slice){.from = beam_unfold(beam, is_reversed ? slice->to : slice->from),
                   .to = beam_unfold(beam, is_reversed ? slice->from : slice->to),
                   .end = slice->end};
}

static bool add_beam(FanMesh *mesh, const Fan *fan, const Beam *beam)
{
    mesh->wedges.count = 0;
    for (int i = 0; i < beam->slice_count; i++) {
        const Slice slice = unfolded_slice(fan, beam, i);
        if (!cut_slice(mesh, &fan->query, &slice)) {
            return false;
        }
    }
    // The fringe of the beam's own two sides takes as much room as one more wedge's.
    if (!reserve_triangles(mesh, mesh->wedges.count + 1)) {
        return false;
    }

    const Mesher mesher = {mesh, &fan->query, beam};
    for (int i = 0; i < mesh->wedges.count; i++) {
        triangulate(&mesher, i);
    }
    if (beam->bounces > 0 && mesh->wedges.count > 0) {
        const Wedge first = mesh->wedges.items[0];
        const Wedge last = mesh->wedges.items[mesh->wedges.count - 1];
        fringe_side(&mesher, first.part, first.from, -1);
        fringe_side(&mesher, last.part, last.to, 1);
    }
    return true;
}

bool fan_mesh_build(FanMesh *mesh, const Fan *fan)
{
    mesh->vertices.count = 0;
    mesh->fringe.count = 0;
    for (int i = 0; i < fan->beams.count; i++) {
        if (!add_beam(mesh, fan, &fan->beams.items[i])) {
            return false;
        }
    }
    return true;
}
