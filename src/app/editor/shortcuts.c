#include "app/editor/shortcuts.h"

#include "app/editor/palette.h"
#include "app/editor/saving.h"
#include "app/editor/state.h"
#include "app/editor/trial.h"
#include "editor/history.h"

static void choose_tool(Call call)
{
    hand_choose_tool(call.editor, (ToolId)call.argument);
}

static void play_test(Call call)
{
    const Editor *editor = call.editor;
    trial_begin_test(call.app, call.shift ? editor->document->start : editor->hand.cursor);
}

static void solve(Call call)
{
    const Editor *editor = call.editor;
    trial_toggle_search(call.app, call.shift ? editor->hand.cursor : editor->document->start);
}

static void watch_route(Call call)
{
    trial_watch_route(call.app);
}

static void choose_file(Call call)
{
    chooser_begin(call.app, (ChooserPurpose)call.argument);
}

static void save(Call call)
{
    saving_save(call.app);
}

static void leave(Call call)
{
    saving_leave(call.app, (Errand)call.argument);
}

/// Goes back through the history, or forward for an argument of 1 or with Shift.
static void travel(Call call)
{
    Document *document = call.editor->document;
    const int entities = document->level.entities.count;
    const bool redoes = call.argument > 0 || call.shift;
    if (!(redoes ? history_redo(document) : history_undo(document))) {
        app_notify(call.app, "Nothing to %s", redoes ? "redo" : "undo");
    }
    if (document->level.entities.count != entities || call.editor->hand.has_region) {
        hand_select(call.editor, EDIT_NO_ENTITY);
    }
}

static void cut(Call call)
{
    if (selection_copy(call.app)) {
        selection_delete(call.app);
    }
}

static void copy(Call call)
{
    selection_copy(call.app);
}

static void paste(Call call)
{
    selection_paste(call.app);
}

static void duplicate(Call call)
{
    selection_duplicate(call.app);
}

static void delete_selection(Call call)
{
    selection_delete(call.app);
}

static void select_all(Call call)
{
    selection_select_all(call.editor);
}

static void mirror(Call call)
{
    selection_mirror(call.app, (Flip)call.argument);
}

static void toggle_areas(Call call)
{
    call.editor->hides_areas = !call.editor->hides_areas;
}

static void show_all(Call call)
{
    Editor *editor = call.editor;
    viewport_show_all(&editor->viewport, editor->viewport.view.size, &editor->document->level,
                      editor->document->start);
}

static void step_palette(Call call)
{
    palette_step(call.editor, call.argument * (call.shift ? palette_columns() : 1));
}

static void zoom(Call call)
{
    viewport_zoom(&call.editor->viewport, call.argument, cell_centre(call.editor->hand.cursor));
}

static void enter_panel(Call call)
{
    const int entity = hand_entity(call.editor);
    if (entity != EDIT_NO_ENTITY) {
        hand_select(call.editor, entity);
    }
    panel_enter(call.app);
}

/// Selects the entity after the selected one, or with Shift the one before.
static void next_entity(Call call)
{
    Editor *editor = call.editor;
    const int count = editor->document->level.entities.count;
    const int selected = editor->hand.selected;
    if (count > 0) {
        const int entity = (call.shift ? int_max(selected, 0) + count - 1 : selected + 1) % count;
        hand_select(editor, entity);
        hand_move(editor, editor->document->level.entities.items[entity].cell);
        viewport_reveal(&editor->viewport, editor->hand.cursor);
    }
}

// The flags, short enough for a row to fit in a line.
enum {
    CTRL = SHORTCUT_CTRL,
    SHIFT = SHORTCUT_SHIFT,
    REPEATS = SHORTCUT_REPEATS,
    KEEPS_COPY = SHORTCUT_KEEPS_COPY,
    TOOLS = SHORTCUT_IN_TOOLS,
    COMMANDS = SHORTCUT_IN_COMMANDS,
    FILES = SHORTCUT_IN_FILE,
    EDIT = SHORTCUT_IN_EDIT,
};

