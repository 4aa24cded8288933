#include "editor/chrome.h"

#include "app/widgets.h"
#include "editor/editor.h"
#include "render/gl/draw.h"
#include "render/palette.h"

static const double LINE_PIXELS = 2.0;
static const double DOT_RADIUS = 0.15; // Of a handle, on the page.
static const double GHOST_OPACITY = 0.4;
static const double ROUTE_LEAP = 1.5; // Only a return to a checkpoint covers more in one tick.

static void outline(Canvas *canvas, Box box, uint32_t colour)
{
    draw_box_outline(canvas, box, LINE_PIXELS / canvas->view.scale, colour_hex(colour));
}

static Box box_of_entity(const Editor *editor, int entity)
{
    return box_union(cell_box(editor->document->level.entities.items[entity].cell),
                     entity_box_at(editor->preview, entity));
}

static void draw_route(const Search *search, Canvas *canvas)
{
    const TracedRoute *route = &search->route;
    const bool wins = search_has_won(search);
    const Colour colour =
        widget_ink(wins ? PALETTE_GOAL : PALETTE_CHECKPOINT, search->is_stale ? 0.3 : 1);
    const double pixel = 1 / canvas->view.scale;
    const Box seen = view_box(&canvas->view);
    for (int i = 1; i < route->points.count; i++) {
        const Segment step = {route->points.items[i - 1], route->points.items[i]};
        if (box_overlaps(box_grown(segment_box(step), pixel), seen) &&
            vec2_distance(step.to, step.from) < ROUTE_LEAP) {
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
    const ToolState *tools = &editor->tools;
    const Colour colour = widget_ink(INK_GOLD, GHOST_OPACITY);
    if (tools->tool == TOOL_SLOPE) {
        const SlopePieces pieces = edit_slope_pieces(editor->document, tools->cursor, tools->slope);
        for (int i = 0; i < pieces.count; i++) {
            draw_tile_shape(canvas, pieces.cells[i], pieces.tiles[i], colour);
        }
    } else if (tools->tool == TOOL_PAINT && !tools->type && tile_blocks(tools->tile)) {
        draw_tile_shape(canvas, tools->cursor, tools->tile, colour);
    }
}

static void draw_cursor(const Editor *editor, Canvas *canvas)
{
    const ToolState *tools = &editor->tools;
    const bool erases = tools->is_down ? tools->stroke != TOOL_SELECT && tools->ink == TILE_OPEN
                                       : tools->tool == TOOL_ERASE;
    const uint32_t colour = erases ? (uint32_t)PALETTE_DANGER : INK_GOLD;
    Box box = cell_box(tools->cursor);
    if (!tools->is_down) {
        draw_ghost(editor, canvas);
    } else if (tools->stroke == TOOL_RECTANGLE) {
        box = box_union(box, cell_box(tools->anchor));
        draw_rounded_box(canvas, box, 0, widget_ink(colour, GHOST_OPACITY));
    }
    outline(canvas, box, colour);
}

static void draw_region(const Editor *editor, Canvas *canvas)
{
    const CellRange region = editor->tools.region;
    const Level *level = &editor->document->level;
    const Box box = cell_range_box(region);
    draw_rounded_box(canvas, box, 0, widget_ink(INK_ASSIST, 0.1));
    outline(canvas, box, INK_ASSIST);
    for (int i = 0; i < level->entities.count; i++) {
        if (region_has_entity(region, &level->entities.items[i])) {
            outline(canvas, box_of_entity(editor, i), INK_ASSIST);
        }
    }
}

/// Handles are drawn on the page rather than in the world, to keep their size at any zoom.
static void draw_handles(const Editor *editor, Ui *ui, HandleId active)
{
    const EntitySpec *spec = editor_selected(editor);
    for (HandleId handle = 0; handle < HANDLE_COUNT; handle++) {
        Vec2 place;
        if (!geometry_handle_place(spec, handle, &place)) {
            continue;
        }
        const uint32_t ink = handle == active ? INK_GOLD : INK_ASSIST;
        const Vec2 centre =
            view_from_pixels(&ui->canvas->view, view_to_pixels(&editor->viewport.view, place));
        draw_disc(ui->canvas, centre, DOT_RADIUS + 0.05, colour_hex(INK_SHADOW));
        draw_disc(ui->canvas, centre, DOT_RADIUS, colour_hex(ink));
        widget_label(ui, vec2(centre.x, centre.y + 0.4), ink, ALIGN_CENTRE,
                     geometry_handle_name(handle));
    }
}

void overlay_draw(const Editor *editor, Ui *ui)
{
    const ToolState *tools = &editor->tools;
    const HandleId active =
        tools_is_dragging(tools, DRAG_HANDLE) ? tools->drag.handle : selection_handle(editor);
    Canvas *canvas = ui->canvas;
    const View page = canvas->view;
    canvas->view = editor->viewport.view;
    draw_route(&editor->search, canvas);
    for (int i = 0; i < int_min(editor->problem_count, EDITOR_MAX_PROBLEMS); i++) {
        const Box box = box_of_entity(editor, editor->problems[i].entity);
        draw_rounded_box(canvas, box, 0, widget_ink(PALETTE_DANGER, GHOST_OPACITY));
        outline(canvas, box, PALETTE_DANGER);
    }
    if (tools->has_region) {
        draw_region(editor, canvas);
    } else if (tools->selected != EDIT_NO_ENTITY) {
        outline(canvas, box_grown(box_of_entity(editor, tools->selected), 0.12), INK_ASSIST);
    }
    if (active == HANDLE_COUNT) {
        draw_cursor(editor, canvas);
    }
    canvas->view = page;
    if (tools->selected != EDIT_NO_ENTITY) {
        draw_handles(editor, ui, active);
    }
}
