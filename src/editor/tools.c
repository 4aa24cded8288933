#include "editor/tools.h"

#include "editor/editor.h"

/// False while the pointer is beside the map, and the cursor only as near to it as it can be.
static bool cursor_is_on_map(const Editor *editor)
{
    const ToolState *tools = &editor->tools;
    return !tools->follows_pointer || document_contains(editor->document, cell_at(tools->point));
}

static void delete_entity(Editor *editor, int entity)
{
    tools_select(editor, EDIT_NO_ENTITY);
    edit_delete_entity(editor->document, entity);
}

// ---- The Select tool ----

static const double HANDLE_REACH_PIXELS = 10.0;

static void select_region(Editor *editor, CellRange region)
{
    tools_select(editor, EDIT_NO_ENTITY);
    editor->tools.has_region = true;
    editor->tools.region = region;
}

HandleId selection_handle(const Editor *editor)
{
    const ToolState *tools = &editor->tools;
    HandleId nearest = HANDLE_COUNT;
    if (tools->selected == EDIT_NO_ENTITY || !tools->follows_pointer) {
        return nearest;
    }
    double least = HANDLE_REACH_PIXELS / editor->viewport.view.scale;
    for (HandleId handle = 0; handle < HANDLE_COUNT; handle++) {
        Vec2 place;
        if (geometry_handle_place(editor_selected(editor), handle, &place) &&
            vec2_distance(place, tools->point) < least) {
            least = vec2_distance(place, tools->point);
            nearest = handle;
        }
    }
    return nearest;
}

/// Takes hold of the first of these under the cursor: a handle, the region, an entity, a marker.
/// With none there it begins a box, unless the brush has an entity to place.
static void selection_press(Editor *editor)
{
    ToolState *tools = &editor->tools;
    Drag *drag = &tools->drag;
    *drag = (Drag){DRAG_HANDLE, .handle = selection_handle(editor), .marker = tools->cursor};
    if (drag->handle != HANDLE_COUNT) {
        return;
    }
    const bool is_on_map = cursor_is_on_map(editor);
    if (is_on_map && tools->tool == TOOL_SELECT && tools->has_region &&
        cell_range_holds(tools->region, tools->cursor)) {
        drag->kind = DRAG_REGION;
        drag->from = tools->region;
        return;
    }
    int entity = is_on_map ? tools_entity(editor) : EDIT_NO_ENTITY;
    if (entity == EDIT_NO_ENTITY && tools->tool == TOOL_PAINT) {
        entity = edit_place_entity(editor->document, tools->type, tools->cursor);
    }
    tools_select(editor, entity);
    if (entity != EDIT_NO_ENTITY) {
        drag->kind = DRAG_ENTITY;
        drag->from = geometry_footprint(editor_selected(editor));
    } else {
        const Tile tile = *level_tile(&editor->document->level, tools->cursor);
        drag->kind = is_on_map && region_is_marker(tile) ? DRAG_MARKER : DRAG_BOX;
    }
}

/// Lays the copy with its middle at the cursor, and selects it.
static void lay_copy(Editor *editor)
{
    Document *document = editor->document;
    const Level *copy = &editor->tools.drag.copy;
    const Cell cursor = editor->tools.cursor;
    history_rewind_stroke(document);
    const int first_new = document->level.entities.count;
    const CellRange covered =
        edit_paste(document, copy, (Cell){cursor.x - copy->width / 2, cursor.y - copy->height / 2});
    if (copy->tiles != NULL) {
        select_region(editor, covered);
    } else {
        tools_select(editor,
                     first_new < document->level.entities.count ? first_new : EDIT_NO_ENTITY);
    }
}

/// While the cursor is over another marker, the dragged one stays where it last found room.
static void drag_marker(Editor *editor)
{
    ToolState *tools = &editor->tools;
    history_rewind_stroke(editor->document);
    if (edit_move_marker(editor->document, tools->anchor, tools->cursor)) {
        tools->drag.marker = tools->cursor;
    } else {
        edit_move_marker(editor->document, tools->anchor, tools->drag.marker);
    }
}

