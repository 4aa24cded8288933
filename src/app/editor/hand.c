#include "app/editor/hand.h"

#include "app/editor/state.h"
#include "editor/history.h"

/// Any function may be NULL.
typedef struct Tool {
    void (*press)(Editor *editor);
    void (*drag)(Editor *editor, Cell from); ///< It also follows the press.
    void (*release)(Editor *editor);
} Tool;

static void paint(Editor *editor, Cell from)
{
    const Hand *hand = &editor->hand;
    if (!edit_mirror_run(editor->document, hand->anchor, hand->cursor, hand->ink)) {
        edit_paint(editor->document, from, hand->cursor, hand->ink);
    }
}

static void paint_rectangle(Editor *editor)
{
    edit_rectangle(editor->document, editor->hand.anchor, editor->hand.cursor, editor->hand.ink);
}

static void fill(Editor *editor)
{
    edit_fill(editor->document, editor->hand.cursor, editor->hand.ink);
}

static void paint_slope(Editor *editor, Cell from)
{
    edit_slope(editor->document, from, editor->hand.cursor, editor->hand.slope);
}

static void pick(Editor *editor)
{
    const Level *level = &editor->document->level;
    const int entity = hand_entity(editor);
    Hand *hand = &editor->hand;
    hand->type = entity != EDIT_NO_ENTITY ? level->entities.items[entity].type : NULL;
    hand->tile = hand->type ? hand->tile : *level_tile(level, hand->cursor);
    hand->tool = TOOL_PAINT;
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

Hand hand_create(void)
{
    return (Hand){.tile = TILE_ROCK, .selected = EDIT_NO_ENTITY};
}

bool hand_is_on_map(const Editor *editor)
{
    const Hand *hand = &editor->hand;
    return !hand->follows_pointer || document_contains(editor->document, cell_at(hand->point));
}

void hand_choose_tool(Editor *editor, ToolId tool)
{
    Hand *hand = &editor->hand;
    if (tool == TOOL_SLOPE && hand->tool == TOOL_SLOPE) {
        hand->slope = (SlopeKind)((hand->slope + 1) % SLOPE_KIND_COUNT);
    }
    if (tool == TOOL_RECTANGLE || tool == TOOL_FILL) {
        hand->type = NULL;
    }
    hand->tool = tool;
}

int hand_entity(const Editor *editor)
{
    const Cell cursor = editor->hand.cursor;
    const Game *preview = editor->preview;
    int entity = edit_entity_at(editor->document, cursor);
    // The preview's bodies are good only once it has taken the latest changes.
    const DocumentChanges *changes = &editor->document->changes;
    const int count = changes->entities || changes->rebuild ? 0 : preview->entities.count;
    for (int i = count - 1; i >= 0 && entity == EDIT_NO_ENTITY; i--) {
        if (box_overlaps(entity_box_at(preview, i), cell_box(cursor))) {
            entity = i;
        }
    }
    return entity;
}

static ToolId tool_for_stroke(const Editor *editor, bool erases)
{
    const Hand *hand = &editor->hand;
    if (erases) {
        return hand->tool == TOOL_RECTANGLE || hand->tool == TOOL_FILL ? hand->tool : TOOL_ERASE;
    }
    const bool places_entity = hand->tool == TOOL_PAINT && hand->type;
    return places_entity || selection_handle(editor) != HANDLE_COUNT ? TOOL_SELECT : hand->tool;
}

void hand_press(Editor *editor, bool erases)
{
    Hand *hand = &editor->hand;
    if (hand->is_down) {
        if (hand_is_dragging(hand, DRAG_COPY)) {
            (erases ? hand_cancel : hand_release)(editor);
        }
        return;
    }
    const bool is_on_handle = !erases && selection_handle(editor) != HANDLE_COUNT;
    const bool draws_box = hand->tool == TOOL_RECTANGLE || (hand->tool == TOOL_SELECT && !erases);
    if (!hand_is_on_map(editor) && !is_on_handle && !draws_box) {
        hand_select(editor, EDIT_NO_ENTITY);
        return;
    }
    erases = erases || (hand->tool == TOOL_ERASE && !is_on_handle);
    if (erases && hand_entity(editor) != EDIT_NO_ENTITY) {
        hand_delete_entity(editor, hand_entity(editor));
        return;
    }
    hand->is_down = true;
    hand->stroke = tool_for_stroke(editor, erases);
    hand->ink = erases ? (Tile)TILE_OPEN : hand->tile;
    hand->anchor = hand->cursor;
    if (hand->stroke != TOOL_SELECT) {
        hand_select(editor, EDIT_NO_ENTITY);
    }
    history_begin_stroke(editor->document);
    if (TOOLS[hand->stroke].press) {
        TOOLS[hand->stroke].press(editor);
    }
    if (TOOLS[hand->stroke].drag) {
        TOOLS[hand->stroke].drag(editor, hand->cursor);
    }
}

void hand_move(Editor *editor, Cell cell)
{
    Hand *hand = &editor->hand;
    const Cell from = hand->cursor;
    hand->follows_pointer = false;
    hand->cursor = document_nearest_cell(editor->document, cell);
    if (hand->is_down && !cell_equals(from, hand->cursor) && TOOLS[hand->stroke].drag) {
        TOOLS[hand->stroke].drag(editor, from);
    }
}

void hand_point(Editor *editor, Vec2 point)
{
    Hand *hand = &editor->hand;
    const bool has_moved = point.x != hand->point.x || point.y != hand->point.y;
    hand_move(editor, cell_at(point));
    hand->point = point;
    hand->follows_pointer = true;
    if (has_moved && hand_is_dragging(hand, DRAG_HANDLE)) {
        edit_drag_handle(editor->document, hand->selected, hand->drag.handle, point);
    }
}

void hand_release(Editor *editor)
{
    Hand *hand = &editor->hand;
    if (hand->is_down) {
        if (TOOLS[hand->stroke].release) {
            TOOLS[hand->stroke].release(editor);
        }
        history_end_stroke(editor->document);
        hand->is_down = false;
    }
}

void hand_cancel(Editor *editor)
{
    if (editor->hand.is_down) {
        history_cancel_stroke(editor->document);
        level_destroy(&editor->hand.drag.copy);
        editor->hand.is_down = false;
        hand_select(editor, EDIT_NO_ENTITY);
    }
}

void hand_select(Editor *editor, int entity)
{
    editor->hand.has_region = false;
    if (entity != editor->hand.selected) {
        editor->hand.selected = entity;
        editor->panel.row = editor->panel.first_shown = 0;
    }
}

void hand_delete_entity(Editor *editor, int entity)
{
    hand_select(editor, EDIT_NO_ENTITY);
    edit_delete_entity(editor->document, entity);
}
