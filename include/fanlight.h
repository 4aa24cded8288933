// Fanlight's library: exact fans of light, and moving boxes, on a grid of tiles that can change.
//
//     const fl_TileKind kinds[] = {{0}, {.flags = FL_SOLID | FL_OPAQUE}};
//     const uint8_t tiles[] = {0, 0, 0,
//                              0, 1, 0};
//     const fl_TerrainDef map = {3, 2, tiles, kinds, 2};
//     const fl_FanDef light = {.origin = {0.5, 1.5}, .spread = 120, .range = 5};
//     const fl_Vec2 target = {2.5, 1.5};
//
//     fl_Terrain *terrain;
//     fl_Fan *fan;
//     fl_terrain_create(&terrain, &map, NULL);
//     fl_fan_create(&fan, NULL);
//     fl_fan_clip(fan, terrain, &light);
//     fl_fan_touches(fan, target, 0); // False: it is in the wall's shadow.
//     fl_fan_destroy(fan);
//     fl_terrain_destroy(terrain);
//
// Units. Lengths are tiles, x runs right and y runs down, and (0, 0) is the top-left corner of the
// first tile. Angles are degrees: 0 is right and 90 is down. Everything that lies outside the map
// is solid and opaque.
//
// Errors. A NULL, a NaN or a number outside its stated range is refused: with FL_BAD_ARGUMENT, or
// by a function that has no fl_Result, with false or 0. No coordinate, size or single move may be
// beyond ±FL_MAX_LENGTH. Nothing here prints or exits, except that a build without NDEBUG asserts
// the library's own invariants.
//
// Lists. A function that makes a list points its last argument at the items, and returns how many
// there are, or a negative fl_Result. The terrain or the fan keeps the items until the same
// function is next called on it, so it is safe to change the terrain while going through them.
//
// Memory and threads. There are no globals. An object keeps its memory from call to call, so one
// that is reused soon stops calling its allocator. Any number of threads may share an object while
// all of them pass it as const.
#ifndef FANLIGHT_H
#define FANLIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FL_MAX_SIDE = 4096, ///< Of a terrain.
    FL_MAX_KINDS = 255,
    FL_MAX_WALLS = 4096,
    FL_MAX_LENGTH = 16384,
};

typedef enum fl_Result {
    FL_OK = 0,
    FL_BAD_ARGUMENT = -1,   ///< Nothing was changed.
    FL_OUT_OF_MEMORY = -2,  ///< A terrain is as it was, and a fan that was being clipped is empty.
    FL_TOO_MANY_BEAMS = -3, ///< The fan is sound, but lacks all reflections past the first 8191.
    FL_STUCK = -4,          ///< The box starts in something solid. Nothing was changed.
} fl_Result;

/// A few words for any result.
const char *fl_result_text(int result);

/// Wherever one is taken it is copied, and NULL stands for the C library's.
typedef struct fl_Allocator {
    void *(*allocate)(size_t size, void *context); ///< Aligned as by malloc, or else NULL.
    void (*release)(void *block, void *context);
    void *context;
} fl_Allocator;

typedef struct fl_Vec2 {
    double x, y;
} fl_Vec2;

typedef struct fl_Segment {
    fl_Vec2 from, to;
} fl_Segment;

/// A tile's column and row, counted from 0.
typedef struct fl_Cell {
    int x, y;
} fl_Cell;

// ---- Terrain: tiles, and the areas and edges that follow from them ----

typedef struct fl_Terrain fl_Terrain;

/// What a kind of tile does. Rock is FL_SOLID | FL_OPAQUE, glass FL_SOLID, and smoke FL_OPAQUE.
enum {
    FL_SOLID = 1 << 0,   ///< It stops boxes, and is part of an area.
    FL_OPAQUE = 1 << 1,  ///< It stops light.
    FL_MIRROR = 1 << 2,  ///< With FL_OPAQUE: it reflects. Its slope, if any, must be at 45°.
    FL_ANCHOR = 1 << 3,  ///< With FL_SOLID: it holds its area in place.
    FL_ONE_WAY = 1 << 4, ///< With no FL_SOLID and no slope: its top stops a falling box.
};

/// All zeroes is open space.
typedef struct fl_TileKind {
    unsigned flags;
    /// All zeroes for a whole tile. Otherwise the tile is what lies to the right of this line, as
    /// seen on screen. It runs aslant right across the tile, and each coordinate is 0, 0.5 or 1:
    ///
    ///     {{0, 1}, {1, 0}}   ◢        {{0, 1}, {1, 0.5}} and {{0, 0.5}, {1, 0}} are the two
    ///     {{1, 0}, {0, 1}}   ◤        tiles of a floor that rises half as fast.
    fl_Segment slope;
} fl_TileKind;

