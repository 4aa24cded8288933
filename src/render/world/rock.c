#include "render/world/rock.h"

#include "render/gl/convex.h"
#include "render/gl/draw.h"
#include "terrain/edges.h"

#define EDGE_WIDTH 0.045
#define GLARE_LIMIT 0.62
#define MAX_RELIEF 2.2

/// Unlike scene_cells, it goes on outside the map.
static CellRange cells_in_view(const Scene *scene)
{
    const Box seen = view_box(&scene->view);
    return (CellRange){{real_floor(seen.min.x), real_floor(seen.min.y)},
                       {real_ceil(seen.max.x) - 1, real_ceil(seen.max.y) - 1}};
}

static bool is_stone(const Rock *rock, Cell cell)
{
    const Tile tile = terrain_tile(&rock->scene->game->terrain, cell);
    return tile_blocks(tile) && !tile_is_glazing(tile) && !sky_replaces(rock->sky, cell);
}

/// Whether its stone needs no light: it is far from any edge, or a sprite will cover it.
static bool is_deep(const Rock *rock, Cell cell)
{
    if (TILES[terrain_tile(&rock->scene->game->terrain, cell)].strength != STRENGTH_UNBREAKABLE) {
        return true;
    }
    double nearness = 0;
    for (int i = 0; i < 4; i++) {
        nearness += shading_at(rock->shading, (Cell){cell.x + i % 2, cell.y + i / 2})->nearness;
    }
    return nearness == 0 && is_stone(rock, cell);
}

/// Strong light levels off, so that it keeps its hue and the player stays the brightest thing.
static Colour reflected(Colour light)
{
    const double peak = real_max(light.r, real_max(light.g, light.b));
    return colour_faded(light, 1 / (1 + peak / GLARE_LIMIT));
}

static Corner stone_corner(const Rock *rock, int x, int y)
{
    const Shade *shade = shading_at(rock->shading, (Cell){x, y});
    const double soaked = real_min(1, 5 * shade->nearness); // Deep rock must match the unlit copy.
    Colour colour = colour_plus(colour_hex(rock->stone->theme->stone),
                                colour_faded(reflected(shade->light), soaked));
    colour.a = (float)shade->nearness;
    const Vec2 relief = vec2_add(STONE_AMBIENT_RELIEF, vec2_scale(shade->toward_light, 2 * soaked));
    const double excess = real_max(1, vec2_length(relief) / MAX_RELIEF);
    return (Corner){vec2(x, y), vec2_scale(relief, 1 / excess), colour};
}

static int period_start(int tile)
{
    return STONE_PERIOD * real_floor((double)tile / STONE_PERIOD);
}

static void draw_lit_stone(const Rock *rock, Canvas *canvas, int x, int y)
{
    // The shader counts both pixels and texels from the bottom left.
    const Vec2 origin =
        view_to_pixels(&canvas->view, vec2(period_start(x), period_start(y) + STONE_PERIOD));
    canvas->form = (Form){.half_size = {-origin.x, origin.y - canvas->view.size.height}};
    canvas_quad(canvas, stone_corner(rock, x, y), stone_corner(rock, x + 1, y),
                stone_corner(rock, x + 1, y + 1), stone_corner(rock, x, y + 1));
}

static void draw_deep_row(const Rock *rock, Canvas *canvas, int y, int first, int last)
{
    const double top = 1 - (double)(y - period_start(y)) / STONE_PERIOD;
    for (int x = first, end = first; x <= last; x = end = int_max(end, x + 1)) {
        const int start = period_start(x);
        while (end <= last && end < start + STONE_PERIOD && is_deep(rock, (Cell){end, y})) {
            end++;
        }
        const Box uv = {{(double)(x - start) / STONE_PERIOD, top},
                        {(double)(end - start) / STONE_PERIOD, top - 1.0 / STONE_PERIOD}};
        if (end > x) {
            canvas_box(canvas, (Box){vec2(x, y), vec2(end, y + 1)}, uv, (Colour){0});
        }
    }
}

void rock_draw_stone(const Rock *rock, Canvas *canvas)
{
    const CellRange cells = cells_in_view(rock->scene);
    canvas_use(canvas, BRUSH_COPY, rock->stone->unlit.texture.id);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        draw_deep_row(rock, canvas, y, cells.min.x, cells.max.x);
    }
    canvas_use(canvas, BRUSH_STONE, rock->stone->pattern.texture.id);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            if (is_stone(rock, (Cell){x, y}) && !is_deep(rock, (Cell){x, y})) {
                draw_lit_stone(rock, canvas, x, y);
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
    const Vec2 corner = cell_box(cell).min;
    const Convex open = convex_cut(convex_of_tile(TILE_ROCK, corner),
                                   vec2_add(corner, half_point_position(shape->slope_from)),
                                   SIDES[shape->slope].normal);
    Corner corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < open.count; i++) {
        corners[i] =
            (Corner){.position = open.corners[i], .uv = haze_uv(&canvas->view, open.corners[i])};
    }
    canvas_polygon(canvas, corners, open.count);
}

static void draw_open_row(const Rock *rock, Canvas *canvas, int y, int first, int last)
{
    const Terrain *terrain = &rock->scene->game->terrain;
    for (int x = first; x <= last; x++) {
        const int run_start = x;
        while (x <= last && !is_stone(rock, (Cell){x, y})) {
            x++;
        }
        if (x > run_start) {
            const Box run = {vec2(run_start, y), vec2(x, y + 1)};
            const Box uv = {haze_uv(&canvas->view, run.min), haze_uv(&canvas->view, run.max)};
            canvas_box(canvas, run, uv, (Colour){0});
        }
        const Shape *shape = &terrain->shapes[terrain_tile(terrain, (Cell){x, y})];
        if (x <= last && shape->is_sloped) {
            draw_beside_slope(canvas, (Cell){x, y}, shape);
        }
    }
}

void rock_draw_open_space(const Rock *rock, Canvas *canvas, GLuint haze)
{
    const CellRange cells = cells_in_view(rock->scene);
    canvas_use(canvas, BRUSH_COPY, haze);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        draw_open_row(rock, canvas, y, cells.min.x, cells.max.x);
    }
}

typedef struct Outliner {
    const Rock *rock;
    Canvas *canvas;
} Outliner;

static void draw_edge(void *context, Edge edge)
{
    const Outliner *outliner = context;
    const Segment line = edge_segment(edge);
    if (!sky_hides(outliner->rock->sky, line)) {
        draw_line(outliner->canvas, line, EDGE_WIDTH,
                  colour_hex(outliner->rock->stone->theme->rim));
    }
}

void rock_draw_edges(const Rock *rock, Canvas *canvas)
{
    edges_visit(&rock->scene->game->terrain.light_edges, scene_cells(rock->scene, 1), SIDES_ALL,
                draw_edge, &(Outliner){rock, canvas});
}
