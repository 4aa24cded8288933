#include "app/editor/events.h"

#include <SDL.h>

#include "app/editor/layout.h"
#include "app/editor/palette.h"
#include "app/editor/preview.h"
#include "app/editor/saving.h"
#include "app/editor/shortcuts.h"
#include "app/editor/state.h"
#include "app/input/keymap.h"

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
        hand_move(editor, (Cell){editor->hand.cursor.x + step.x, editor->hand.cursor.y + step.y});
        viewport_reveal(&editor->viewport, editor->hand.cursor);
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

/// Whether the brush for an entity with a text has one in hand, whose words come next.
static bool holds_text(const Editor *editor)
{
    const Hand *hand = &editor->hand;
    return hand_is_dragging(hand, DRAG_ENTITY) && hand->tool == TOOL_PAINT &&
           editor->document->level.entities.items[hand->selected].type == hand->type &&
           hand->type->has_text;
}

static void press_hand(Editor *editor, bool erasing)
{
    hand_press(editor, erasing);
    if (holds_text(editor)) {
        SDL_StartTextInput(); // The first letter may come before the release.
    }
}

static void release_hand(App *app)
{
    const bool types = holds_text(app->editor);
    if (!hand_is_dragging(&app->editor->hand, DRAG_COPY)) {
        hand_release(app->editor);
    }
    if (types) {
        panel_type_text(app);
    }
}

/// Each press undoes one level: the stroke, the selection, and then the route.
static void escape(App *app)
{
    Editor *editor = app->editor;
    if (editor->hand.is_down) {
        hand_cancel(editor);
        panel_leave(app);
    } else if (hand_has_selection(&editor->hand)) {
        hand_select(editor, EDIT_NO_ENTITY);
    } else {
        search_stop(&editor->search);
        trail_destroy(&editor->search.route);
    }
}

static void press_hand_key(App *app, SDL_Keycode key)
{
    Editor *editor = app->editor;
    if (key == SDLK_ESCAPE) {
        escape(app);
    } else if (erases(key) && hand_has_selection(&editor->hand) && !editor->hand.is_down) {
        selection_delete(app);
    } else if (erases(key) || uses_tool(key)) {
        editor->hand.follows_pointer = false; // A key works where the cursor is.
        press_hand(editor, erases(key));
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
        release_hand(app); // The letter is the first of the text.
    }
    if (closes_menu || (editor->panel.has_focus && panel_key(app, key))) {
        return;
    }
    if (shortcut) {
        if (!event->repeat || shortcut->flags & SHORTCUT_REPEATS) {
            shortcut_run(app, shortcut, key.mod & KMOD_SHIFT);
        }
    } else if (is_arrow(key.sym)) {
        press_arrow(editor, key);
    } else if (!event->repeat && !editor->panel.has_focus) {
        press_hand_key(app, key.sym);
    }
}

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
    const bool is_held = editor->hand.is_down && !hand_is_dragging(&editor->hand, DRAG_COPY);
    if (editor->is_panning) {
        viewport_pan(&editor->viewport,
                     vec2_scale(vec2_sub(last, editor->pointer), 1 / view.scale));
    } else if (editor->menu != MENU_COUNT) {
        editor->menu =
            menu_at(&layout, point) != MENU_COUNT ? menu_at(&layout, point) : editor->menu;
    } else if (is_held || layout_holds(layout.map, point)) {
        hand_point(editor, view_from_pixels(&view, editor->pointer));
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
        hand_release(app->editor);
        panel_click(app, point);
        palette_click(app->editor, point);
    }
}

static void press_button(App *app, Uint8 button)
{
    Editor *editor = app->editor;
    if (editor->hand.is_down && !hand_is_dragging(&editor->hand, DRAG_COPY)) {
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
        press_hand(editor, !is_left);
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

static void dispatch(App *app, const SDL_Event *event)
{
    Editor *editor = app->editor;
    switch (event->type) {
    case SDL_KEYDOWN:
        press_key(app, &event->key);
        break;
    case SDL_KEYUP:
        if (uses_tool(event->key.keysym.sym) || erases(event->key.keysym.sym)) {
            release_hand(app);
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
        release_hand(app);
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
            saving_leave(app, ERRAND_QUIT);
        }
        return asks;
    }
    if (event->type == SDL_DROPFILE) {
        saving_open(app, event->drop.file);
        return true;
    }
    if (app_top(app) != SCREEN_EDITOR ||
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
