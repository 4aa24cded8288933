// A clipped fan as triangles, each with its place in the atlas.
//
// The atlas holds an arch and two Ls. The middle of a fan samples the arch by angle and radius.
// Each end samples an L as a rectangle, which keeps the side's border from narrowing to the tip.
// A reflected beam goes on sampling where the light before it left off, so a bounce has no seam.
#pragma once

#include "fan/fan.h"

/// How far the chord of an arc may fall short of the circle: a quarter of a pixel at 4K.
#define FAN_MESH_CHORD_ERROR 0.002

/// The width of the border that the game draws round a fan.
#define FAN_BORDER_TILES 0.075

/// The atlas's layout, in widths of that border, as fan_atlas.py paints it and fan.frag reads it.
enum {
    ATLAS_SIDE = 64,
    ATLAS_MIDDLE = 32,    ///< The x of the arch's centre, and of the line between the Ls.
    ATLAS_RADIUS = 30,    ///< Of the arch, and the height of an L.
    ATLAS_ARCH_BASE = 31, ///< The y of a fan's tip on the arch,
    ATLAS_L_BASE = 63,    ///< and on an L.
    ATLAS_L_WIDTH = 13,   ///< From the middle to an L's outer side.
};

/// What a triangle samples. Left and right are as seen from the origin, looking along the aim.
typedef enum FanPart {
    FAN_PART_LEFT_L,
    FAN_PART_ARCH,
    FAN_PART_RIGHT_L,
    FAN_PART_COUNT,
} FanPart;

/// Laid out for the graphics card. Lengths are tiles.
typedef struct FanVertex {
    float x, y; ///< Relative to the fan's origin.
    /// On the arch, the offset from its centre. On an L, the distance in from its outer side and
    /// the distance up from its base.
    float u, v;
    float across; ///< Along its circle from the aim: its angle in radians, times its radius.
    int32_t part; ///< A FanPart, the same for all of a triangle.
    float shift_x, shift_y; ///< In the fringe, how far to move into the shadow: none, or a pixel.
} FanVertex;

typedef struct Wedge Wedge;

/// All zeroes is an empty mesh. Reuse one: it keeps its memory from fan to fan.
typedef struct FanMesh {
    const Allocator *allocator;
    /// Three for each triangle, clockwise on screen. Those of one beam never overlap, and
    /// neighbours share whole sides. A plain light needs only x and y.
    ARRAY(FanVertex) vertices;
    /// Triangles of no width along the side of each shadow. Shifted, they make a strip one pixel
    /// wide that fades into the shadow, which hides the steps of its edge.
    ARRAY(FanVertex) fringe;
    ARRAY(Wedge) wedges; ///< Scratch space.
} FanMesh;

/// Makes room for any fan of ordinary range, so that later builds need no allocator.
INTERNAL bool fan_mesh_reserve(FanMesh *mesh);
INTERNAL void fan_mesh_destroy(FanMesh *mesh);

/// Replaces the mesh with triangles that cover the fan's beams. If memory runs out it returns
/// false, and the mesh is of no use.
INTERNAL bool fan_mesh_build(FanMesh *mesh, const Fan *fan);
