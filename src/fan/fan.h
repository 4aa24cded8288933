// A fan of light, clipped exactly against the terrain's merged edges.
#pragma once

#include "terrain/terrain.h"

/// What to light. Angles are degrees: 0 is right and 90 is down.
typedef struct FanQuery {
    Vec2 origin;
    double aim;
    double spread; ///< The whole opening, 0 to 360.
    double range;  ///< May be infinite.
} FanQuery;

typedef enum SliceEnd {
    SLICE_ARC,  ///< Nothing is in the way: it ends on the circle.
    SLICE_EDGE, ///< It ends on a merged edge.
    SLICE_BOX,  ///< It ends on a box that fan_cut was given.
} SliceEnd;

/// The wedge, under 180°, between the origin and two points.
typedef struct Slice {
    Vec2 from, to; ///< Relative to the origin, in order of growing angle.
    SliceEnd end;
    Side side; ///< Of what it ends on. fan_slice_edge finds a merged edge itself.
} Slice;

typedef struct Cone Cone;

/// All zeroes is an empty fan. Reuse one: it keeps its memory from query to query.
typedef struct Fan {
    FanQuery query; ///< As answered, with the origin rounded to 1/256.
    /// In order of growing angle from aim − spread / 2. Each starts at the angle where the last
    /// ended, unless the origin is on a border: then the blocked side is left out.
    ARRAY(Slice) slices;
    ARRAY(Cone) cones; ///< Scratch space.
} Fan;

/// Makes room for any fan of ordinary range, so that later queries need no allocator.
void fan_reserve(Fan *fan);
void fan_destroy(Fan *fan);

/// Replaces the fan with the answer to `query`. From inside a blocking shape it is empty.
void fan_clip(Fan *fan, const Terrain *terrain, FanQuery query);

/// Cuts a clipped fan further, against a box that is off the grid. From inside it the fan is empty.
void fan_cut(Fan *fan, Box box);

/// The exact area, arcs included.
double fan_area(const Fan *fan);

/// The merged edge that a SLICE_EDGE slice ends on. The terrain must not have changed since.
Edge fan_slice_edge(const Fan *fan, const Terrain *terrain, const Slice *slice);
