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
    if (document->level.entities.count != entities) {
        hand_select(call.editor, EDIT_NO_ENTITY);
    }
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

const Shortcut SHORTCUTS[] = {
    {SDLK_b, 0, "B", "Paint", choose_tool, TOOL_PAINT},
    {SDLK_e, 0, "E", "Erase", choose_tool, TOOL_ERASE},
    {SDLK_r, 0, "R", "Rectangle", choose_tool, TOOL_RECTANGLE},
    {SDLK_f, 0, "F", "Fill", choose_tool, TOOL_FILL},
    {SDLK_s, 0, "S", "Slope", choose_tool, TOOL_SLOPE},
    {SDLK_i, 0, "I", "Pick", choose_tool, TOOL_PICK},
    {SDLK_v, 0, "V", "Select, move", choose_tool, TOOL_SELECT},

    {SDLK_F5, 0, "F5", "Play from here", play_test, 0},
    {SDLK_F6, 0, "F6", "Find a route", solve, 0},
    {SDLK_s, SHORTCUT_CTRL, "Ctrl+S", "Save", save, 0},
    {SDLK_z, SHORTCUT_CTRL | SHORTCUT_REPEATS, "Ctrl+Z", "Undo", travel, -1},
    {SDLK_y, SHORTCUT_CTRL | SHORTCUT_REPEATS, "Ctrl+Y", "Redo", travel, 1},
    {SDLK_F1, 0, "F1", "Areas, edges", toggle_areas, 0},
    {SDLK_HOME, 0, "Home", "Whole map", show_all, 0},
    {SDLK_F2, 0, "F2", "Back to game", leave, ERRAND_GAME},
    {SDLK_q, SHORTCUT_CTRL, "Ctrl+Q", "Quit", leave, ERRAND_QUIT},

    {SDLK_q, SHORTCUT_REPEATS, .run = step_palette, .argument = -1},
    {SDLK_w, SHORTCUT_REPEATS, .run = step_palette, .argument = 1},
    {SDLK_MINUS, SHORTCUT_REPEATS, .run = zoom, .argument = -1},
    {SDLK_KP_MINUS, SHORTCUT_REPEATS, .run = zoom, .argument = -1},
    {SDLK_PLUS, SHORTCUT_REPEATS, .run = zoom, .argument = 1},
    {SDLK_EQUALS, SHORTCUT_REPEATS, .run = zoom, .argument = 1},
    {SDLK_KP_PLUS, SHORTCUT_REPEATS, .run = zoom, .argument = 1},
    {SDLK_n, SHORTCUT_REPEATS, .run = next_entity},
    {SDLK_TAB, 0, .run = enter_panel},
};

const Shortcut *shortcut_of_key(SDL_Keysym key)
{
    const bool has_ctrl = key.mod & (KMOD_CTRL | KMOD_GUI);
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (SHORTCUTS[i].key == key.sym && (bool)(SHORTCUTS[i].flags & SHORTCUT_CTRL) == has_ctrl) {
            return &SHORTCUTS[i];
        }
    }
    return NULL;
}

void shortcut_run(App *app, const Shortcut *shortcut, bool shift)
{
    editor_settle(app);
    shortcut->run((Call){app, app->editor, shortcut->argument, shift});
}
