// A fan of light, clipped exactly against merged edges and folded by mirrors.
//
// A fan is a list of beams, and a beam is a list of slices. The first beam is the direct light.
// Each lit stretch of a mirror adds another, which comes from the mirror image of the origin:
//
//                    │ mirror
//       origin       │       its image
//          o ─ ─ ─ ─ │ ─ ─ ─ ─ o           The reflected beam is a fan from the image, but it is
//             ╲      │      ╱              only as wide as the lit stretch, and it starts there.
//                ╲   │   ╱                 Distance from the image is distance along the folded
//                   ╲│╱                    path, so the range needs no bookkeeping.
//                   ╱│
//                ╱   │
//
// To learn how a beam is clipped, read plain.c first, and then walk.c, which finds the same fast.
#pragma once

#include "terrain/terrain.h"

/// A fan's origin is rounded to a lattice of this pitch, which keeps the walk exact: see walk.c.
#define FAN_ORIGIN_STEP (1.0 / 256)

enum {
    FAN_MAX_BEAMS = 8192, ///< Past this, those with the most bounces are left out.
};

/// What to light. Angles are degrees: 0 is right and 90 is down.
typedef struct FanQuery {
    Vec2 origin;
    double aim;
    double spread;   ///< The whole opening, 0 to 360.
    double range;    ///< Along the whole path. Any more than 8192, up to infinity, is that.
    int max_bounces; ///< The next mirror stops a ray, like any other edge.
} FanQuery;

/// A segment that stops light and is not part of the terrain. Like an edge, it has its back on its
/// right, and does nothing to light from behind or from a point on its own line. Where it lies
/// right along an edge, the edge is what is lit.
typedef struct Wall {
    Segment segment;
    Material material;
} Wall;

/// Everything that stops light.
typedef struct Occluders {
    const Terrain *terrain; ///< May be NULL, to leave only the walls.
    const Wall *walls;      ///< They may cross each other and the terrain.
    int wall_count;
} Occluders;

typedef enum SliceEnd {
    SLICE_ARC,  ///< Nothing is in the way: it ends on the circle.
    SLICE_EDGE, ///< It ends on a merged edge.
    SLICE_WALL, ///< It ends on one of the walls.
} SliceEnd;

/// The wedge, under 180°, between a beam's origin and two points. It is as wide as it can be: its
/// neighbours end on something else.
typedef struct Slice {
    Vec2 from, to; ///< Relative to the beam's origin, in order of growing angle.
    SliceEnd end;
    union {
        AreaId area; ///< For SLICE_EDGE: the block area behind the edge.
        int cell;    ///< Only until walk_finish: where in the terrain to look that up.
        int wall;    ///< For SLICE_WALL: the index in Occluders.walls.
    };
    Edge edge; ///< For SLICE_EDGE. Otherwise only its material is set.
} Slice;

/// Light that has met the same mirrors in the same order.
typedef struct Beam {
    int bounces;
    Vec2 origin; ///< The fan's origin, or its image in those mirrors.
    /// The lit stretch that it leaves from, relative to `origin` and in order of growing angle.
    /// For the direct light both ends are zero.
    Segment start;
    Vec2 axis; ///< Where those mirrors send a ray that set out at 0°. Of unit length.
    /// Its part of Fan.slices, in order of growing angle. Each starts at the angle where the last
    /// ended, unless the origin is on a border: then the blocked side is left out.
    int first_slice, slice_count;
} Beam;

typedef ARRAY(Slice) SliceList;

/// All zeroes is an empty fan. Reuse one: it keeps its memory from query to query.
typedef struct Fan {
    const Allocator *allocator;
    FanQuery query;    ///< As answered, with the origin rounded to 1/256.
    ARRAY(Beam) beams; ///< By growing number of bounces. The first starts at aim − spread / 2.
    SliceList slices;
    bool is_truncated; ///< It would have had more than FAN_MAX_BEAMS.
    SliceList uncut;   ///< Scratch space.
} Fan;

/// Makes room for any fan of ordinary range, so that later queries need no allocator.
INTERNAL bool fan_reserve(Fan *fan);
INTERNAL void fan_destroy(Fan *fan);

/// Replaces the fan with an empty answer to `query`.
INTERNAL void fan_clear(Fan *fan, FanQuery query);

/// The nearest point of the lattice, which is where a fan asked for at `origin` starts.
INTERNAL Vec2 fan_rounded_origin(Vec2 origin);

/// Replaces the fan with the answer to `query`. From inside an opaque tile, or from off the map, it
/// has no slices. If memory runs out it returns false, and the fan is empty.
INTERNAL bool fan_clip(Fan *fan, const Occluders *occluders, FanQuery query);

static inline const Slice *beam_slices(const Fan *fan, const Beam *beam)
{
    return &fan->slices.items[beam->first_slice];
}

/// The exact area that a beam lights, arcs included.
INTERNAL double beam_area(const Fan *fan, const Beam *beam);

/// The sum over all beams, so that what is lit twice counts twice.
INTERNAL double fan_area(const Fan *fan);

/// Where the ray along `direction`, which must be within the beam, starts: on its mirror, or at the
/// origin. Like the next, it is relative to the beam's origin.
INTERNAL Vec2 beam_start_toward(const Beam *beam, Vec2 direction);

/// Where the ray along `direction`, which must be within the slice, ends.
INTERNAL Vec2 slice_end_toward(const Slice *slice, Vec2 direction, double range);

/// Takes a vector through the beam's mirrors: a direction in which light set out, to the one that
/// it now has; or an offset from the fan's origin, to one from the beam's.
static inline Vec2 beam_fold(const Beam *beam, Vec2 v)
{
    // Each bounce swaps left and right.
    const double y = beam->bounces % 2 == 0 ? v.y : -v.y;
    return vec2(v.x * beam->axis.x - y * beam->axis.y, v.x * beam->axis.y + y * beam->axis.x);
}

/// The inverse of beam_fold.
static inline Vec2 beam_unfold(const Beam *beam, Vec2 v)
{
    const double y = vec2_cross(beam->axis, v);
    return vec2(vec2_dot(beam->axis, v), beam->bounces % 2 == 0 ? y : -y);
}
