// Draws a step of the tour as a plan on squared paper. The game's own picture is left out, since
// its light and its plants would hide the geometry.
#include "render/tour/tour.h"

#include <stdio.h>

#include "render/gl/draw.h"
#include "render/gl/fan_painter.h"
#include "render/palette.h"
#include "render/ui/ui.h"

#define PIXELS_PER_UNIT 40.0 // Of the page, in the window that figures give their sizes for.
#define ATLAS_SHARE 0.4      // The most of the diagram's width that the atlas takes.
#define MIN_TILE_PIXELS 3.0  // No frame is wider, which bounds the tiles that are drawn.

enum {
    PAPER = 0x0c1124,
    RULING = 0x8f9ac0,
    OUTSIDE = 0x1a2038,
    ROCK = 0x39436b,
    BREAKABLE = 0x5c4f5a,
    GLASS = 0x24485e,
    MIRROR = 0x7f98b8,
};

/// The view that has `shown` in the middle of `area` of the page, as large as fits.
static View fit(const View *page, Box area, Box shown)
{
    const Vec2 room = vec2_scale(box_half_size(area), page->scale);
    const Vec2 half = box_half_size(shown);
    const double scale = real_max(real_min(room.x / half.x, room.y / half.y), MIN_TILE_PIXELS);
    const Vec2 middle = view_to_pixels(page, box_centre(area));
    return (View){vec2_sub(box_centre(shown), vec2_scale(middle, 1 / scale)), scale, page->size};
}

static uint32_t tile_colour(Tile tile)
{
    if (tile_is_glazing(tile)) {
        return TILES[tile].def.reflects ? MIRROR : GLASS;
    }
    return tile_is_bedrock(tile) ? ROCK : BREAKABLE;
}

static void fill_box(Canvas *canvas, Box box, uint32_t rgb)
{
    canvas_use(canvas, BRUSH_FILL, 0);
    canvas_box(canvas, box, (Box){0}, colour_hex(rgb));
}

/// `pixel` is a figure's unit of size, in tiles.
static void draw_map(Canvas *canvas, const Game *game, double pixel)
{
    const Terrain *terrain = &game->terrain;
    const CellRange cells = terrain_cells_under(terrain, view_box(&canvas->view));
    const Box map = cell_range_box(cells);
    fill_box(canvas, view_box(&canvas->view), OUTSIDE);
    fill_box(canvas, map, PAPER);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Tile tile = terrain_tile(terrain, (Cell){x, y});
            if (tile_blocks(tile)) {
                draw_tile_shape(canvas, (Cell){x, y}, tile, colour_hex(tile_colour(tile)));
            }
        }
    }
    const Colour ruling = colour_faded(colour_hex(RULING), 0.1);
    for (int x = cells.min.x; x <= cells.max.x; x++) {
        draw_line(canvas, (Segment){{x, map.min.y}, {x, map.max.y}}, pixel, ruling);
    }
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        draw_line(canvas, (Segment){{map.min.x, y}, {map.max.x, y}}, pixel, ruling);
    }
    draw_rounded_box(canvas, body_box(&game->player.body), 0.15,
                     colour_faded(colour_hex(PALETTE_TEXT), 0.5));
    for (int i = 0; i < game->movers.count; i++) {
        const Mover *mover = &game->movers.items[i];
        for (int side = 0; side < mover_side_count(mover); side++) {
            draw_line(canvas, mover_side(mover, side), 2 * pixel, colour_hex(RULING));
        }
    }
}

static void draw_arrowhead(Canvas *canvas, Segment line, double width, Colour colour)
{
    const Vec2 run = vec2_sub(line.from, line.to);
    if (vec2_length(run) > width) {
        const Vec2 back = vec2_with_length(run, real_min(4 * width, vec2_length(run) / 2));
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 barb = vec2_add(back, vec2_scale(vec2(-back.y, back.x), 0.5 * side));
            draw_line(canvas, (Segment){line.to, vec2_add(line.to, barb)}, width, colour);
        }
    }
}