static void selection_drag(Editor *editor, Cell from)
{
    ToolState *tools = &editor->tools;
    Drag *drag = &tools->drag;
    if (cell_equals(from, tools->cursor)) {
        return;
    }
    drag->has_moved = true;
    const Cell corner = cell_plus(drag->from.min, cell_minus(tools->cursor, tools->anchor));
    switch (drag->kind) {
    case DRAG_BOX:
        select_region(editor, region_between(tools->anchor, tools->cursor));
        break;
    case DRAG_REGION:
        history_rewind_stroke(editor->document);
        tools->region = edit_move_region(editor->document, drag->from, corner);
        break;
    case DRAG_ENTITY:
        edit_move_entity(editor->document, tools->selected, corner);
        break;
    case DRAG_MARKER:
        drag_marker(editor);
        break;
    case DRAG_COPY:
        lay_copy(editor);
        break;
    case DRAG_HANDLE: // It follows the pointer, which is finer than the cursor: see tools_point.
        break;
    }
}

static void selection_release(Editor *editor)
{
    Drag *drag = &editor->tools.drag;
    if (drag->kind == DRAG_REGION && !drag->has_moved) { // A click, as anywhere else.
        tools_select(editor, tools_entity(editor));
    }
    level_destroy(&drag->copy);
}

// ---- Commands on the selection ----

void selection_select_all(App *app)
{
    app->editor->tools.tool = TOOL_SELECT;
    select_region(app->editor, cells_of(&app->editor->document->level));
}

static bool has_selection(App *app)
{
    const bool has = tools_has_selection(&app->editor->tools);
    if (!has) {
        app_notify(app, "Select something first: press V, then drag a box or click an entity");
    }
    return has;
}

static Level clip_of_selection(const Editor *editor)
{
    const ToolState *tools = &editor->tools;
    return tools->has_region ? region_copy(editor->document, tools->region)
                             : region_copy_entity(editor->document, tools->selected);
}

void selection_copy(App *app)
{
    if (has_selection(app)) {
        level_destroy(&app->clipboard);
        app->clipboard = clip_of_selection(app->editor);
        app_notify(app, "Copied. Ctrl+V pastes it, in this room or another");
    }
}

void selection_cut(App *app)
{
    selection_copy(app);
    selection_delete(app);
}

void selection_delete(App *app)
{
    Editor *editor = app->editor;
    if (editor->tools.has_region) {
        edit_clear_region(editor->document, editor->tools.region);
        tools_select(editor, EDIT_NO_ENTITY);
    } else if (has_selection(app)) {
        delete_entity(editor, editor->tools.selected);
    }
}

/// Takes over `copy`.
static void begin_placing(App *app, Level copy)
{
    Editor *editor = app->editor;
    ToolState *tools = &editor->tools;
    tools->is_down = true;
    tools->tool = tools->stroke = TOOL_SELECT;
    tools->drag = (Drag){DRAG_COPY, .copy = copy};
    app->notice = (AppNotice){0};
    history_begin_stroke(editor->document);
    lay_copy(editor);
}

void selection_paste(App *app)
{
    if (app->clipboard.width == 0) {
        app_notify(app, "There is nothing to paste. Select something, and copy it with Ctrl+C");
    } else {
        begin_placing(app, level_copy(&app->clipboard));
    }
}

void selection_duplicate(App *app)
{
    if (!has_selection(app)) {
        return;
    }
    Editor *editor = app->editor;
    const ToolState *tools = &editor->tools;
    const Level copy = clip_of_selection(editor);
    // It starts beside the original, on which it could not be seen.
    const Cell corner = tools->has_region ? tools->region.min : editor_selected(editor)->cell;
    const bool has_room_at_right = corner.x + 2 * copy.width <= editor->document->level.width;
    const int left = corner.x + (has_room_at_right ? copy.width : -copy.width);
    tools_move(editor, (Cell){left + copy.width / 2, corner.y + copy.height / 2});
    begin_placing(app, copy);
}

