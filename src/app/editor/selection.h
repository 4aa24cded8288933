// The Select tool, and the commands for what it has selected: one entity, or a region.
#pragma once

#include "editor/region.h"

typedef struct App App;
typedef struct Editor Editor;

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

// The parts of a stroke, for the hand.
void selection_press(Editor *editor);
void selection_drag(Editor *editor, Cell from);
void selection_release(Editor *editor);

void selection_select_all(Editor *editor);

// Each of these tells the user if there is nothing for it to work on.
bool selection_copy(App *app);
void selection_delete(App *app);
void selection_paste(App *app);
void selection_duplicate(App *app);

/// It mirrors a copy that is being placed, or else what is selected.
void selection_mirror(App *app, Flip flip);