static void draw_figure(Canvas *canvas, const TourFigure *figure, double pixel)
{
    const Segment line = {figure->points[0], figure->points[1]};
    if (figure->form == TOUR_FILL) {
        Corner corners[TOUR_MAX_POINTS];
        for (int i = 0; i < figure->point_count; i++) {
            corners[i] = (Corner){figure->points[i], .colour = figure->colour};
        }
        canvas_use(canvas, BRUSH_FLAT, 0);
        canvas_polygon(canvas, corners, figure->point_count);
    } else if (figure->form == TOUR_DOT) {
        draw_disc(canvas, line.from, figure->size * pixel, figure->colour);
    } else {
        draw_line(canvas, line, figure->size * pixel, figure->colour);
    }
    if (figure->form == TOUR_ARROW) {
        draw_arrowhead(canvas, line, figure->size * pixel, figure->colour);
    }
}

/// A change of brush is a call to the graphics card, and there may be thousands of figures. So all
/// the fills go first, then the lines and the dots, and the numbers last. Afterwards the canvas has
/// the page's view.
static void draw_figures(Ui *ui, TourFigures figures, const View *page, const View *view)
{
    const double pixel = page->scale / PIXELS_PER_UNIT / view->scale;
    ui->canvas->view = *view;
    for (int fills = 1; fills >= 0; fills--) {
        for (int i = 0; i < figures.count; i++) {
            const TourForm form = figures.items[i].form;
            if (form != TOUR_NUMBER && (form == TOUR_FILL) == fills) {
                draw_figure(ui->canvas, &figures.items[i], pixel);
            }
        }
    }
    ui->canvas->view = *page;
    for (int i = 0; i < figures.count; i++) {
        const TourFigure *figure = &figures.items[i];
        if (figure->form == TOUR_NUMBER) {
            char text[16];
            snprintf(text, sizeof text, "%d", figure->number);
            ui_text(ui, view_from_pixels(page, view_to_pixels(view, figure->points[0])),
                    (TextStyle){TEXT_SMALL, figure->colour, .align = ALIGN_CENTRE}, text);
        }
    }
}

static void draw_atlas(const Tour *tour, Ui *ui, const FanPainter *painter, Box area)
{
    const View page = ui->canvas->view;
    const Box atlas = {{0, 0}, {ATLAS_SIDE, ATLAS_SIDE}};
    const View view = fit(&page, area, box_grown(atlas, 1));
    ui->canvas->view = view;
    draw_rounded_box(ui->canvas, box_grown(atlas, 1.2), 1.7, colour_hex(RULING));
    draw_rounded_box(ui->canvas, box_grown(atlas, 1), 1.5, colour_hex(PALETTE_ROCK));
    // Its red is dimmed, or the triangles would not show on it.
    const Colour tint = {tour->atlas_figures.count > 0 ? 0.3F : 0.8F, 1, 1, 1};
    canvas_use(ui->canvas, BRUSH_IMAGE, painter->atlas.id);
    canvas_box(ui->canvas, atlas, (Box){{0, 0}, {1, 1}}, tint);
    draw_figures(ui, tour->atlas_figures, &page, &view);
}

void tour_draw(const Tour *tour, Ui *ui, FanPainter *painter, Box area)
{
    Box atlas_area = area;
    if (tour->topic == TOPIC_ATLAS) {
        const Vec2 size = vec2_sub(area.max, area.min);
        area.max.x = atlas_area.min.x = area.max.x - real_min(size.y, ATLAS_SHARE * size.x);
    }
    const View page = ui->canvas->view;
    const View view = fit(&page, area, tour->shown);
    ui->canvas->view = view;
    draw_map(ui->canvas, tour->game, page.scale / PIXELS_PER_UNIT / view.scale);
    if (tour->paints_fan) {
        const FanInk ink = {colour_hex(PALETTE_FAN), .brightness = 1, .pattern = FAN_WINDOW};
        fan_painter_draw(painter, ui->canvas, &tour->fan, ink);
    }
    draw_figures(ui, tour->figures, &page, &view);
    if (tour->topic == TOPIC_ATLAS) {
        draw_atlas(tour, ui, painter, atlas_area);
    }
}
