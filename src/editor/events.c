#include "editor/events.h"

#include <SDL.h>

#include "app/input/keymap.h"
#include "editor/chrome.h"
#include "editor/editor.h"
#include "editor/model/commands.h"
#include "editor/playtest.h"

// ---- Shortcuts ----

static void choose_tool(ShortcutCall call)
{
    tools_choose_tool(call.editor, (ToolId)call.argument);
}

static void play_test(ShortcutCall call)
{
    const Editor *editor = call.editor;
    playtest_begin(call.app, call.shift ? editor->document->start : editor->tools.cursor, NULL);
}

static void solve(ShortcutCall call)
{
    const Editor *editor = call.editor;
    playtest_toggle_search(call.app, call.shift ? editor->tools.cursor : editor->document->start);
}

static void choose_file(ShortcutCall call)
{
    chooser_begin(call.app, (ChooserPurpose)call.argument);
}

static void leave(ShortcutCall call)
{
    saving_leave(call.app, (Destination)call.argument);
}

/// Goes back through the history, or forward for an argument of 1 or with Shift.
static void undo_or_redo(ShortcutCall call)
{
    Document *document = call.editor->document;
    const int entities = document->level.entities.count;
    const bool redoes = call.argument > 0 || call.shift;
    if (!(redoes ? history_redo(document) : history_undo(document))) {
        app_notify(call.app, "Nothing to %s", redoes ? "redo" : "undo");
    }
    if (document->level.entities.count != entities || call.editor->tools.has_region) {
        tools_select(call.editor, EDIT_NO_ENTITY);
    }
}

static void mirror(ShortcutCall call)
{
    selection_mirror(call.app, (Flip)call.argument);
}

static void toggle_areas(ShortcutCall call)
{
    call.editor->hides_areas = !call.editor->hides_areas;
}

static void show_all(ShortcutCall call)
{
    Editor *editor = call.editor;
    viewport_show_all(&editor->viewport, editor->viewport.view.size, &editor->document->level,
                      editor->document->start);
}

static void step_palette(ShortcutCall call)
{
    palette_step(call.editor, call.argument * (call.shift ? palette_columns() : 1));
}

static void zoom(ShortcutCall call)
{
    viewport_zoom(&call.editor->viewport, call.argument, cell_centre(call.editor->tools.cursor));
}

static void enter_panel(ShortcutCall call)
{
    const int entity = tools_entity(call.editor);
    if (entity != EDIT_NO_ENTITY) {
        tools_select(call.editor, entity);
    }
    panel_enter(call.app);
}

/// Selects the entity after the selected one, or with Shift the one before.
static void next_entity(ShortcutCall call)
{
    Editor *editor = call.editor;
    const int count = editor->document->level.entities.count;
    const int selected = editor->tools.selected;
    if (count > 0) {
        const int entity = (call.shift ? int_max(selected, 0) + count - 1 : selected + 1) % count;
        tools_select(editor, entity);
        tools_move(editor, editor->document->level.entities.items[entity].cell);
        viewport_reveal(&editor->viewport, editor->tools.cursor);
    }
}

/// The flags of a shortcut, with names short enough for a row to fit in a line.
enum {
    TOOLS = SHORTCUT_IN_TOOLS,
    COMMANDS = SHORTCUT_IN_COMMANDS,
    FILES = SHORTCUT_IN_FILE,
    EDIT = SHORTCUT_IN_EDIT,
    CTRL = 1 << 4,  ///< Or the Command key.
    SHIFT = 1 << 5, ///< Without this flag, the key works both with Shift and without.
    REPEATS = 1 << 6,
    KEEPS_COPY = 1 << 7, ///< A copy that is being placed is not put down first.
};

