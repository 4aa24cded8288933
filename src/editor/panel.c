#include "editor/panel.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/widgets.h"
#include "editor/chrome.h"
#include "editor/editor.h"
#include "editor/layout.h"
#include "editor/typing.h"
#include "game/field.h"
#include "render/gl/draw.h"

// ---- Properties ----
//
// What the panel can set: the selected entity's text and fields, or else the map's name, chapter,
// size and tuning.

typedef struct Property {
    const Field *field; ///< Its name, help and bounds.
    double value;
    const char *text; ///< NULL for a number.
} Property;

enum {
    MAP_NAME,
    MAP_CHAPTER,
    MAP_RULES,
    MAP_WIDTH,
    MAP_HEIGHT,
    MAP_LEFT,
    MAP_TOP,
    MAP_PROPERTY_COUNT,
};

// clang-format off
static const Field MAP_FIELDS[MAP_PROPERTY_COUNT] = {
    [MAP_NAME] = {"name", .help = "Shown as the room begins"},
    WHOLE_SETTING(MAP_CHAPTER, "chapter", 1, 1, LEVEL_CHAPTERS, "Picks the look and the music"),
    WHOLE_SETTING(MAP_RULES, "rules", EDITION_NEWEST, 1, EDITION_NEWEST, "The edition of the rules that it is played by"),
    WHOLE_SETTING(MAP_WIDTH, "width", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its right"),
    WHOLE_SETTING(MAP_HEIGHT, "height", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its bottom"),
    WHOLE_SETTING(MAP_LEFT, "width, at left", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its left"),
    WHOLE_SETTING(MAP_TOP, "height, at top", 0, 1, TERRAIN_MAX_SIDE, "Grows or cuts the map at its top"),
};
// clang-format on

static const Field TEXT_FIELD = {"text", .help = "Its words. {jump} shows the key for jumping"};

/// The map's own properties are followed by those of its presentation, and then by its tuning.
static int first_tuning(void)
{
    return MAP_PROPERTY_COUNT + PRESENTATION_FIELD_COUNT;
}

static int property_count(const Editor *editor)
{
    const EntitySpec *spec = editor_selected(editor);
    return spec ? spec->type->has_text + spec->type->field_count
                : first_tuning() + TUNING_FIELD_COUNT;
}

static Property entity_property(const EntitySpec *spec, int index)
{
    const int field = index - spec->type->has_text;
    return field < 0 ? (Property){&TEXT_FIELD, .text = spec->text ? spec->text : ""}
                     : (Property){&spec->type->fields[field], .value = spec->settings[field]};
}

static Property property_get(const Editor *editor, int index)
{
    const Level *level = &editor->document->level;
    if (editor_selected(editor)) {
        return entity_property(editor_selected(editor), index);
    }
    if (index >= first_tuning()) {
        const Field *field = &TUNING_FIELDS[index - first_tuning()];
        const Tuning tuning = tuning_resolve(level_edition(level), &level->tuning);
        return (Property){field, .value = field_get(field, &tuning)};
    }
    if (index >= MAP_PROPERTY_COUNT) {
        const Field *field = &PRESENTATION_FIELDS[index - MAP_PROPERTY_COUNT];
        return (Property){field, .value = field_get(field, &level->presentation)};
    }
    const int values[MAP_PROPERTY_COUNT] = {
        [MAP_CHAPTER] = level->chapter, [MAP_WIDTH] = level->width,
        [MAP_HEIGHT] = level->height,   [MAP_LEFT] = level->width,
        [MAP_TOP] = level->height,      [MAP_RULES] = level_edition(level)->number,
    };
    const char *name = level->name ? level->name : "";
    return (Property){&MAP_FIELDS[index], values[index], index == MAP_NAME ? name : NULL};
}

/// Takes the nearest value that is allowed.
static void property_set_number(Editor *editor, int index, double value)
{
    const Property property = property_get(editor, index);
    const EntitySpec *spec = editor_selected(editor);
    value = real_clamp(value, property.field->min, property.field->max);
    const int growth = (int)round(value - property.value);
    if (spec) {
        edit_set_entity_field(editor->document, editor->tools.selected,
                              index - spec->type->has_text, value);
    } else if (index >= first_tuning()) {
        edit_set_tuning(editor->document, index - first_tuning(), value);
    } else if (index >= MAP_PROPERTY_COUNT) {
        edit_set_presentation(editor->document, index - MAP_PROPERTY_COUNT, value);
    } else if (index == MAP_CHAPTER) {
        edit_set_chapter(editor->document, (int)round(value));
    } else if (index == MAP_RULES) {
        edit_set_rules(editor->document, (int)round(value));
    } else if (growth != 0) {
        tools_select(editor, EDIT_NO_ENTITY); // A selected region might no longer be on the map.
        edit_resize(editor->document, (Margins){.left = index == MAP_LEFT ? growth : 0,
                                                .top = index == MAP_TOP ? growth : 0,
                                                .right = index == MAP_WIDTH ? growth : 0,
                                                .bottom = index == MAP_HEIGHT ? growth : 0});
    }
}

/// Sets the one text in the list. Returns false if it is too long or not UTF-8.
static bool property_set_text(Editor *editor, const char *text)
{
    return editor_selected(editor)
               ? edit_set_entity_text(editor->document, editor->tools.selected, text)
               : edit_set_name(editor->document, text);
}

/// One press moves an angle by 5°, a whole or wide-ranging number by 1, and others by less.
static double step_of(const Field *field)
{
    const double span = field->max - field->min;
    const bool is_angle = field->max == 180 || field->max == 360;
    if (field->is_whole || span > 20) {
        return is_angle ? 5 : 1;
    }
    return span > 1 ? 0.1 : 0.05;
}

/// Moves a number by `steps` of a size that suits its bounds.
static void property_step(Editor *editor, int index, int steps)
{
    const Property property = property_get(editor, index);
    if (property.text == NULL) {
        // Rounded, so that the file says 0.3 and not 0.30000000000000004.
        const double value = property.value + steps * step_of(property.field);
        property_set_number(editor, index, round(value * 1e6) / 1e6);
    }
}

// ---- Keys and clicks ----

static const double TEXT_INDENT = 1.5;

enum {
    LARGE_STEP = 10,
};

void panel_scroll(Editor *editor, int rows)
{
    const int last = int_max(0, property_count(editor) - PANEL_ROWS);
    editor->panel.first_shown = int_clamp(editor->panel.first_shown + rows, 0, last);
}

bool panel_has_caret(const Editor *editor)
{
    return editor->panel.is_typing || property_get(editor, editor->panel.row).text != NULL;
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

void panel_type_in_row(App *app, int row)
{
    Panel *panel = &app->editor->panel;
    panel->row = row;
    panel_enter(app);
    panel->is_typing = panel->was_clicked = true;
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
    const bool has_caret = panel_has_caret(editor);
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
    panel_type_in_row(app, index);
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

// ---- Drawing ----

static void write_in(Ui *ui, Box box, uint32_t ink, Align align, const char *text)
{
    const double width = box.max.x - box.min.x;
    const Vec2 at = vec2(box.min.x + ui_align_shift(align, width), box_centre(box).y);
    widget_label_within(ui, at, width, ink, align, text);
}

static void draw_row(const Editor *editor, Ui *ui, Box row, int index)
{
    const Panel *panel = &editor->panel;
    const Property property = property_get(editor, index);
    const bool has_focus = panel->has_focus && index == panel->row;
    const SettingBoxes boxes = layout_setting(row);
    const Box well = panel_well(editor, row, index);
    if (has_focus) {
        draw_rounded_box(ui->canvas, row, 0.12, widget_ink(INK_GOLD, 0.16));
    }
    write_in(ui, boxes.name, has_focus ? INK_GOLD : INK_PLAIN, ALIGN_LEFT, property.field->name);
    if (!property.text) {
        write_in(ui, boxes.less, INK_QUIET, ALIGN_CENTRE, "\xe2\x80\x93");
        write_in(ui, boxes.more, INK_QUIET, ALIGN_CENTRE, "+");
    }
    if (has_focus && panel_has_caret(editor)) {
        typing_draw(ui, &panel->field, well);
        return;
    }
    typing_draw_well(ui, well, false);
    if (property.text) {
        write_in(ui, box_grown(well, -0.15), INK_BRIGHT, ALIGN_LEFT, property.text);
    } else {
        write_in(ui, well, INK_BRIGHT, ALIGN_CENTRE, widget_format("%g", property.value).chars);
    }
}

/// Explains the property at `index`, or the whole panel if that is negative. A text that is being
/// typed shows here in full.
static void draw_help(const Editor *editor, Ui *ui, Box row, int index)
{
    const EntitySpec *spec = editor_selected(editor);
    const Panel *panel = &editor->panel;
    TextStyle style = widget_style(TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 1);
    style.max_width = row.max.x - row.min.x - 0.1;
    char help[sizeof panel->field.chars];
    if (index < 0) {
        snprintf(help, sizeof help, "%s",
                 spec ? spec->type->help : "Select an entity to set it up here");
    } else if (property_get(editor, index).text == NULL) {
        const Field *field = property_get(editor, index).field;
        snprintf(help, sizeof help, "%s (%g to %g)", field->help, field->min, field->max);
    } else if (panel->is_typing && panel->field.chars[0] != '\0') {
        snprintf(help, sizeof help, "%s", panel->field.chars);
        style.colour = colour_hex(INK_BRIGHT);
    } else {
        snprintf(help, sizeof help, "%s", property_get(editor, index).field->help);
    }
    ui_paragraph(ui, vec2(row.min.x + 0.1, row.max.y), style, help);
}

static ShortText heading(const Editor *editor)
{
    const EntitySpec *spec = editor_selected(editor);
    return spec ? widget_format("%s at %d, %d", spec->type->name, spec->cell.x, spec->cell.y)
                : widget_format("map");
}

void panel_draw(const Editor *editor, Ui *ui, Vec2 pointer)
{
    const Panel *panel = &editor->panel;
    const Box first = layout_of(ui->canvas->view.size).settings;
    const int shown = int_min(PANEL_ROWS, property_count(editor));
    ui_text(ui, vec2(first.min.x + 0.1, first.min.y - 0.5),
            widget_style(TEXT_BODY, INK_GOLD, ALIGN_LEFT, 1), heading(editor).chars);
    for (int i = 0; i < shown; i++) {
        draw_row(editor, ui, layout_row(first, i), panel->first_shown + i);
    }
    chrome_draw_scroll_bar(ui, first, panel->first_shown, PANEL_ROWS, property_count(editor));
    const int hovered = layout_row_at(first, shown, pointer);
    const int explained = hovered >= 0 ? panel->first_shown + hovered : -1;
    draw_help(editor, ui, layout_row(first, shown), panel->has_focus ? panel->row : explained);
}