/// Each list shows its commands in this order.
static const Shortcut SHORTCUTS[] = {
    {SDLK_b, TOOLS, "B", "Paint", choose_tool, TOOL_PAINT},
    {SDLK_e, TOOLS, "E", "Erase", choose_tool, TOOL_ERASE},
    {SDLK_r, TOOLS, "R", "Rectangle", choose_tool, TOOL_RECTANGLE},
    {SDLK_f, TOOLS, "F", "Fill", choose_tool, TOOL_FILL},
    {SDLK_s, TOOLS, "S", "Slope", choose_tool, TOOL_SLOPE},
    {SDLK_i, TOOLS, "I", "Pick", choose_tool, TOOL_PICK},
    {SDLK_v, TOOLS, "V", "Select, move", choose_tool, TOOL_SELECT},

    {SDLK_F5, COMMANDS, "F5", "Play from here", play_test, 0},
    {SDLK_F6, COMMANDS, "F6", "Find a route", solve, 0},
    {SDLK_F7, COMMANDS, "F7", "Watch route", watch_route, 0},

    {SDLK_n, CTRL | FILES, "Ctrl+N", "New room", leave, ERRAND_NEW_ROOM},
    {SDLK_o, CTRL | FILES, "Ctrl+O", "Open", choose_file, CHOOSER_OPEN_FILE},
    {SDLK_s, CTRL | FILES | COMMANDS, "Ctrl+S", "Save", save, 0},
    {SDLK_s, CTRL | SHIFT | FILES, "Ctrl+Shift+S", "Save as", choose_file, CHOOSER_SAVE_AS},
    {SDLK_PAGEUP, FILES, "Page Up", "Previous room", leave, ERRAND_PREVIOUS_ROOM},
    {SDLK_PAGEDOWN, FILES, "Page Down", "Next room", leave, ERRAND_NEXT_ROOM},

    {SDLK_z, CTRL | REPEATS | EDIT | COMMANDS, "Ctrl+Z", "Undo", travel, -1},
    {SDLK_y, CTRL | REPEATS | EDIT | COMMANDS, "Ctrl+Y", "Redo", travel, 1},
    {SDLK_x, CTRL | EDIT, "Ctrl+X", "Cut", cut, 0},
    {SDLK_c, CTRL | EDIT, "Ctrl+C", "Copy", copy, 0},
    {SDLK_v, CTRL | EDIT, "Ctrl+V", "Paste", paste, 0},
    {SDLK_d, CTRL | EDIT, "Ctrl+D", "Duplicate", duplicate, 0},
    {SDLK_UNKNOWN, EDIT, "Delete", "Delete", delete_selection, 0}, // The hand has this key.
    {SDLK_m, KEEPS_COPY | EDIT, "M", "Mirror left to right", mirror, FLIP_LEFT_RIGHT},
    {SDLK_m, SHIFT | KEEPS_COPY | EDIT, "Shift+M", "Turn upside down", mirror, FLIP_UPSIDE_DOWN},
    {SDLK_a, CTRL | EDIT, "Ctrl+A", "Select all", select_all, 0},

    {SDLK_F1, KEEPS_COPY | COMMANDS, "F1", "Areas, edges", toggle_areas, 0},
    {SDLK_HOME, KEEPS_COPY | COMMANDS, "Home", "Whole map", show_all, 0},
    {SDLK_F2, FILES | COMMANDS, "F2", "Back to game", leave, ERRAND_BACK},
    {SDLK_q, CTRL | FILES, "Ctrl+Q", "Quit", leave, ERRAND_QUIT},

    {SDLK_q, REPEATS, .run = step_palette, .argument = -1},
    {SDLK_w, REPEATS, .run = step_palette, .argument = 1},
    {SDLK_MINUS, REPEATS | KEEPS_COPY, .run = zoom, .argument = -1},
    {SDLK_KP_MINUS, REPEATS | KEEPS_COPY, .run = zoom, .argument = -1},
    {SDLK_PLUS, REPEATS | KEEPS_COPY, .run = zoom, .argument = 1},
    {SDLK_EQUALS, REPEATS | KEEPS_COPY, .run = zoom, .argument = 1},
    {SDLK_KP_PLUS, REPEATS | KEEPS_COPY, .run = zoom, .argument = 1},
    {SDLK_n, REPEATS, .run = next_entity},
    {SDLK_TAB, 0, .run = enter_panel},
};

const Shortcut *shortcut_in_list(unsigned list, int index)
{
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (SHORTCUTS[i].flags & list && index-- == 0) {
            return &SHORTCUTS[i];
        }
    }
    return NULL;
}

const Shortcut *shortcut_at(unsigned list, Box first, Vec2 point)
{
    return shortcut_in_list(list, layout_row_at(first, COUNT_OF(SHORTCUTS), point));
}

const Shortcut *shortcut_of_key(SDL_Keysym key)
{
    const bool has_ctrl = key.mod & (KMOD_CTRL | KMOD_GUI);
    // Backwards, since a row that needs Shift follows the one that has its key alone.
    for (int i = COUNT_OF(SHORTCUTS) - 1; i >= 0 && key.sym != SDLK_UNKNOWN; i--) {
        const unsigned flags = SHORTCUTS[i].flags;
        if (SHORTCUTS[i].key == key.sym && (bool)(flags & CTRL) == has_ctrl &&
            (!(flags & SHIFT) || key.mod & KMOD_SHIFT)) {
            return &SHORTCUTS[i];
        }
    }
    return NULL;
}

void shortcut_run(App *app, const Shortcut *shortcut, bool shift)
{
    if (!(shortcut->flags & KEEPS_COPY && hand_is_dragging(&app->editor->hand, DRAG_COPY))) {
        editor_settle(app);
    }
    shortcut->run((Call){app, app->editor, shortcut->argument, shift});
}
