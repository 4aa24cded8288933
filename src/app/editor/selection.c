#include "app/editor/selection.h"

#include "app/editor/state.h"
#include "editor/history.h"

#define HANDLE_REACH_PIXELS 10.0

static const EntitySpec *selected_spec(const Editor *editor)
{
    return &editor->document->level.entities.items[editor->hand.selected];
}

static void select_region(Editor *editor, CellRange region)
{
    hand_select(editor, EDIT_NO_ENTITY);
    editor->hand.has_region = true;
    editor->hand.region = region;
}

HandleId selection_handle(const Editor *editor)
{
    const Hand *hand = &editor->hand;
    HandleId nearest = HANDLE_COUNT;
    if (hand->selected == EDIT_NO_ENTITY || !hand->follows_pointer) {
        return nearest;
    }
    double least = HANDLE_REACH_PIXELS / editor->viewport.view.scale;
    for (HandleId handle = 0; handle < HANDLE_COUNT; handle++) {
        Vec2 place;
        if (geometry_handle_place(selected_spec(editor), handle, &place) &&
            vec2_length(vec2_sub(place, hand->point)) < least) {
            least = vec2_length(vec2_sub(place, hand->point));
            nearest = handle;
        }
    }
    return nearest;
}

/// Takes hold of the first of these under the cursor: a handle, the region, an entity, a marker.
/// With none there it begins a box, unless the brush has an entity to place.
void selection_press(Editor *editor)
{
    Hand *hand = &editor->hand;
    Drag *drag = &hand->drag;
    *drag = (Drag){DRAG_HANDLE, .handle = selection_handle(editor), .marker = hand->cursor};
    if (drag->handle != HANDLE_COUNT) {
        return;
    }
    const bool is_on_map = hand_is_on_map(editor);
    if (is_on_map && hand->tool == TOOL_SELECT && hand->has_region &&
        cell_range_holds(hand->region, hand->cursor)) {
        drag->kind = DRAG_REGION;
        drag->from = hand->region;
        return;
    }
    int entity = is_on_map ? hand_entity(editor) : EDIT_NO_ENTITY;
    if (entity == EDIT_NO_ENTITY && hand->tool == TOOL_PAINT) {
        entity = edit_place_entity(editor->document, hand->type, hand->cursor);
    }
    hand_select(editor, entity);
    if (entity != EDIT_NO_ENTITY) {
        drag->kind = DRAG_ENTITY;
        drag->from = geometry_footprint(selected_spec(editor));
    } else {
        const Tile tile = *level_tile(&editor->document->level, hand->cursor);
        drag->kind = is_on_map && region_is_marker(tile) ? DRAG_MARKER : DRAG_BOX;
    }
}

/// Lays the copy with its middle at the cursor, and selects it.
static void lay_copy(Editor *editor)
{
    Document *document = editor->document;
    const Level *copy = &editor->hand.drag.copy;
    const Cell cursor = editor->hand.cursor;
    history_rewind_stroke(document);
    const int first_new = document->level.entities.count;
    const CellRange covered =
        edit_paste(document, copy, (Cell){cursor.x - copy->width / 2, cursor.y - copy->height / 2});
    if (copy->tiles != NULL) {
        select_region(editor, covered);
    } else {
        hand_select(editor,
                    first_new < document->level.entities.count ? first_new : EDIT_NO_ENTITY);
    }
}

/// Over another marker, it waits where it last found room.
static void drag_marker(Editor *editor)
{
    Hand *hand = &editor->hand;
    history_rewind_stroke(editor->document);
    if (edit_move_marker(editor->document, hand->anchor, hand->cursor)) {
        hand->drag.marker = hand->cursor;
    } else {
        edit_move_marker(editor->document, hand->anchor, hand->drag.marker);
    }
}

