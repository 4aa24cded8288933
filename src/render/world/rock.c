#include "render/world/rock.h"

#include "render/gl/convex.h"
#include "render/gl/draw.h"
#include "render/world/theme.h"
#include "render/world/veins.h"

#define RIM_WIDTH 0.05
#define MIN_DETAIL_SCALE 6.0 // With fewer pixels to a tile, roots and veins would only be noise.

enum {
    WEATHERED_DEPTH = 2,
    PATTERN_TEXELS = 768,
};

bool rock_make_pattern(Target *pattern, Canvas *canvas, Report *report)
{
    if (!target_resize(canvas->gl, pattern, (Size){PATTERN_TEXELS, PATTERN_TEXELS}, report)) {
        return false;
    }
    target_repeat(canvas->gl, pattern);
    canvas_use(canvas, BRUSH_VORONOI, 0);
    target_paint(pattern, canvas, TARGET_WHOLE, (Colour){0});
    return true;
}

bool rock_contains(const Rock *rock, Vec2 point)
{
    const Cell cell = cell_at(point);
    const Tile tile = rock_tile(rock, cell);
    const Shape *shape = &rock->scene->game->terrain.shapes[tile];
    const Vec2 on_slope = vec2_add(cell_box(cell).min, half_point_position(shape->slope_from));
    return tile_is_bedrock(tile) && (shape->is_square || vec2_dot(vec2_sub(point, on_slope),
                                                                  SIDES[shape->slope].normal) < 0);
}

/// From 1 on the rock's edge to 0 deep inside, at a point where tiles meet. A slope counts as a
/// small gap in the middle of its tile.
static double nearness(const Rock *rock, Vec2 point)
{
    const Cell corner = cell_at(point);
    double depth = WEATHERED_DEPTH;
    for (int y = corner.y - WEATHERED_DEPTH; y < corner.y + WEATHERED_DEPTH; y++) {
        for (int x = corner.x - WEATHERED_DEPTH; x < corner.x + WEATHERED_DEPTH; x++) {
            const Tile tile = rock_tile(rock, (Cell){x, y});
            if (tile != TILE_ROCK) {
                const double half = tile_is_bedrock(tile) ? 0.25 : 0.5;
                const Vec2 gap = {real_max(fabs(x + 0.5 - point.x) - half, 0),
                                  real_max(fabs(y + 0.5 - point.y) - half, 0)};
                depth = real_min(depth, vec2_length(gap));
            }
        }
    }
    return 1 - depth / WEATHERED_DEPTH;
}

/// A slope's corner may lie half way along a side of its tile, and then takes the mean of that
/// side's ends, as the neighbour's pixels there do.
static Corner corner_at(const Rock *rock, Vec2 point)
{
    const Vec2 low = {floor(point.x), floor(point.y)};
    const Vec2 high = {ceil(point.x), ceil(point.y)};
    const double near = nearness(rock, low);
    const bool is_between = low.x != high.x || low.y != high.y;
    return (Corner){
        point, point, {.a = (float)(is_between ? (near + nearness(rock, high)) / 2 : near)}};
}

static void draw_body(const Rock *rock, Canvas *canvas, Cell cell)
{
    const Convex shape = convex_of_tile(rock_tile(rock, cell), cell_box(cell).min);
    Corner corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < shape.count; i++) {
        corners[i] = corner_at(rock, shape.corners[i]);
    }
    canvas_polygon(canvas, corners, shape.count);
}

/// Lines each half of each side that has no bedrock beyond it. That also smooths the slopes.
static void draw_rim(const Rock *rock, Canvas *canvas, Cell cell)
{
    const TileDef *def = &TILES[rock_tile(rock, cell)].def;
    const Colour colour = colour_hex(theme_of(rock->scene->game->level)->rim);
    for (int i = 0; i < 2 * def->corner_count; i++) {
        const Segment side = tile_def_side(def, i / 2, cell_box(cell).min);
        const Segment half = {vec2_lerp(side.from, side.to, 0.5), i % 2 ? side.to : side.from};
        const Vec2 beyond =
            vec2_add(vec2_lerp(half.from, half.to, 0.5), vec2_scale(segment_normal(side), 0.01));
        if (!rock_contains(rock, beyond)) {
            draw_line(canvas, half, RIM_WIDTH, colour);
        }
    }
}

/// Unlike scene_cells, it goes on outside the map.
static void each_tile(const Rock *rock, Canvas *canvas, double margin,
                      void (*draw)(const Rock *rock, Canvas *canvas, Cell cell))
{
    const Box seen = box_grown(view_box(&rock->scene->view), margin);
    for (int y = real_floor(seen.min.y); y < seen.max.y; y++) {
        for (int x = real_floor(seen.min.x); x < seen.max.x; x++) {
            if (tile_is_bedrock(rock_tile(rock, (Cell){x, y}))) {
                draw(rock, canvas, (Cell){x, y});
            }
        }
    }
}

void rock_draw(const Rock *rock, Canvas *canvas)
{
    const Theme *theme = theme_of(rock->scene->game->level);
    canvas_use(canvas, BRUSH_BEDROCK, rock->pattern);
    const Vec4 settings[] = {vec4_of_colour(colour_hex(theme->stone)),
                             vec4_of_colour(colour_hex(theme->depths)),
                             vec4_of_colour(colour_hex(theme->band))};
    canvas_set(canvas, settings, COUNT_OF(settings));
    each_tile(rock, canvas, 0, draw_body);
    if (canvas->view.scale >= MIN_DETAIL_SCALE) {
        each_tile(rock, canvas, VEINS_REACH, veins_draw);
    }
    each_tile(rock, canvas, 1, draw_rim);
}
