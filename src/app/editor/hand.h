// The cursor and the tools that it carries. Mouse and keyboard both work it by press, move and
// release, so each can do all that the other can.
#pragma once

#include "editor/commands.h"

typedef struct Editor Editor;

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
    Cell cursor; ///< Always on the map.
    ToolId tool;
    Tile tile;
    const EntityType *type; ///< What painting places instead of `tile`, or NULL.
    SlopeKind slope;
    int selected; ///< An entity, or EDIT_NO_ENTITY.

    bool is_down;
    ToolId stroke; ///< The tool that is at work, which may be standing in for `tool`.
    Tile ink;
    Cell anchor; ///< Where the stroke began.
    Cell grip;   ///< From the cursor to the cell of the entity that it drags.
} Hand;

Hand hand_create(Cell cursor);

/// Choosing the slope brush again gives its next kind.
void hand_choose_tool(Editor *editor, ToolId tool);

/// The entity that stands in the cursor's cell or covers it, or EDIT_NO_ENTITY.
int hand_entity(const Editor *editor);

/// Begins a stroke. One that `erases` deletes an entity, or clears tiles in the tool's shape.
void hand_press(Editor *editor, bool erases);
void hand_move(Editor *editor, Cell cell);

/// Both do nothing unless a stroke is under way.
void hand_release(Editor *editor);
void hand_cancel(Editor *editor);

void hand_select(Editor *editor, int entity);
void hand_delete_entity(Editor *editor, int entity);