void selection_drag(Editor *editor, Cell from)
{
    Hand *hand = &editor->hand;
    Drag *drag = &hand->drag;
    if (cell_equals(from, hand->cursor)) {
        return;
    }
    drag->has_moved = true;
    const Cell corner = {drag->from.min.x + hand->cursor.x - hand->anchor.x,
                         drag->from.min.y + hand->cursor.y - hand->anchor.y};
    switch (drag->kind) {
    case DRAG_BOX:
        select_region(editor, region_between(hand->anchor, hand->cursor));
        break;
    case DRAG_REGION:
        history_rewind_stroke(editor->document);
        hand->region = edit_move_region(editor->document, drag->from, corner);
        break;
    case DRAG_ENTITY:
        edit_move_entity(editor->document, hand->selected, corner);
        break;
    case DRAG_MARKER:
        drag_marker(editor);
        break;
    case DRAG_COPY:
        lay_copy(editor);
        break;
    case DRAG_HANDLE: // It follows the pointer, which is finer than the cursor: see hand_point.
        break;
    }
}

void selection_release(Editor *editor)
{
    Drag *drag = &editor->hand.drag;
    if (drag->kind == DRAG_REGION && !drag->has_moved) { // A click, as anywhere else.
        hand_select(editor, hand_entity(editor));
    }
    level_destroy(&drag->copy);
}

void selection_select_all(Editor *editor)
{
    const Level *level = &editor->document->level;
    editor->hand.tool = TOOL_SELECT;
    select_region(editor, (CellRange){{0, 0}, {level->width - 1, level->height - 1}});
}

static bool has_selection(App *app)
{
    const bool has = hand_has_selection(&app->editor->hand);
    if (!has) {
        app_notify(app, "Select something first: press V, then drag a box or click an entity");
    }
    return has;
}

static Level clip_of_selection(const Editor *editor)
{
    const Hand *hand = &editor->hand;
    return hand->has_region ? region_copy(editor->document, hand->region)
                            : region_copy_entity(editor->document, hand->selected);
}

bool selection_copy(App *app)
{
    if (!has_selection(app)) {
        return false;
    }
    level_destroy(&app->clipboard);
    app->clipboard = clip_of_selection(app->editor);
    app_notify(app, "Copied. Ctrl+V pastes it, in this room or another");
    return true;
}

void selection_delete(App *app)
{
    Editor *editor = app->editor;
    if (editor->hand.has_region) {
        edit_clear_region(editor->document, editor->hand.region);
        hand_select(editor, EDIT_NO_ENTITY);
    } else if (has_selection(app)) {
        hand_delete_entity(editor, editor->hand.selected);
    }
}

/// Takes over `copy`.
static void begin_placing(App *app, Level copy)
{
    Editor *editor = app->editor;
    Hand *hand = &editor->hand;
    hand->is_down = true;
    hand->tool = hand->stroke = TOOL_SELECT;
    hand->drag = (Drag){DRAG_COPY, .copy = copy};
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
    const Hand *hand = &editor->hand;
    const Level copy = clip_of_selection(editor);
    // It starts beside the original, on which it could not be seen.
    const Cell corner = hand->has_region ? hand->region.min : selected_spec(editor)->cell;
    const bool has_room_at_right = corner.x + 2 * copy.width <= editor->document->level.width;
    const int left = corner.x + (has_room_at_right ? copy.width : -copy.width);
    hand_move(editor, (Cell){left + copy.width / 2, corner.y + copy.height / 2});
    begin_placing(app, copy);
}

void selection_mirror(App *app, Flip flip)
{
    Editor *editor = app->editor;
    Hand *hand = &editor->hand;
    bool has_image = true;
    if (hand_is_dragging(hand, DRAG_COPY)) {
        has_image = region_mirror_clip(&hand->drag.copy, flip);
        lay_copy(editor);
    } else if (hand->has_region) {
        has_image = edit_mirror_region(editor->document, hand->region, flip);
    } else if (has_selection(app)) {
        edit_mirror_entity(editor->document, hand->selected, flip);
    }
    if (!has_image) {
        app_notify(app,
                   "A gentle or a steep slope cannot hang from a ceiling, so this stays as it is");
    }
}