/// Each list shows its commands in this order.
static const Shortcut SHORTCUTS[] = {
    {SDLK_b, TOOLS, "B", "Paint", .run = choose_tool, TOOL_PAINT},
    {SDLK_e, TOOLS, "E", "Erase", .run = choose_tool, TOOL_ERASE},
    {SDLK_r, TOOLS, "R", "Rectangle", .run = choose_tool, TOOL_RECTANGLE},
    {SDLK_f, TOOLS, "F", "Fill", .run = choose_tool, TOOL_FILL},
    {SDLK_s, TOOLS, "S", "Slope", .run = choose_tool, TOOL_SLOPE},
    {SDLK_i, TOOLS, "I", "Pick", .run = choose_tool, TOOL_PICK},
    {SDLK_v, TOOLS, "V", "Select, move", .run = choose_tool, TOOL_SELECT},

    {SDLK_F5, COMMANDS, "F5", "Play from here", .run = play_test},
    {SDLK_F6, COMMANDS, "F6", "Find a route", .run = solve},
    {SDLK_F7, COMMANDS, "F7", "Watch route", .run_plain = playtest_watch_route},

    {SDLK_n, CTRL | FILES, "Ctrl+N", "New room", .run = leave, DESTINATION_NEW_ROOM},
    {SDLK_o, CTRL | FILES, "Ctrl+O", "Open", .run = choose_file, CHOOSER_OPEN_FILE},
    {SDLK_s, CTRL | FILES | COMMANDS, "Ctrl+S", "Save", .run_plain = saving_save},
    {SDLK_s, CTRL | SHIFT | FILES, "Ctrl+Shift+S", "Save as", .run = choose_file, CHOOSER_SAVE_AS},
    {SDLK_PAGEUP, FILES, "Page Up", "Previous room", .run = leave, DESTINATION_PREVIOUS_ROOM},
    {SDLK_PAGEDOWN, FILES, "Page Down", "Next room", .run = leave, DESTINATION_NEXT_ROOM},

    {SDLK_z, CTRL | REPEATS | EDIT | COMMANDS, "Ctrl+Z", "Undo", .run = undo_or_redo, -1},
    {SDLK_y, CTRL | REPEATS | EDIT | COMMANDS, "Ctrl+Y", "Redo", .run = undo_or_redo, 1},
    {SDLK_x, CTRL | EDIT, "Ctrl+X", "Cut", .run_plain = selection_cut},
    {SDLK_c, CTRL | EDIT, "Ctrl+C", "Copy", .run_plain = selection_copy},
    {SDLK_v, CTRL | EDIT, "Ctrl+V", "Paste", .run_plain = selection_paste},
    {SDLK_d, CTRL | EDIT, "Ctrl+D", "Duplicate", .run_plain = selection_duplicate},
    // The key Delete also erases, so press_tool_key handles it.
    {SDLK_UNKNOWN, EDIT, "Delete", "Delete", .run_plain = selection_delete},
    {SDLK_m, KEEPS_COPY | EDIT, "M", "Mirror left to right", .run = mirror, FLIP_LEFT_RIGHT},
    {SDLK_m, SHIFT | KEEPS_COPY | EDIT, "Shift+M", "Turn upside down", .run = mirror,
     FLIP_UPSIDE_DOWN},
    {SDLK_a, CTRL | EDIT, "Ctrl+A", "Select all", .run_plain = selection_select_all},

    {SDLK_F1, KEEPS_COPY | COMMANDS, "F1", "Areas, edges", .run = toggle_areas},
    {SDLK_HOME, KEEPS_COPY | COMMANDS, "Home", "Whole map", .run = show_all},
    {SDLK_F2, FILES | COMMANDS, "F2", "Back to game", .run = leave, DESTINATION_BACK},
    {SDLK_q, CTRL | FILES, "Ctrl+Q", "Quit", .run = leave, DESTINATION_QUIT},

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

/// The same for the row that holds `point`, if the list begins with the row `first`.
static const Shortcut *shortcut_at(unsigned list, Box first, Vec2 point)
{
    return shortcut_in_list(list, layout_row_at(first, COUNT_OF(SHORTCUTS), point));
}

/// Returns the command that `key` stands for, or NULL.
static const Shortcut *shortcut_of_key(SDL_Keysym key)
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

static void shortcut_run(App *app, const Shortcut *shortcut, bool shift)
{
    if (!(shortcut->flags & KEEPS_COPY && tools_is_dragging(&app->editor->tools, DRAG_COPY))) {
        editor_settle(app);
    }
    if (shortcut->run_plain) {
        shortcut->run_plain(app);
    } else {
        shortcut->run((ShortcutCall){app, app->editor, shortcut->argument, shift});
    }
}

// ---- Keys ----

enum {
    LEAP_CELLS = 8,
    PAN_PIXELS = 80,
};

static void press_arrow(Editor *editor, SDL_Keysym key)
{
    const int length = key.mod & KMOD_SHIFT ? LEAP_CELLS : 1;
    const Cell step = {length * ((key.sym == SDLK_RIGHT) - (key.sym == SDLK_LEFT)),
                       length * ((key.sym == SDLK_DOWN) - (key.sym == SDLK_UP))};
    if (key.mod & KMOD_CTRL) {
        viewport_pan(&editor->viewport,
                     vec2_scale(vec2(step.x, step.y), PAN_PIXELS / editor->viewport.view.scale));
    } else {
        tools_move(editor, cell_plus(editor->tools.cursor, step));
        viewport_reveal(&editor->viewport, editor->tools.cursor);
    }
}

static bool uses_tool(SDL_Keycode key)
{
    return key == SDLK_SPACE || key == SDLK_RETURN;
}

static bool erases(SDL_Keycode key)
{
    return key == SDLK_DELETE || key == SDLK_BACKSPACE;
}

/// Whether the brush is placing an entity that has a text, so that typing its words comes next.
static bool holds_text(const Editor *editor)
{
    const ToolState *tools = &editor->tools;
    return tools_is_dragging(tools, DRAG_ENTITY) && tools->tool == TOOL_PAINT &&
           editor_selected(editor)->type == tools->type && tools->type->has_text;
}

static void press_tool(Editor *editor, bool erasing)
{
    tools_press(editor, erasing);
    if (holds_text(editor)) {
        SDL_StartTextInput(); // The first letter may come before the release.
    }
}

static void release_tool(App *app)
{
    const bool types = holds_text(app->editor);
    if (!tools_is_dragging(&app->editor->tools, DRAG_COPY)) {
        tools_release(app->editor);
    }
    if (types) {
        panel_type_in_row(app, 0); // An entity's text is its first property.
    }
}

/// Each press of Esc drops one thing: first the stroke, then the selection, and then the route.
static void escape(App *app)
{
    Editor *editor = app->editor;
    if (editor->tools.is_down) {
        tools_cancel(editor);
        panel_leave(app);
    } else if (tools_has_selection(&editor->tools)) {
        tools_select(editor, EDIT_NO_ENTITY);
    } else {
        search_stop(&editor->search);
        traced_route_destroy(&editor->search.route);
    }
}

static void press_tool_key(App *app, SDL_Keycode key)
{
    Editor *editor = app->editor;
    if (key == SDLK_ESCAPE) {
        escape(app);
    } else if (erases(key) && tools_has_selection(&editor->tools) && !editor->tools.is_down) {
        selection_delete(app);
    } else if (erases(key) || uses_tool(key)) {
        editor->tools.follows_pointer = false; // A key works where the cursor is.
        press_tool(editor, erases(key));
    }
}

static bool is_arrow(SDL_Keycode key)
{
    return key >= SDLK_RIGHT && key <= SDLK_UP;
}

static void press_key(App *app, const SDL_KeyboardEvent *event)
{
    Editor *editor = app->editor;
    const SDL_Keysym key = event->keysym;
    const Shortcut *shortcut = shortcut_of_key(key);
    const bool closes_menu = editor->menu != MENU_COUNT && key.sym == SDLK_ESCAPE;
    if (shortcut || closes_menu) {
        editor->menu = MENU_COUNT;
    }
    const bool is_letter = key.sym > SDLK_SPACE && !(key.sym & SDLK_SCANCODE_MASK);
    if (is_letter && holds_text(editor)) {
        release_tool(app); // The letter is the first of the text.
    }
    if (closes_menu || (editor->panel.has_focus && panel_key(app, key))) {
        return;
    }
    if (shortcut) {
        if (!event->repeat || shortcut->flags & REPEATS) {
            shortcut_run(app, shortcut, key.mod & KMOD_SHIFT);
        }
    } else if (is_arrow(key.sym)) {
        press_arrow(editor, key);
    } else if (!event->repeat && !editor->panel.has_focus) {
        press_tool_key(app, key.sym);
    }
}

// ---- The mouse ----

static Vec2 pointer_on_page(const Editor *editor)
{
    const View page = ui_view(editor->viewport.view.size);
    return view_from_pixels(&page, editor->pointer);
}

static MenuId menu_at(const Layout *layout, Vec2 point)
{
    MenuId menu = MENU_FILE;
    while (menu < MENU_COUNT && !layout_holds(layout->menus[menu], point)) {
        menu++;
    }
    return menu;
}

static void follow_pointer(App *app)
{
    Editor *editor = app->editor;
    const View view = editor->viewport.view;
    const Layout layout = layout_of(view.size);
    const Vec2 last = editor->pointer;
    editor->pointer = devices_pointer(app->devices, view.size);
    const Vec2 point = pointer_on_page(editor);
    const bool is_held = editor->tools.is_down && !tools_is_dragging(&editor->tools, DRAG_COPY);
    if (editor->is_panning) {
        viewport_pan(&editor->viewport,
                     vec2_scale(vec2_sub(last, editor->pointer), 1 / view.scale));
    } else if (editor->menu != MENU_COUNT) {
        editor->menu =
            menu_at(&layout, point) != MENU_COUNT ? menu_at(&layout, point) : editor->menu;
    } else if (is_held || layout_holds(layout.map, point)) {
        tools_point(editor, view_from_pixels(&view, editor->pointer));
    }
}

static void click_shortcut(App *app, const Shortcut *shortcut)
{
    app->editor->menu = MENU_COUNT;
    if (shortcut != NULL) {
        shortcut_run(app, shortcut, SDL_GetModState() & KMOD_SHIFT);
    }
}

static void click_bars(App *app, const Layout *layout, Vec2 point)
{
    const Shortcut *tool = shortcut_at(SHORTCUT_IN_TOOLS, layout->tools, point);
    const Shortcut *command = shortcut_at(SHORTCUT_IN_COMMANDS, layout->commands, point);
    if (tool != NULL || command != NULL) {
        click_shortcut(app, tool != NULL ? tool : command);
    } else if (menu_at(layout, point) != MENU_COUNT) {
        panel_leave(app);
        app->editor->menu = menu_at(layout, point);
    } else {
        tools_release(app->editor);
        panel_click(app, point);
        palette_click(app->editor, point);
    }
}

static void press_button(App *app, Uint8 button)
{
    Editor *editor = app->editor;
    if (editor->tools.is_down && !tools_is_dragging(&editor->tools, DRAG_COPY)) {
        return;
    }
    follow_pointer(app);
    const Layout layout = layout_of(editor->viewport.view.size);
    const Vec2 point = pointer_on_page(editor);
    const bool is_left = button == SDL_BUTTON_LEFT;
    if (editor->menu != MENU_COUNT) { // A click anywhere else only closes it.
        const Box first = layout.menu_items[editor->menu];
        click_shortcut(app, shortcut_at(shortcut_list_of_menu(editor->menu), first, point));
    } else if (!layout_holds(layout.map, point)) {
        if (is_left) {
            click_bars(app, &layout, point);
        }
    } else if (button == SDL_BUTTON_MIDDLE || (is_left && SDL_GetModState() & KMOD_CTRL)) {
        editor->is_panning = true;
    } else if (is_left || button == SDL_BUTTON_RIGHT) {
        panel_leave(app);
        preview_update(app); // What was typed may have resized the map under the cursor.
        press_tool(editor, !is_left);
    }
}

static void turn_wheel(Editor *editor, int notches)
{
    const Layout layout = layout_of(editor->viewport.view.size);
    if (layout_holds(layout.right, pointer_on_page(editor))) {
        panel_scroll(editor, -LAYOUT_ROWS_PER_NOTCH * notches);
    } else if (layout_holds(layout.map, pointer_on_page(editor))) {
        viewport_zoom(&editor->viewport, notches,
                      view_from_pixels(&editor->viewport.view, editor->pointer));
    }
}

// ---- Events ----

static void dispatch(App *app, const SDL_Event *event)
{
    Editor *editor = app->editor;
    switch (event->type) {
    case SDL_KEYDOWN:
        press_key(app, &event->key);
        break;
    case SDL_KEYUP:
        if (uses_tool(event->key.keysym.sym) || erases(event->key.keysym.sym)) {
            release_tool(app);
        }
        break;
    case SDL_TEXTINPUT:
        if (editor->panel.has_focus) {
            panel_type(app, event->text.text);
        }
        break;
    case SDL_MOUSEMOTION:
        // A window that opens under a resting pointer is told of it as a move of no length.
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            follow_pointer(app);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
        press_button(app, event->button.button);
        break;
    case SDL_MOUSEBUTTONUP:
        release_tool(app);
        editor->is_panning = false;
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(editor, int_clamp(event->wheel.y, -1, 1));
        break;
    default:
        break;
    }
}

bool events_handle(App *app, const SDL_Event *event)
{
    Editor *editor = app->editor;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE) {
        editor->window_closes = true;
    }
    if (event->type == SDL_QUIT) {
        // A signal cannot wait for an answer: it goes through, and editor_close keeps the work.
        const bool asks = editor->window_closes;
        editor->window_closes = false;
        if (asks) {
            saving_leave(app, DESTINATION_QUIT);
        }
        return asks;
    }
    if (event->type == SDL_DROPFILE) {
        saving_open(app, event->drop.file);
        return true;
    }
    if (app_top(app) != &EDITOR_SCREEN ||
        (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_F11)) {
        return false;
    }
    // Typed text comes in events of its own, so this changes only what counts as a shortcut.
    SDL_Event latin = *event;
    if (event->type == SDL_KEYDOWN) {
        latin.key.keysym.sym = keymap_latin_key(SDL_GetKeyFromScancode, event->key.keysym);
    }
    if (editor->chooser.purpose != CHOOSER_CLOSED) {
        editor->pointer = devices_pointer(app->devices, editor->viewport.view.size);
        chooser_handle(app, &latin, pointer_on_page(editor));
        return true;
    }
    if (event->type != SDL_MOUSEMOTION) {
        preview_update(app); // What it aims at may have changed earlier in this frame.
    }
    dispatch(app, &latin);
    return true;
}
