#include "app/editor/panel.h"

#include "app/editor/chrome.h"
#include "app/editor/layout.h"
#include "app/editor/property.h"
#include "app/editor/state.h"
#include "app/editor/typing.h"
#include "app/ui/widgets.h"
#include "render/gl/draw.h"

static void write_in(Ui *ui, Box box, uint32_t ink, Align align, const char *text)
{
    TextStyle style = widget_style(TEXT_SMALL, ink, align, 1);
    style.max_width = box.max.x - box.min.x;
    ui_text(ui, vec2(box.min.x + ui_align_shift(align, style.max_width), box_centre(box).y), style,
            text);
}

static void draw_row(const Editor *editor, Ui *ui, Box row, int index)
{
    const Panel *panel = &editor->panel;
    const Property property = property_get(editor, index);
    const bool has_focus = panel->has_focus && index == panel->row;
    const SettingBoxes boxes = layout_setting(row);
    const Box well = panel_well(editor, row, index);
    if (has_focus) {
        draw_rounded_box(ui->canvas, row, 0.12, colour_faded(colour_hex(INK_GOLD), 0.16));
    }
    write_in(ui, boxes.name, has_focus ? INK_GOLD : INK_PLAIN, ALIGN_LEFT, property.field->name);
    if (!property.text) {
        write_in(ui, boxes.less, INK_QUIET, ALIGN_CENTRE, "\xe2\x80\x93");
        write_in(ui, boxes.more, INK_QUIET, ALIGN_CENTRE, "+");
    }
    if (has_focus && (panel->is_typing || property.text)) {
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
    const int entity = editor->hand.selected;
    const Panel *panel = &editor->panel;
    TextStyle style = widget_style(TEXT_SMALL, INK_QUIET, ALIGN_LEFT, 1);
    style.max_width = row.max.x - row.min.x - 0.1;
    char help[sizeof panel->field.chars];
    if (index < 0) {
        snprintf(help, sizeof help, "%s",
                 entity != EDIT_NO_ENTITY
                     ? editor->document->level.entities.items[entity].type->help
                     : "Select an entity to set it up here");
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
    if (editor->hand.selected == EDIT_NO_ENTITY) {
        return widget_format("map");
    }
    const EntitySpec *spec = &editor->document->level.entities.items[editor->hand.selected];
    return widget_format("%s at %d, %d", spec->type->name, spec->cell.x, spec->cell.y);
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
