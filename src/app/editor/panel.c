#include "app/editor/panel.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/editor/layout.h"
#include "app/editor/property.h"
#include "app/editor/state.h"
#include "app/editor/typing.h"

#define TEXT_INDENT 1.5

enum {
    LARGE_STEP = 10,
};

void panel_scroll(Editor *editor, int rows)
{
    const int last = int_max(0, property_count(editor) - PANEL_ROWS);
    editor->panel.first_shown = int_clamp(editor->panel.first_shown + rows, 0, last);
}

static bool is_on_text(const Editor *editor)
{
    return property_get(editor, editor->panel.row).text != NULL;
}

/// A number, or the words that a new hint comes with, is selected so that typing replaces it. Any
/// other text has the caret at its end.
static void fill_field(Editor *editor)
{
    Panel *panel = &editor->panel;
    const Property property = property_get(editor, panel->row);
    const ShortText number = text_of_number(property.value);
    panel->field = text_field_create(property.text ? property.text : number.chars, ENTITY_MAX_TEXT);
    panel->is_typing = false;
    if (!property.text || strcmp(property.text, EDIT_FIRST_TEXT) == 0) {
        text_field_select_all(&panel->field);
    }
}

static void go_to_row(Editor *editor, int row)
{
    Panel *panel = &editor->panel;
    panel->row = int_clamp(row, 0, property_count(editor) - 1);
    panel->first_shown = int_clamp(panel->first_shown, panel->row - PANEL_ROWS + 1, panel->row);
    fill_field(editor);
}

void panel_enter(App *app)
{
    if (property_count(app->editor) > 0) {
        app->editor->panel.has_focus = true;
        go_to_row(app->editor, app->editor->panel.row);
        SDL_StartTextInput();
    }
}

static void type_in_row(App *app, int row)
{
    Panel *panel = &app->editor->panel;
    panel->row = row;
    panel_enter(app);
    panel->is_typing = panel->was_clicked = true;
}

void panel_type_text(App *app)
{
    type_in_row(app, 0);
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
    const Property property = property_get(app->editor, panel->row);
    if (property.text && !property_set_text(app->editor, panel->field.chars)) {
        app_notify(app, "A text holds %d bytes at most, so this one was not kept", ENTITY_MAX_TEXT);
    } else if (!property.text && panel->field.chars[0] != '\0') {
        take_number(app, property.field, panel->field.chars);
    }
    fill_field(app->editor);
}

void panel_leave(App *app)
{
    end_typing(app);
    app->editor->panel.has_focus = app->editor->panel.was_clicked = false;
    SDL_StopTextInput();
}

void panel_type(App *app, const char *text)
{
    app->editor->panel.is_typing = true;
    typing_insert(app, &app->editor->panel.field, text);
}

static void confirm(App *app)
{
    Panel *panel = &app->editor->panel;
    if (!panel->is_typing) {
        panel->is_typing = true;
    } else if (panel->was_clicked) {
        panel_leave(app);
    } else {
        end_typing(app);
    }
}

static void escape(App *app)
{
    const Panel *panel = &app->editor->panel;
    const bool leaves = !panel->is_typing || panel->was_clicked;
    fill_field(app->editor);
    if (leaves) {
        panel_leave(app);
    }
}

bool panel_key(App *app, SDL_Keysym key)
{
    Editor *editor = app->editor;
    Panel *panel = &editor->panel;
    const int steps = key.mod & KMOD_SHIFT ? LARGE_STEP : 1;
    const bool has_caret = panel->is_typing || is_on_text(editor);
    if (key.sym == SDLK_UP || key.sym == SDLK_DOWN) {
        end_typing(app);
        go_to_row(editor, panel->row + (key.sym == SDLK_UP ? -steps : steps));
    } else if (!has_caret && (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT)) {
        property_step(editor, panel->row, key.sym == SDLK_LEFT ? -steps : steps);
        fill_field(editor);
    } else if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) {
        confirm(app);
    } else if (key.sym == SDLK_ESCAPE) {
        escape(app);
    } else if (key.sym == SDLK_TAB) {
        panel_leave(app);
    } else if (typing_key(app, &panel->field, key)) {
        panel->is_typing = true;
    } else { // A letter comes again as text, and must not run its shortcut meanwhile.
        return !typing_is_command(key) && (key.sym < SDLK_F1 || key.sym > SDLK_F12);
    }
    return true;
}

Box panel_well(const Editor *editor, Box row, int index)
{
    return property_get(editor, index).text ? (Box){{row.min.x + TEXT_INDENT, row.min.y}, row.max}
                                            : layout_setting(row).value;
}

void panel_click(App *app, Vec2 point)
{
    Editor *editor = app->editor;
    Panel *panel = &editor->panel;
    const Box first = layout_of(editor->viewport.view.size).settings;
    const int shown = layout_row_at(first, int_min(PANEL_ROWS, property_count(editor)), point);
    if (shown < 0) {
        panel_leave(app);
        return;
    }
    const int index = panel->first_shown + shown;
    const Box row = layout_row(first, shown);
    const Box well = panel_well(editor, row, index);
    if (panel->is_typing && index == panel->row && layout_holds(well, point)) {
        typing_click(app->ui, &panel->field, well, point);
        return;
    }
    panel_leave(app);
    const Property property = property_get(editor, index);
    const SettingBoxes boxes = layout_setting(row);
    const int way = layout_holds(boxes.more, point) - layout_holds(boxes.less, point);
    if (way != 0 && property.text == NULL) {
        property_step(editor, index, SDL_GetModState() & KMOD_SHIFT ? LARGE_STEP * way : way);
        return;
    }
    type_in_row(app, index);
    if (panel->field.anchor == panel->field.caret && layout_holds(well, point)) {
        typing_click(app->ui, &panel->field, well, point);
    }
}

void panel_update(App *app)
{
    Editor *editor = app->editor;
    if (editor->panel.has_focus) {
        const Box first = layout_of(editor->viewport.view.size).settings;
        typing_scroll(app->ui, &editor->panel.field, panel_well(editor, first, editor->panel.row));
    }
}
