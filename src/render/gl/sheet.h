// A sprite sheet kept as SVG, and turned into pixels at the size that it is shown.
#pragma once

#include "base/trig.h"
#include "render/gl/canvas.h"

/// Each sprite has a square cell of this many tiles, with its origin in the middle.
#define SHEET_CELL_TILES 2

typedef struct Sheet {
    const char *name;
    Asset svg;
    const char *shapes; ///< All of `svg` that follows its opening tag.
    Size units;         ///< The width and height that the tag states.
    int columns, rows;
    int cell_pixels;
    Texture texture;
} Sheet;

typedef struct Sprite {
    int column, row;
    Box part; ///< The part of its cell that is drawn, in tiles from the origin.
} Sprite;

/// An affine transform: where a sprite's origin goes, and what one tile along each axis becomes.
typedef struct Placement {
    Vec2 origin, right, down;
} Placement;

static inline Placement placement_upright(Vec2 origin)
{
    return (Placement){origin, {1, 0}, {0, 1}};
}

/// Clockwise by `degrees`, and `size` times as large.
static inline Placement placement_turned(Vec2 origin, double degrees, double size)
{
    const Vec2 right = vec2_scale(trig_direction(degrees), size);
    return (Placement){origin, right, vec2(-right.y, right.x)};
}

/// Where `point` of the sprite goes.
static inline Vec2 placement_point(Placement placement, Vec2 point)
{
    return vec2_add(placement.origin, vec2_add(vec2_scale(placement.right, point.x),
                                               vec2_scale(placement.down, point.y)));
}

/// Reads assets/`name`, and refuses it if it is cut short. Of its opening tag only the width and
/// height count, which must be those of whole cells. The name must outlive the sheet. Call
/// sheet_destroy either way.
bool sheet_load(Sheet *sheet, const char *data_folder, const char *name, int columns,
                Report *report);
void sheet_destroy(Sheet *sheet, const Gl *gl);

/// Rasterises the sheet for `scale` pixels a tile, if need be. That is slow, so one picture serves
/// a wide range of scales, and dragging a window's corner seldom needs another.
bool sheet_fit(Sheet *sheet, const Gl *gl, int scale, Report *report);

void sheet_draw(const Sheet *sheet, Canvas *canvas, Sprite sprite, Placement placement,
                Colour tint);
