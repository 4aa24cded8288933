#include "app/editor/overlay.h"

#include "app/editor/state.h"
#include "app/ui/widgets.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define LINE_PIXELS 2.0
#define GHOST_OPACITY 0.4
#define ROUTE_LEAP 1.5 // Only a return to a checkpoint covers more in one tick.

static void outline(Canvas *canvas, Box box, uint32_t colour)
{
    draw_box_outline(canvas, box, LINE_PIXELS / canvas->view.scale, colour_hex(colour));
}

static Box handle_box(const Editor *editor, int entity)
{
    return box_union(cell_box(editor->document->level.entities.items[entity].cell),
                     entity_box_at(editor->preview, entity));
}

static void draw_route(const Search *search, Canvas *canvas)
{
    const Trail *route = &search->route;
    const bool wins = search_has_won(search);
    const Colour colour = colour_faded(colour_hex(wins ? PALETTE_GOAL : PALETTE_CHECKPOINT),
                                       search->is_stale ? 0.3 : 1);
    const double pixel = 1 / canvas->view.scale;
    const Box seen = view_box(&canvas->view);
    for (int i = 1; i < route->points.count; i++) {
        const Segment step = {route->points.items[i - 1], route->points.items[i]};
        if (box_overlaps(box_grown(segment_box(step), pixel), seen) &&
            vec2_length(vec2_sub(step.to, step.from)) < ROUTE_LEAP) {
            draw_line(canvas, step, 3 * pixel, colour);
        }
    }
    if (route->points.count > 0) {
        draw_disc(canvas, route->points.items[route->points.count - 1], 6 * pixel, colour);
    }
}

/// Shows what a press would paint.
static void draw_ghost(const Editor *editor, Canvas *canvas)
{
    const Hand *hand = &editor->hand;
    const Colour colour = colour_faded(colour_hex(INK_GOLD), GHOST_OPACITY);
    if (hand->tool == TOOL_SLOPE) {
        const SlopePieces pieces = edit_slope_pieces(editor->document, hand->cursor, hand->slope);
        for (int i = 0; i < pieces.count; i++) {
            draw_tile_shape(canvas, pieces.cells[i], pieces.tiles[i], colour);
        }
    } else if (hand->tool == TOOL_PAINT && !hand->type && tile_blocks(hand->tile)) {
        draw_tile_shape(canvas, hand->cursor, hand->tile, colour);
    }
}

static void draw_cursor(const Editor *editor, Canvas *canvas)
{
    const Hand *hand = &editor->hand;
    const bool erases = hand->is_down ? hand->ink == TILE_OPEN : hand->tool == TOOL_ERASE;
    const uint32_t colour = erases ? (uint32_t)PALETTE_DANGER : INK_GOLD;
    Box box = cell_box(hand->cursor);
    if (!hand->is_down) {
        draw_ghost(editor, canvas);
    } else if (hand->stroke == TOOL_RECTANGLE) {
        box = box_union(box, cell_box(hand->anchor));
        draw_rounded_box(canvas, box, 0, colour_faded(colour_hex(colour), GHOST_OPACITY));
    }
    outline(canvas, box, colour);
}

void overlay_draw(const Editor *editor, Canvas *canvas)
{
    const View page = canvas->view;
    canvas->view = editor->viewport.view;
    draw_route(&editor->search, canvas);
    for (int i = 0; i < int_min(editor->problem_count, EDITOR_MAX_PROBLEMS); i++) {
        const Box box = handle_box(editor, editor->problems[i].entity);
        draw_rounded_box(canvas, box, 0, colour_faded(colour_hex(PALETTE_DANGER), GHOST_OPACITY));
        outline(canvas, box, PALETTE_DANGER);
    }
    if (editor->hand.selected != EDIT_NO_ENTITY) {
        outline(canvas, box_grown(handle_box(editor, editor->hand.selected), 0.12), INK_ASSIST);
    }
    draw_cursor(editor, canvas);
    canvas->view = page;
}