typedef struct fl_TerrainDef {
    int width, height;    ///< 1 to FL_MAX_SIDE.
    const uint8_t *tiles; ///< Row by row. Each is an index into `kinds`.
    const fl_TileKind *kinds;
    int kind_count; ///< 1 to FL_MAX_KINDS.
} fl_TerrainDef;

/// Copies all that `def` points to. On failure `*terrain` is NULL.
fl_Result fl_terrain_create(fl_Terrain **terrain, const fl_TerrainDef *def,
                            const fl_Allocator *allocator);

/// It may be NULL.
void fl_terrain_destroy(fl_Terrain *terrain);

/// Returns the kind of tile in a cell of the map, or FL_BAD_ARGUMENT.
int fl_terrain_get(const fl_Terrain *terrain, fl_Cell cell);

/// Changes one tile, and updates only the edges and areas that it touches.
fl_Result fl_terrain_set(fl_Terrain *terrain, fl_Cell cell, int kind);

/// A largest set of solid tiles whose shapes touch, even at one point.
typedef struct fl_Area {
    int id; ///< Above 0. It holds until the next change of a tile.
    int tile_count;
    bool is_anchored; ///< It has an FL_ANCHOR, or a tile in the map's first or last row or column.
} fl_Area;

int fl_terrain_areas(fl_Terrain *terrain, const fl_Area **areas);

/// Returns the area of a solid tile. For any other cell it is all zeroes.
fl_Area fl_terrain_area_at(const fl_Terrain *terrain, fl_Cell cell);

/// A longest straight stretch of border. It runs with the tiles on its right, as seen on screen, so
/// a floor runs left to right.
typedef struct fl_Edge {
    fl_Segment segment;
    int area; ///< The id of the area behind its start. It is 0 on the map's frame.
    bool is_mirror;
} fl_Edge;

/// Lists the edges that boxes meet, for a `flag` of FL_SOLID, or that light meets, for FL_OPAQUE.
int fl_terrain_edges(fl_Terrain *terrain, unsigned flag, const fl_Edge **edges);

// ---- Fans: what can be seen from a point, within an angle and a range ----

typedef struct fl_Fan fl_Fan;

/// A free segment, off the grid, that stops light on both its sides, unless it runs right through
/// the fan's origin. Walls may cross anything, and do not stop boxes. A fan's cost grows with walls
/// times slices, so they suit the few dozen things that move.
typedef struct fl_Wall {
    fl_Segment segment;
    bool is_mirror;
} fl_Wall;

typedef struct fl_FanDef {
    /// It is rounded to 1/256, which keeps the clipping exact. So a point that is within 0.003 of
    /// it may lie behind the fan. From inside something opaque the fan is empty, and from a border
    /// it covers the open side.
    fl_Vec2 origin;
    double aim;      ///< The direction of its middle.
    double spread;   ///< The whole opening, 0 to 360. At 0 it is empty: for a ray, take 0.01.
    double range;    ///< Along the whole path, 0 or more. Any above 8192, up to INFINITY, is 8192.
    int max_bounces; ///< 0 or more. The next mirror stops a ray like any other edge.
    const fl_Wall *walls;
    int wall_count; ///< 0 to FL_MAX_WALLS.
} fl_FanDef;

/// Makes an empty fan, to be clipped again and again. On failure `*fan` is NULL.
fl_Result fl_fan_create(fl_Fan **fan, const fl_Allocator *allocator);

/// It may be NULL.
void fl_fan_destroy(fl_Fan *fan);

/// Replaces the fan with the light of `def`. It keeps no pointer to the terrain or the walls.
fl_Result fl_fan_clip(fl_Fan *fan, const fl_Terrain *terrain, const fl_FanDef *def);

/// Whether the light comes within `radius` of `centre`. With a radius of 0 it tests a point, and
/// one on the outline is lit.
bool fl_fan_touches(const fl_Fan *fan, fl_Vec2 centre, double radius);

/// The exact area, arcs included. What is lit twice counts twice.
double fl_fan_area(const fl_Fan *fan);

/// Sets `*is_clear` to whether a fan from `line.from` would light `line.to`, with no reflections.
/// So sight grazes past a corner, but not between two tiles that meet at one. It ends on a
/// wall's face: to find the walls in view, use FL_LIT_FACE. It works in the terrain's memory, so
/// threads that share a terrain should each clip a narrow fan instead.
fl_Result fl_line_of_sight(fl_Terrain *terrain, fl_Segment line, const fl_Wall *walls,
                           int wall_count, bool *is_clear);

/// What fl_fan_lit_cells looks for. A cell with a slope can be both.
enum {
    FL_LIT_FLOOR = 1 << 0, ///< The light covers some of the cell's area.
    FL_LIT_FACE = 1 << 1,  ///< The light ends on some length of the cell's opaque tile.
};