void selection_mirror(App *app, Flip flip)
{
    Editor *editor = app->editor;
    ToolState *tools = &editor->tools;
    bool has_image = true;
    if (tools_is_dragging(tools, DRAG_COPY)) {
        has_image = region_mirror_clip(&tools->drag.copy, flip);
        lay_copy(editor);
    } else if (tools->has_region) {
        has_image = edit_mirror_region(editor->document, tools->region, flip);
    } else if (has_selection(app)) {
        edit_mirror_entity(editor->document, tools->selected, flip);
    }
    if (!has_image) {
        app_notify(app,
                   "A gentle or a steep slope cannot hang from a ceiling, so this stays as it is");
    }
}

// ---- Strokes ----

/// Any function may be NULL.
typedef struct Tool {
    void (*press)(Editor *editor);
    void (*drag)(Editor *editor, Cell from); ///< Also called once, straight after the press.
    void (*release)(Editor *editor);
} Tool;

static void paint(Editor *editor, Cell from)
{
    const ToolState *tools = &editor->tools;
    if (!edit_mirror_run(editor->document, tools->anchor, tools->cursor, tools->ink)) {
        edit_paint(editor->document, from, tools->cursor, tools->ink);
    }
}

static void paint_rectangle(Editor *editor)
{
    edit_rectangle(editor->document, editor->tools.anchor, editor->tools.cursor, editor->tools.ink);
}

static void fill(Editor *editor)
{
    edit_fill(editor->document, editor->tools.cursor, editor->tools.ink);
}

static void paint_slope(Editor *editor, Cell from)
{
    edit_slope(editor->document, from, editor->tools.cursor, editor->tools.slope);
}

static void pick(Editor *editor)
{
    const Level *level = &editor->document->level;
    const int entity = tools_entity(editor);
    ToolState *tools = &editor->tools;
    tools->type = entity != EDIT_NO_ENTITY ? level->entities.items[entity].type : NULL;
    tools->tile = tools->type ? tools->tile : *level_tile(level, tools->cursor);
    tools->tool = TOOL_PAINT;
}

static const Tool TOOLS[TOOL_COUNT] = {
    [TOOL_PAINT] = {.drag = paint},
    [TOOL_ERASE] = {.drag = paint},
    [TOOL_RECTANGLE] = {.release = paint_rectangle},
    [TOOL_FILL] = {.press = fill},
    [TOOL_SLOPE] = {.drag = paint_slope},
    [TOOL_PICK] = {.press = pick},
    [TOOL_SELECT] = {selection_press, selection_drag, selection_release},
};

void tools_choose_tool(Editor *editor, ToolId tool)
{
    ToolState *tools = &editor->tools;
    if (tool == TOOL_SLOPE && tools->tool == TOOL_SLOPE) {
        tools->slope = (SlopeKind)((tools->slope + 1) % SLOPE_KIND_COUNT);
    }
    if (tool == TOOL_RECTANGLE || tool == TOOL_FILL) {
        tools->type = NULL;
    }
    tools->tool = tool;
}

int tools_entity(const Editor *editor)
{
    const Cell cursor = editor->tools.cursor;
    const Game *preview = editor->preview;
    int entity = edit_entity_at(editor->document, cursor);
    // An entity may also cover other cells, which only the preview knows. Its entities can be used
    // only if it has taken the latest changes.
    const DocumentChanges *changes = &editor->document->changes;
    const int count = changes->entities || changes->rebuild ? 0 : preview->entities.count;
    for (int i = count - 1; i >= 0 && entity == EDIT_NO_ENTITY; i--) {
        if (box_overlaps(entity_box_at(preview, i), cell_box(cursor))) {
            entity = i;
        }
    }
    return entity;
}

