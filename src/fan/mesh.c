#include "fan/mesh.h"

#include <stdlib.h>

#include "base/trig.h"

#define L_DEGREES 30.0 // How much of each end samples an L.
#define MAX_WEDGE_DEGREES 5.0

// Differences this small are rounding, and far below a pixel.
#define SAME_DEGREES 1e-7
#define SAME_TILES 1e-5

enum {
    RESERVED_WEDGES = 2048,
    MAX_VERTICES_PER_WEDGE = 9,
    MAX_FRINGE_PER_WEDGE = 6, // Two neighbours have at most one shadow between them.
};

/// A point, relative to the origin, with its angle from the aim in degrees.
typedef struct Spoke {
    Vec2 end;
    double angle;
} Spoke;

/// A piece of one slice that lies in one part, and is narrow enough to be sampled linearly.
struct Wedge {
    Spoke from, to;
    FanPart part;
};

void fan_mesh_reserve(FanMesh *mesh)
{
    ARRAY_RESERVE(mesh->wedges, RESERVED_WEDGES);
    ARRAY_RESERVE(mesh->vertices, RESERVED_WEDGES * MAX_VERTICES_PER_WEDGE);
    ARRAY_RESERVE(mesh->fringe, RESERVED_WEDGES * MAX_FRINGE_PER_WEDGE);
}

void fan_mesh_destroy(FanMesh *mesh)
{
    free(mesh->vertices.items);
    free(mesh->fringe.items);
    free(mesh->wedges.items);
    *mesh = (FanMesh){0};
}

/// Where the ray at `angle` from the aim leaves the slice.
static Spoke spoke_at(const FanQuery *query, const Slice *slice, double angle)
{
    const Vec2 direction = trig_direction(query->aim + angle);
    if (slice->end == SLICE_ARC) {
        return (Spoke){vec2_scale(direction, query->range), angle};
    }
    const double before = vec2_cross(slice->from, direction);
    const double after = vec2_cross(direction, slice->to);
    return (Spoke){vec2_lerp(slice->from, slice->to, before / (before + after)), angle};
}

/// A chord across θ radians falls r·θ²/8 short of its arc. A distance interpolated across a wedge
/// is wrong by as much, so the same limit keeps the rim true where a wall cuts it.
static double widest_wedge(const Wedge *span)
{
    const double reach = real_max(vec2_length(span->from.end), vec2_length(span->to.end));
    const double radians = sqrt(8 * FAN_MESH_CHORD_ERROR / reach);
    return real_min(radians / TRIG_RADIANS_PER_DEGREE, MAX_WEDGE_DEGREES);
}

static void cut_evenly(FanMesh *mesh, const FanQuery *query, const Slice *slice, Wedge span)
{
    const int count = real_ceil((span.to.angle - span.from.angle) / widest_wedge(&span));
    Spoke from = span.from;
    for (int i = 1; i < count; i++) {
        const double angle = real_lerp(span.from.angle, span.to.angle, (double)i / count);
        const Spoke to = spoke_at(query, slice, angle);
        ARRAY_PUSH(mesh->wedges, (Wedge){from, to, span.part});
        from = to;
    }
    ARRAY_PUSH(mesh->wedges, (Wedge){from, span.to, span.part});
}

static void cut_slice(FanMesh *mesh, const FanQuery *query, const Slice *slice)
{
    const Vec2 turn = vec2(vec2_dot(slice->from, slice->to), vec2_cross(slice->from, slice->to));
    if (turn.y <= 0) {
        return;
    }
    // The middle is measured, because an end of a full circle could be either 180° or −180°.
    const double half_width = trig_angle(turn) / 2;
    const double middle = trig_turn(query->aim, trig_angle(slice->from) + half_width);
    const Spoke last = {slice->to, middle + half_width};
    Spoke from = {slice->from, middle - half_width};

    const double join = real_max(query->spread / 2 - L_DEGREES, 0);
    const double part_ends[FAN_PART_COUNT] = {-join, join, INFINITY};
    for (FanPart part = 0; part < FAN_PART_COUNT; part++) {
        if (last.angle <= part_ends[part] + SAME_DEGREES) {
            cut_evenly(mesh, query, slice, (Wedge){from, last, part});
            return;
        }
        if (from.angle < part_ends[part] - SAME_DEGREES) {
            const Spoke to = spoke_at(query, slice, part_ends[part]);
            cut_evenly(mesh, query, slice, (Wedge){from, to, part});
            from = to;
        }
    }
}

