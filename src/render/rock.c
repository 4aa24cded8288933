#include "render/rock.h"

#include "base/random.h"
#include "render/draw.h"
#include "render/palette.h"
#include "terrain/edges.h"

#define GLOW_DEPTH 0.85
#define EDGE_WIDTH 0.05
#define STONE_SHARE 0.4

static void draw_edge_glow(void *context, Edge edge)
{
    Canvas *canvas = context;
    const Segment line = edge_segment(edge);
    const Vec2 run = vec2_sub(line.to, line.from);
    const Vec2 cap = vec2_with_length(run, GLOW_DEPTH);
    const Vec2 start = vec2_sub(line.from, cap);
    const Vec2 end = vec2_add(line.to, cap);
    const Vec2 inward = vec2_scale(SIDES[edge.side].normal, -GLOW_DEPTH);
    const double half_length = vec2_length(run) / (2 * GLOW_DEPTH);
    const double u = half_length + 1;
    const Colour colour = colour_hex(PALETTE_ROCK_GLOW);

    canvas->form = (Form){vec2(half_length, 0), 1};
    canvas_quad(canvas, (Corner){start, vec2(-u, 0), colour}, (Corner){end, vec2(u, 0), colour},
                (Corner){vec2_add(end, inward), vec2(u, 1), colour},
                (Corner){vec2_add(start, inward), vec2(-u, 1), colour});
}

/// A stone bedded in the rock gives the eye something to follow as the camera moves.
static void draw_stone(Canvas *canvas, Cell cell)
{
    Random random = {.seed = hash_int(hash_int(0, cell.x), cell.y)};
    if (random_between(&random, 0, 1) < STONE_SHARE) {
        const double radius = random_between(&random, 0.04, 0.11);
        const double x = cell.x + random_between(&random, 0.3, 0.7);
        const double y = cell.y + random_between(&random, 0.25, 0.75);
        const Colour colour =
            colour_glow(colour_hex(PALETTE_ROCK_GLOW), random_between(&random, 0.08, 0.24));
        draw_rounded_box(canvas, box_around(vec2(x, y), vec2(1.9 * radius, radius)), radius,
                         colour);
    }
}

static void visit_edges(Canvas *canvas, const Scene *scene, EdgeVisitor *visit)
{
    edges_visit(&scene->game->terrain, scene_cells(scene, 1), SIDES_ALL, visit, canvas);
}

void rock_draw_depth(Canvas *canvas, const Scene *scene)
{
    canvas_use(canvas, BRUSH_GLOW_MAX, 0);
    visit_edges(canvas, scene, draw_edge_glow);

    const CellRange cells = scene_cells(scene, 0);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            if (terrain_tile(&scene->game->terrain, (Cell){x, y}) == TILE_ROCK) {
                draw_stone(canvas, (Cell){x, y});
            }
        }
    }
}

static Vec2 haze_uv(const View *view, Vec2 point)
{
    return vec2_lerp(view_to_clip(view, point), vec2(1, 1), 0.5);
}

/// Cuts the cell's square along its slope, and fills the open side.
static void draw_beside_slope(Canvas *canvas, Cell cell, const Shape *shape)
{
    static const Vec2 square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Vec2 on_slope = half_point_position(shape->slope_from);
    const Vec2 along = half_point_position(SIDES[shape->slope].step);
    Corner corners[5];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const Vec2 from = square[i];
        const Vec2 to = square[(i + 1) % 4];
        const double from_height = vec2_cross(vec2_sub(from, on_slope), along);
        const double to_height = vec2_cross(vec2_sub(to, on_slope), along);
        if (from_height >= 0) {
            corners[count++].position = from;
        }
        if (from_height * to_height < 0) {
            const double crossing = from_height / (from_height - to_height);
            corners[count++].position = vec2_lerp(from, to, crossing);
        }
    }
    for (int i = 0; i < count; i++) {
        const Vec2 position = vec2_add(cell_box(cell).min, corners[i].position);
        corners[i] = (Corner){.position = position, .uv = haze_uv(&canvas->view, position)};
        if (i >= 2) {
            canvas_triangle(canvas, corners[0], corners[i - 1], corners[i]);
        }
    }
}

static void draw_open_row(Canvas *canvas, const Terrain *terrain, int y, int first, int last)
{
    for (int x = first; x <= last; x++) {
        const int run_start = x;
        while (x <= last && !tile_blocks(terrain_tile(terrain, (Cell){x, y}))) {
            x++;
        }
        if (x > run_start) {
            const Box run = {vec2(run_start, y), vec2(x, y + 1)};
            const Box uv = {haze_uv(&canvas->view, run.min), haze_uv(&canvas->view, run.max)};
            canvas_box(canvas, run, uv, (Colour){0});
        }
        const Shape *shape = terrain_shape(terrain, (Cell){x, y});
        if (x <= last && shape->is_sloped) {
            draw_beside_slope(canvas, (Cell){x, y}, shape);
        }
    }
}

void rock_draw_open_space(Canvas *canvas, const Scene *scene, GLuint haze)
{
    const CellRange cells = scene_cells(scene, 0);
    canvas_use(canvas, BRUSH_COPY, haze);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        draw_open_row(canvas, &scene->game->terrain, y, cells.min.x, cells.max.x);
    }
}

static void draw_edge(void *canvas, Edge edge)
{
    draw_line(canvas, edge_segment(edge), EDGE_WIDTH, colour_hex(PALETTE_ROCK_EDGE));
}

void rock_draw_edges(Canvas *canvas, const Scene *scene)
{
    visit_edges(canvas, scene, draw_edge);
}