/// The tool that does the work. The right button erases with any tool, and both placing an entity
/// and dragging a handle are strokes of the Select tool.
static ToolId tool_for_stroke(const Editor *editor, bool erases)
{
    const ToolState *tools = &editor->tools;
    if (erases) {
        return tools->tool == TOOL_RECTANGLE || tools->tool == TOOL_FILL ? tools->tool : TOOL_ERASE;
    }
    const bool places_entity = tools->tool == TOOL_PAINT && tools->type;
    return places_entity || selection_handle(editor) != HANDLE_COUNT ? TOOL_SELECT : tools->tool;
}

void tools_press(Editor *editor, bool erases)
{
    ToolState *tools = &editor->tools;
    if (tools->is_down) {
        if (tools_is_dragging(tools, DRAG_COPY)) {
            (erases ? tools_cancel : tools_release)(editor);
        }
        return;
    }
    // Beside the map, a press can only take a handle or start a box. Any other deselects.
    const bool is_on_handle = !erases && selection_handle(editor) != HANDLE_COUNT;
    const bool draws_box = tools->tool == TOOL_RECTANGLE || (tools->tool == TOOL_SELECT && !erases);
    if (!cursor_is_on_map(editor) && !is_on_handle && !draws_box) {
        tools_select(editor, EDIT_NO_ENTITY);
        return;
    }
    // Erasing takes an entity before the tile under it, and that is the whole stroke.
    erases = erases || (tools->tool == TOOL_ERASE && !is_on_handle);
    if (erases && tools_entity(editor) != EDIT_NO_ENTITY) {
        delete_entity(editor, tools_entity(editor));
        return;
    }
    tools->is_down = true;
    tools->stroke = tool_for_stroke(editor, erases);
    tools->ink = erases ? (Tile)TILE_OPEN : tools->tile;
    tools->anchor = tools->cursor;
    if (tools->stroke != TOOL_SELECT) {
        tools_select(editor, EDIT_NO_ENTITY);
    }
    history_begin_stroke(editor->document);
    if (TOOLS[tools->stroke].press) {
        TOOLS[tools->stroke].press(editor);
    }
    if (TOOLS[tools->stroke].drag) {
        TOOLS[tools->stroke].drag(editor, tools->cursor);
    }
}

void tools_move(Editor *editor, Cell cell)
{
    ToolState *tools = &editor->tools;
    const Cell from = tools->cursor;
    tools->follows_pointer = false;
    tools->cursor = document_nearest_cell(editor->document, cell);
    if (tools->is_down && !cell_equals(from, tools->cursor) && TOOLS[tools->stroke].drag) {
        TOOLS[tools->stroke].drag(editor, from);
    }
}

void tools_point(Editor *editor, Vec2 point)
{
    ToolState *tools = &editor->tools;
    const bool has_moved = point.x != tools->point.x || point.y != tools->point.y;
    tools_move(editor, cell_at(point));
    tools->point = point;
    tools->follows_pointer = true;
    if (has_moved && tools_is_dragging(tools, DRAG_HANDLE)) {
        edit_drag_handle(editor->document, tools->selected, tools->drag.handle, point);
    }
}

void tools_release(Editor *editor)
{
    ToolState *tools = &editor->tools;
    if (tools->is_down) {
        if (TOOLS[tools->stroke].release) {
            TOOLS[tools->stroke].release(editor);
        }
        history_end_stroke(editor->document);
        tools->is_down = false;
    }
}

void tools_cancel(Editor *editor)
{
    if (editor->tools.is_down) {
        history_cancel_stroke(editor->document);
        level_destroy(&editor->tools.drag.copy);
        editor->tools.is_down = false;
        tools_select(editor, EDIT_NO_ENTITY);
    }
}

void tools_select(Editor *editor, int entity)
{
    editor->tools.has_region = false;
    if (entity != editor->tools.selected) {
        editor->tools.selected = entity;
        editor->panel.row = editor->panel.first_shown = 0;
    }
}
