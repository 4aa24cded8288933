#include "app/editor/panel.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/editor/layout.h"
#include "app/editor/property.h"
#include "app/editor/state.h"

enum {
    LARGE_STEP = 10,
};

void panel_scroll(Editor *editor, int rows)
{
    const int last = int_max(0, property_count(editor) - PANEL_ROWS);
    editor->panel.first_shown = int_clamp(editor->panel.first_shown + rows, 0, last);
}

static void go_to_row(Editor *editor, int row)
{
    Panel *panel = &editor->panel;
    panel->row = int_clamp(row, 0, property_count(editor) - 1);
    panel->first_shown = int_clamp(panel->first_shown, panel->row - PANEL_ROWS + 1, panel->row);
}

void panel_enter(App *app)
{
    if (property_count(app->editor) > 0) {
        app->editor->panel.has_focus = true;
        go_to_row(app->editor, app->editor->panel.row);
        SDL_StartTextInput();
    }
}

/// A text is added to, and a number is typed afresh.
static void begin_typing(Editor *editor)
{
    Panel *panel = &editor->panel;
    const char *text = property_get(editor, panel->row).text;
    SDL_utf8strlcpy(panel->typed, text ? text : "", sizeof panel->typed);
    panel->is_typing = true;
}

static void take_number(App *app, const Field *field, const char *typed)
{
    char *end = NULL;
    const double value = strtod(typed, &end);
    if (end == typed || end[strspn(end, " ")] != '\0' || !isfinite(value)) {
        app_notify(app, "%s is not a number such as 2.5, so %s stays as it was",
                   text_quoted(typed).chars, field->name);
        return;
    }
    property_set_number(app->editor, app->editor->panel.row, value);
    if (property_get(app->editor, app->editor->panel.row).value != value) {
        app_notify(app, "%s takes a %snumber from %g to %g", field->name,
                   field->is_whole ? "whole " : "", field->min, field->max);
    }
}

static void end_typing(App *app)
{
    Panel *panel = &app->editor->panel;
    if (!panel->is_typing) {
        return;
    }
    panel->is_typing = false;
    const Property property = property_get(app->editor, panel->row);
    if (property.text && !property_set_text(app->editor, panel->typed)) {
        app_notify(app, "That text is not UTF-8, so it was not kept");
    } else if (!property.text && panel->typed[0] != '\0') {
        take_number(app, property.field, panel->typed);
    }
}

void panel_leave(App *app)
{
    end_typing(app);
    app->editor->panel.has_focus = app->editor->panel.was_clicked = false;
    SDL_StopTextInput();
}

void panel_type(App *app, const char *text)
{
    Panel *panel = &app->editor->panel;
    if (!panel->is_typing) { // As in a spreadsheet, typing straight away replaces what is there.
        panel->is_typing = true;
        panel->typed[0] = '\0';
    }
    const size_t length = strlen(panel->typed);
    if (length + strlen(text) < sizeof panel->typed) {
        memcpy(panel->typed + length, text, strlen(text) + 1);
    } else {
        app_notify(app, "A text holds %d bytes at most", ENTITY_MAX_TEXT);
    }
}

static void rub_out(Editor *editor, bool all)
{
    Panel *panel = &editor->panel;
    if (!panel->is_typing) {
        begin_typing(editor);
    }
    size_t length = all ? 0 : strlen(panel->typed);
    while (length > 0 && !text_starts_character(panel->typed[--length])) {
    }
    panel->typed[length] = '\0';
}

static void paste(App *app)
{
    char *text = SDL_GetClipboardText();
    text[strcspn(text, "\r\n")] = '\0';
    panel_type(app, text);
    SDL_free(text);
}

static void confirm(App *app)
{
    const Panel *panel = &app->editor->panel;
    if (!panel->is_typing) {
        begin_typing(app->editor);
    } else if (panel->was_clicked) {
        panel_leave(app);
    } else {
        end_typing(app);
    }
}

static void escape(App *app)
{
    Panel *panel = &app->editor->panel;
    const bool leaves = !panel->is_typing || panel->was_clicked;
    panel->is_typing = false;
    if (leaves) {
        panel_leave(app);
    }
}

bool panel_key(App *app, SDL_Keysym key)
{
    Editor *editor = app->editor;
    const int steps = key.mod & KMOD_SHIFT ? LARGE_STEP : 1;
    // AltGr, which types letters, is Ctrl and Alt on some systems.
    const bool is_command = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    if (key.sym == SDLK_UP || key.sym == SDLK_DOWN) {
        end_typing(app);
        go_to_row(editor, editor->panel.row + (key.sym == SDLK_UP ? -steps : steps));
    } else if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) {
        end_typing(app);
        property_step(editor, editor->panel.row, key.sym == SDLK_LEFT ? -steps : steps);
    } else if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) {
        confirm(app);
    } else if (key.sym == SDLK_ESCAPE) {
        escape(app);
    } else if (key.sym == SDLK_TAB) {
        panel_leave(app);
    } else if (key.sym == SDLK_BACKSPACE || key.sym == SDLK_DELETE) {
        rub_out(editor, is_command || key.sym == SDLK_DELETE);
    } else if (is_command && key.sym == SDLK_v) {
        paste(app);
    } else {
        return !is_command && (key.sym < SDLK_F1 || key.sym > SDLK_F12);
    }
    return true;
}

void panel_click(App *app, Vec2 point)
{
    Editor *editor = app->editor;
    Panel *panel = &editor->panel;
    const Box first = layout_of(editor->viewport.view.size).settings;
    const int shown = layout_row_at(first, int_min(PANEL_ROWS, property_count(editor)), point);
    if (shown < 0) {
        return;
    }
    panel->row = panel->first_shown + shown;
    const SettingBoxes boxes = layout_setting(layout_row(first, shown));
    const int way = layout_holds(boxes.more, point) - layout_holds(boxes.less, point);
    if (way != 0 && property_get(editor, panel->row).text == NULL) {
        property_step(editor, panel->row, SDL_GetModState() & KMOD_SHIFT ? LARGE_STEP * way : way);
    } else {
        panel_enter(app);
        begin_typing(editor);
        panel->was_clicked = true;
    }
}