/// Returns the corner of a neighbour if it lies on the way out to `own`, or else `own`.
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

/// Gives corners that differ only by rounding the same bits, so that no pixel falls between them.
static void weld_corners(FanMesh *mesh)
{
    for (int i = 0; i < mesh->wedges.count; i++) {
        const Spoke *corner = &mesh->wedges.items[i].to;
        Spoke *next = &mesh->wedges.items[(i + 1) % mesh->wedges.count].from;
        if (is_same_point(*corner, *next)) {
            next->end = corner->end;
        }
    }
}

static FanVertex vertex_at(const FanQuery *query, FanPart part, Spoke spoke)
{
    const double radius = vec2_length(spoke.end);
    Vec2 place;
    if (part == FAN_PART_ARCH) {
        // Half the angle, so that the arch's half circle serves a whole one.
        place = vec2_scale(trig_direction(spoke.angle / 2 - 90), radius);
    } else {
        // The whole radius goes up the L. Its share along the side would break the rim at the join.
        place = vec2(radius * trig_direction(query->spread / 2 - fabs(spoke.angle)).y, radius);
    }
    return (FanVertex){(float)spoke.end.x, (float)spoke.end.y, (float)place.x,
                       (float)place.y,     (int32_t)part,      0};
}

static void add_triangle(FanMesh *mesh, FanVertex a, FanVertex b, FanVertex c)
{
    ARRAY_PUSH(mesh->vertices, a);
    ARRAY_PUSH(mesh->vertices, b);
    ARRAY_PUSH(mesh->vertices, c);
}

static void add_fringe(FanMesh *mesh, FanVertex inner, FanVertex outer, float shift)
{
    FanVertex corners[] = {inner, outer, outer, inner, outer, inner};
    corners[2].shift = corners[4].shift = corners[5].shift = shift;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        ARRAY_PUSH(mesh->fringe, corners[i]);
    }
}

/// A side that runs past a neighbour's corner is split there, or a crack would show along it.
static void triangulate(FanMesh *mesh, const FanQuery *query, int index)
{
    const int count = mesh->wedges.count;
    const Wedge *wedges = mesh->wedges.items;
    const Wedge *wedge = &wedges[index];
    const Spoke inner_from = nearer_corner(wedge->from, wedges[(index + count - 1) % count].to);
    const Spoke inner_to = nearer_corner(wedge->to, wedges[(index + 1) % count].from);

    const FanVertex tip = {.part = (int32_t)wedge->part};
    const FanVertex from = vertex_at(query, wedge->part, inner_from);
    FanVertex to = vertex_at(query, wedge->part, inner_to);
    add_triangle(mesh, tip, from, to);
    if (!is_same_point(inner_to, wedge->to)) {
        const FanVertex outer_to = vertex_at(query, wedge->part, wedge->to);
        add_triangle(mesh, from, outer_to, to);
        add_fringe(mesh, to, outer_to, 1);
        to = outer_to;
    }
    if (!is_same_point(inner_from, wedge->from)) {
        const FanVertex outer_from = vertex_at(query, wedge->part, wedge->from);
        add_triangle(mesh, from, outer_from, to);
        add_fringe(mesh, from, outer_from, -1);
    }
}

void fan_mesh_build(FanMesh *mesh, const Fan *fan)
{
    mesh->wedges.count = 0;
    for (int i = 0; i < fan->slices.count; i++) {
        cut_slice(mesh, &fan->query, &fan->slices.items[i]);
    }
    weld_corners(mesh);

    mesh->vertices.count = 0;
    mesh->fringe.count = 0;
    for (int i = 0; i < mesh->wedges.count; i++) {
        triangulate(mesh, &fan->query, i);
    }
}
