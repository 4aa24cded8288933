// The cursor and the tools that it carries. Mouse and keyboard both work it by press, move and
// release, so each can do all that the other can.
#pragma once

#include "app/app.h"
#include "editor/model/commands.h"

typedef enum DragKind {
    DRAG_BOX, ///< It marks out a region.
    DRAG_REGION,
    DRAG_ENTITY,
    DRAG_MARKER, ///< The start, the goal or the like.
    DRAG_HANDLE,
    DRAG_COPY, ///< It follows the cursor with no button held, until a press puts it down.
} DragKind;

/// What a stroke of the Select tool holds. The map shows the result all along: each move takes the
/// last one back, so nothing that it passes over is lost.
typedef struct Drag {
    DragKind kind;
    bool has_moved;
    CellRange from; ///< Where the region or the entity was at the press.
    Cell marker;    ///< Where the marker last found room.
    HandleId handle;
    Level copy; ///< A clip.
} Drag;

/// The selected entity's handle under the pointer, or HANDLE_COUNT.
HandleId selection_handle(const Editor *editor);

void selection_select_all(App *app);

// Each of these tells the user if there is nothing for it to work on.
void selection_copy(App *app);
void selection_cut(App *app);
void selection_delete(App *app);
void selection_paste(App *app);
void selection_duplicate(App *app);

/// Mirrors a copy that is being placed, or else what is selected.
void selection_mirror(App *app, Flip flip);

typedef enum ToolId {
    TOOL_PAINT,
    TOOL_ERASE,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_SLOPE,
    TOOL_PICK,
    TOOL_SELECT,
    TOOL_COUNT,
} ToolId;

typedef struct ToolState {
    Cell cursor;          ///< Always on the map.
    Vec2 point;           ///< Where in the world the pointer is, which may be off the map,
    bool follows_pointer; ///< unless the keys have moved the cursor since.
    ToolId tool;
    Tile tile;
    const EntityType *type; ///< What painting places instead of `tile`, or NULL.
    SlopeKind slope;
    int selected;    ///< An entity, or EDIT_NO_ENTITY.
    bool has_region; ///< It is selected in place of an entity.
    CellRange region;

    bool is_down;
    ToolId stroke; ///< The tool that is at work, which may be standing in for `tool`.
    Tile ink;
    Cell anchor; ///< Where the stroke began.
    Drag drag;   ///< For a stroke of TOOL_SELECT.
} ToolState;

static inline bool tools_has_selection(const ToolState *tools)
{
    return tools->has_region || tools->selected != EDIT_NO_ENTITY;
}

static inline bool tools_is_dragging(const ToolState *tools, DragKind kind)
{
    return tools->is_down && tools->stroke == TOOL_SELECT && tools->drag.kind == kind;
}

/// Choosing the slope brush again gives its next kind.
void tools_choose_tool(Editor *editor, ToolId tool);

/// The entity that stands in the cursor's cell or covers it, or EDIT_NO_ENTITY.
int tools_entity(const Editor *editor);

/// Begins a stroke. One that `erases` deletes an entity, or clears tiles in the tool's shape. If
/// a copy is being placed, it puts that down instead, or takes it away.
void tools_press(Editor *editor, bool erases);
void tools_move(Editor *editor, Cell cell);
void tools_point(Editor *editor, Vec2 point);

/// Both do nothing unless a stroke is under way.
void tools_release(Editor *editor);
void tools_cancel(Editor *editor);

/// Selects an entity, or with EDIT_NO_ENTITY nothing. Either drops a selected region.
void tools_select(Editor *editor, int entity);