/// Lists, once each and in reading order, the cells of the map that are lit in any of `ways`.
int fl_fan_lit_cells(fl_Fan *fan, unsigned ways, const fl_Cell **cells);

typedef enum fl_SliceEnd {
    FL_END_ARC,  ///< Nothing is in the way, so it ends on the circle round its origin.
    FL_END_EDGE, ///< It ends on an edge of the terrain.
    FL_END_WALL, ///< It ends on one of the fl_FanDef's walls.
} fl_SliceEnd;

/// A wedge of light, under 180° wide, that ends on one thing. Both its segments run in order of
/// growing angle.
typedef struct fl_Slice {
    int bounces;
    fl_Vec2 origin;   ///< The fan's origin, or its image in the mirrors that the light has met.
    fl_Segment start; ///< The lit stretch of the last mirror. With none, both ends are the origin.
    fl_Segment end;   ///< For an arc, its chord.
    fl_SliceEnd ends_on;
    int area; ///< For FL_END_EDGE, the id of the area that it lights, if any. Otherwise 0.
    int wall; ///< For FL_END_WALL, its index. Otherwise -1.
} fl_Slice;

/// Lists the direct light, from aim − spread / 2 on, and then the reflections by their bounces.
int fl_fan_slices(fl_Fan *fan, const fl_Slice **slices);

// ---- Drawing: the fan as textured triangles ----
//
// The atlas is a square that holds an arch and two Ls, all with one profile from tip to rim:
//
//          ╭───────╮          The middle of a fan samples the arch, by angle and radius. The last
//        ╭─╯       ╰─╮        30° at each end samples an L as a rectangle, so that the line along
//        ╰─────·─────╯        the fan's side keeps its width all the way to the tip.
//          ┌───┬───┐
//          │   │   │          In 64ths of its side, the arch has a radius of 30 about (32, 31). The
//          │   │   │          Ls fill x from 19 to 45, with their rim at y = 33 and their tip
//          at 63.
//
// Sample it with linear filtering and no mipmaps, or a seam shows where the parts meet.

typedef struct fl_Vertex {
    float x, y; ///< On the map.
    float u, v; ///< In the atlas, 0 to 1. The rim is at the fan's range, so lines grow with that.
} fl_Vertex;

/// Lists three vertices for each triangle, clockwise on screen. A reflection goes on in the atlas
/// where the light before it left off. A chord falls at most 0.002 short of its arc.
int fl_fan_mesh(fl_Fan *fan, const fl_Vertex **vertices);

/// Paints a plain atlas, for those who have not drawn their own. It is white, to be tinted, with
/// straight alpha. `rgba` takes 4 × `side` × `side` bytes, and `side` is 64 to 4096.
fl_Result fl_atlas_paint(uint8_t *rgba, int side);

// ---- Boxes: cast and slide ----
//
// Every move is swept, so nothing tunnels at any speed. A box may touch what is solid, and a move
// may take it a millionth of a tile into that. One that starts more than 0.0025 in, as when a tile
// is built on it, is FL_STUCK: it is for the caller to move it out, or to take the tile away. Use a
// fixed step, or a jump's height will vary with it. None of this allocates.

/// An upright box. Only `position`, `half_size` and `velocity` need setting.
typedef struct fl_Body {
    fl_Vec2 position;   ///< Its centre.
    fl_Vec2 half_size;  ///< Each 0.01 or more.
    fl_Vec2 velocity;   ///< Tiles a second. What it meets takes away from this.
    bool drops_through; ///< One-way tiles do not hold it. To drop, set it for 0.1 s.
    bool is_grounded;   ///< As of its last fl_body_step.
} fl_Body;

/// Moves a body with no gravity, as one seen from above. It slides along what it meets without
/// friction, and ignores one-way tiles. `seconds` is 0 or more.
fl_Result fl_body_slide(fl_Body *body, const fl_Terrain *terrain, double seconds);

/// Moves a body that `gravity`, in tiles a second squared and 0 or more, pulls down. It walks on
/// slopes of up to 50° at velocity.x, keeps to them over crests, and does not creep down them. To
/// jump, make velocity.y negative.
fl_Result fl_body_step(fl_Body *body, const fl_Terrain *terrain, double gravity, double seconds);

typedef struct fl_Hit {
    double fraction; ///< How much of the move is free, 0 to 1.
    fl_Vec2 normal;  ///< Of unit length and against the move, or zero if nothing is in the way.
} fl_Hit;

/// Finds how far a body could go straight along `move`, and leaves it where it is. One-way tiles
/// count unless it `drops_through`.
fl_Result fl_body_cast(const fl_Body *body, const fl_Terrain *terrain, fl_Vec2 move, fl_Hit *hit);

#ifdef __cplusplus
}
#endif

#endif
