#include "render/edit_view.h"

#include "render/debug/debug.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/renderer_state.h"
#include "render/world/boulders.h"
#include "render/world/glazing.h"
#include "render/world/props.h"
#include "terrain/edges.h"

#define AREA_OPACITY 0.3
#define FINE_GRID_SCALE 12.0 // With fewer pixels a tile, a line for each would hide the map.

enum {
    BOLD_LINE_SPACING = 8,
};

void edit_view_survey(Renderer *renderer, const Level *level)
{
    renderer_survey(renderer, level);
}

/// Glass and mirrors are known by their colour alone, so they keep it.
static double even_tint(Cell cell, Tile tile)
{
    (void)cell;
    return tile_is_glazing(tile) ? 0 : AREA_OPACITY;
}

static void draw_edge(void *context, Edge edge)
{
    Canvas *canvas = context;
    const Segment line = edge_segment(edge);
    const Colour colour = colour_faded(colour_hex(MARKS[MARK_EDGE].colour), 0.7);
    draw_line(canvas, line, 0.04, colour);
    if (canvas->view.scale >= FINE_GRID_SCALE) {
        draw_disc(canvas, line.from, 0.09, colour);
        draw_disc(canvas, line.to, 0.09, colour);
    }
}

static void draw_grid_line(Canvas *canvas, int index, Box line)
{
    const bool is_bold = index % BOLD_LINE_SPACING == 0;
    if (is_bold || canvas->view.scale >= FINE_GRID_SCALE) {
        draw_flat_box(canvas, line, colour_faded(colour_hex(PALETTE_TEXT), is_bold ? 0.15 : 0.06));
    }
}

static void draw_grid(Canvas *canvas, const Scene *scene)
{
    const CellRange cells = scene_cells(scene, 0);
    const Box shown = cell_range_box(cells);
    const double pixel = 1 / canvas->view.scale;
    for (int x = cells.min.x; x <= cells.max.x; x++) {
        draw_grid_line(canvas, x, (Box){{x, shown.min.y}, {x + pixel, shown.max.y}});
    }
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        draw_grid_line(canvas, y, (Box){{shown.min.x, y}, {shown.max.x, y + pixel}});
    }
}

/// Covers all that lies round the map, which is rock even where play shows sky, and draws the map's
/// frame.
static void draw_outside(Canvas *canvas, const Terrain *terrain)
{
    const Box seen = view_box(&canvas->view);
    const Box map = {{0, 0}, {terrain->width, terrain->height}};
    const Colour dark = colour_hex(PALETTE_ROCK);
    draw_flat_box(canvas, (Box){seen.min, {seen.max.x, 0}}, dark);
    draw_flat_box(canvas, (Box){{seen.min.x, map.max.y}, seen.max}, dark);
    draw_flat_box(canvas, (Box){{seen.min.x, 0}, {0, map.max.y}}, dark);
    draw_flat_box(canvas, (Box){{map.max.x, 0}, {seen.max.x, map.max.y}}, dark);
    draw_box_outline(canvas, map, 1.5 / canvas->view.scale, colour_hex(PALETTE_METAL_LIGHT));
}

bool edit_view_draw(Renderer *renderer, const EditView *edit, Report *report)
{
    const Frame frame = {.size = edit->view.size};
    if (!renderer_fit(renderer, &frame, &edit->view, false, report)) {
        return false;
    }
    Canvas *canvas = &renderer->canvas;
    const DrawContext context = renderer_draw_context(renderer, &edit->keys);
    const Hero hero = hero_create(edit->game);
    const Scene scene = {edit->game, edit->view, .pose = pose_create(edit->game),
                         .ticks = edit->ticks};
    renderer->view = edit->view;
    renderer->pulses.count = 0;
    renderer->haze.backdrop_key = 0; // Any frame may follow an edit.
    renderer_draw_world(renderer, &scene, &context, (Spotlight){0});
    if (edit->shows_areas) {
        debug_draw_areas(canvas, &scene, even_tint);
    }
    draw_grid(canvas, &scene);
    draw_outside(canvas, &edit->game->terrain);
    if (edit->shows_areas) {
        edges_visit(&edit->game->terrain.solid_edges, scene_cells(&scene, 1), SIDES_ALL, draw_edge,
                    canvas);
    }
    hero_draw(&hero, canvas, &renderer->hero_sheet, &scene, 1);
    drawables_draw(&context, &scene, PASS_GIZMO);
    drawables_draw(&context, &scene, PASS_ICON);
    hint_fades_begin(&renderer->hint_fades, edit->game, edit->reader);
    drawables_draw(&context, &scene, PASS_TEXT);
    renderer_present(renderer, &edit->view, 0);
    return true;
}

/// The view that shows the square `subject` of the world in the swatch.
static View view_into(Swatch swatch, Box subject)
{
    const double pixels = (swatch.box.max.x - swatch.box.min.x) * swatch.view.scale;
    const double scale = pixels / (subject.max.x - subject.min.x);
    const Vec2 offset = vec2_scale(view_to_pixels(&swatch.view, swatch.box.min), 1 / scale);
    return (View){vec2_sub(subject.min, offset), scale, swatch.view.size};
}

static void draw_start_sample(Canvas *canvas, Vec2 centre)
{
    const Colour colour = colour_hex(PALETTE_LANTERN);
    draw_ring(canvas, centre, 0.45, 0.08, colour);
    draw_polygon(canvas, (Polygon){centre, 0.27, 3, 0}, colour);
}

void edit_view_draw_tile(Renderer *renderer, Swatch swatch, Tile tile)
{
    Canvas *canvas = &renderer->canvas;
    const Cell cell = {0, 0};
    const bool is_tall = tile == TILE_GOAL || tile == TILE_CHECKPOINT;
    canvas->view = view_into(swatch, is_tall ? (Box){{-0.2, -0.4}, {1.2, 1}} : cell_box(cell));
    if (tile_is_bedrock(tile)) {
        draw_tile_shape(canvas, cell, tile, colour_hex(PALETTE_METAL_LIGHT));
    } else if (tile_is_glazing(tile)) {
        glazing_draw_sample(canvas, cell, tile);
    } else if (tile == TILE_START) {
        draw_start_sample(canvas, cell_centre(cell));
    }
    boulders_draw_sample(canvas, renderer->rock_pattern.texture.id, cell, tile);
    props_draw_sample(canvas, &renderer->props, cell, tile);
    canvas->view = swatch.view;
}

void edit_view_draw_entity(Renderer *renderer, Swatch swatch, const Game *game, int index)
{
    const Box box = entity_box_at(game, index);
    const double body = real_max(0.55, 1.2 * game->level->entities.items[index].type->radius);
    const double reach = real_max(body, real_max(box_half_size(box).x, box_half_size(box).y));
    const View view = view_into(swatch, box_around(box_centre(box), vec2(reach, reach)));
    const Scene scene = {game, view, .pose = pose_create(game)};
    const KeyNames keys = {0};
    const DrawContext context = renderer_draw_context(renderer, &keys);
    renderer->canvas.view = view;
    drawables_draw_one(&context, &scene, index, PASS_BODY);
    drawables_draw_one(&context, &scene, index, PASS_ICON);
    renderer->canvas.view = swatch.view;
}
