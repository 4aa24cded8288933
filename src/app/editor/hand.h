// The cursor and the tools that it carries. Mouse and keyboard both work it by press, move and
// release, so each can do all that the other can.
#pragma once

#include "app/editor/selection.h"
#include "editor/commands.h"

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

typedef struct Hand {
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
} Hand;

Hand hand_create(void);

static inline bool hand_has_selection(const Hand *hand)
{
    return hand->has_region || hand->selected != EDIT_NO_ENTITY;
}

static inline bool hand_is_dragging(const Hand *hand, DragKind kind)
{
    return hand->is_down && hand->stroke == TOOL_SELECT && hand->drag.kind == kind;
}

/// False while the pointer is beside the map, and the cursor only as near to it as it can be.
bool hand_is_on_map(const Editor *editor);

/// Choosing the slope brush again gives its next kind.
void hand_choose_tool(Editor *editor, ToolId tool);

/// The entity that stands in the cursor's cell or covers it, or EDIT_NO_ENTITY.
int hand_entity(const Editor *editor);

/// Begins a stroke. One that `erases` deletes an entity, or clears tiles in the tool's shape. If
/// a copy is being placed, it puts that down instead, or takes it away.
void hand_press(Editor *editor, bool erases);
void hand_move(Editor *editor, Cell cell);
void hand_point(Editor *editor, Vec2 point);

/// Both do nothing unless a stroke is under way.
void hand_release(Editor *editor);
void hand_cancel(Editor *editor);

/// It drops the region, if one is selected.
void hand_select(Editor *editor, int entity);
void hand_delete_entity(Editor *editor, int entity);
