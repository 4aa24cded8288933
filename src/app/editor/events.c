#include "app/editor/events.h"

#include <SDL.h>

#include "app/editor/layout.h"
#include "app/editor/palette.h"
#include "app/editor/preview.h"
#include "app/editor/saving.h"
#include "app/editor/shortcuts.h"
#include "app/editor/state.h"

enum {
    LEAP_CELLS = 8,
    PAN_PIXELS = 80,
    ROWS_PER_NOTCH = 3,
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

/// Each press undoes one level: the stroke, the selection, and then the route.
static void escape(Editor *editor)
{
    if (editor->hand.is_down) {
        hand_cancel(editor);
    } else if (editor->hand.selected != EDIT_NO_ENTITY) {
        hand_select(editor, EDIT_NO_ENTITY);
    } else {
        search_stop(&editor->search);
        editor->search.route.points.count = 0;
    }
}

static void press_hand_key(Editor *editor, SDL_Keycode key)
{
    if (key == SDLK_ESCAPE) {
        escape(editor);
    } else if (erases(key) && editor->hand.selected != EDIT_NO_ENTITY && !editor->hand.is_down) {
        hand_delete_entity(editor, editor->hand.selected);
    } else if (erases(key) || uses_tool(key)) {
        hand_press(editor, erases(key));
    }
}

static void press_key(App *app, const SDL_KeyboardEvent *event)
{
    const SDL_Keysym key = event->keysym;
    const Shortcut *shortcut = shortcut_of_key(key);
    if (app->editor->panel.has_focus && panel_key(app, key)) {
        return;
    }
    if (shortcut) {
        if (!event->repeat || shortcut->flags & SHORTCUT_REPEATS) {
            shortcut_run(app, shortcut, key.mod & KMOD_SHIFT);
        }
    } else if (key.sym >= SDLK_RIGHT && key.sym <= SDLK_UP) {
        press_arrow(app->editor, key);
    } else if (!event->repeat && !app->editor->panel.has_focus) {
        press_hand_key(app->editor, key.sym);
    }
}

static Vec2 pointer_on_page(const Editor *editor)
{
    const View page = ui_view(editor->viewport.view.size);
    return view_from_pixels(&page, editor->pointer);
}

static Cell cell_at_pointer(const Editor *editor)
{
    const Vec2 point = view_from_pixels(&editor->viewport.view, editor->pointer);
    return (Cell){real_floor(point.x), real_floor(point.y)};
}

static void follow_pointer(App *app)
{
    Editor *editor = app->editor;
    const View view = editor->viewport.view;
    const Vec2 last = editor->pointer;
    editor->pointer = devices_pointer(app->devices, view.size);
    if (editor->is_panning) {
        viewport_pan(&editor->viewport,
                     vec2_scale(vec2_sub(last, editor->pointer), 1 / view.scale));
    } else if (editor->hand.is_down ||
               layout_holds(layout_of(view.size).map, pointer_on_page(editor))) {
        hand_move(editor, cell_at_pointer(editor));
    }
}

static void click_bars(App *app, const Layout *layout, Vec2 point)
{
    const int tool = layout_row_at(layout->tools, TOOL_COUNT, point);
    const int command = layout_row_at(layout->commands, SHORTCUT_BUTTONS, point);
    if (tool >= 0 || command >= 0) {
        shortcut_run(app, &SHORTCUTS[tool >= 0 ? tool : TOOL_COUNT + command],
                     SDL_GetModState() & KMOD_SHIFT);
    } else {
        palette_click(app->editor, point);
        panel_click(app, point);
    }
}

static void press_button(App *app, Uint8 button)
{
    Editor *editor = app->editor;
    if (editor->hand.is_down) {
        return;
    }
    panel_leave(app);
    follow_pointer(app);
    const Layout layout = layout_of(editor->viewport.view.size);
    const Vec2 point = pointer_on_page(editor);
    const bool is_left = button == SDL_BUTTON_LEFT;
    if (!layout_holds(layout.map, point)) {
        if (is_left) {
            click_bars(app, &layout, point);
        }
    } else if (button == SDL_BUTTON_MIDDLE || (is_left && SDL_GetModState() & KMOD_CTRL)) {
        editor->is_panning = true;
    } else if (!document_contains(editor->document, cell_at_pointer(editor)) &&
               editor->hand.tool != TOOL_RECTANGLE) { // A rectangle may begin outside.
        hand_select(editor, EDIT_NO_ENTITY);
    } else if (is_left || button == SDL_BUTTON_RIGHT) {
        hand_press(editor, !is_left);
    }
}

static void turn_wheel(Editor *editor, int notches)
{
    const Layout layout = layout_of(editor->viewport.view.size);
    if (layout_holds(layout.right, pointer_on_page(editor))) {
        panel_scroll(editor, -ROWS_PER_NOTCH * notches);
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
            hand_release(editor);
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
        hand_release(editor);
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
    if (app_top(app) != SCREEN_EDITOR ||
        (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_F11)) {
        return false;
    }
    if (event->type != SDL_MOUSEMOTION) {
        preview_update(app); // What it aims at may have changed earlier in this frame.
    }
    dispatch(app, event);
    return true;
}
