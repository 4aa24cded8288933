#include "app/widgets.h"

#include <string.h>

#include "base/system.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/ui/icons.h"

// ---- Text and plates ----

ShortText widget_format(const char *format, ...)
{
    ShortText text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text.chars, sizeof text.chars, format, arguments);
    va_end(arguments);
    return text;
}

ShortText widget_time_text(int ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    const int hundredths =
        (100 * (ticks % TICKS_PER_SECOND) + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    return widget_format("%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
}

void widget_label(Ui *ui, Vec2 at, uint32_t ink, Align align, const char *text)
{
    ui_text(ui, at, widget_style(TEXT_SMALL, ink, align, 1), text);
}

void widget_label_within(Ui *ui, Vec2 at, double width, uint32_t ink, Align align, const char *text)
{
    ui_text(ui, at, (TextStyle){TEXT_SMALL, widget_ink(ink, 1), align, width}, text);
}

static void fill_fading_sideways(Ui *ui, Box box, Colour colour)
{
    const double ramp = 0.32 * (box.max.x - box.min.x);
    const Box core = {{box.min.x + ramp, box.min.y}, {box.max.x - ramp, box.max.y}};
    ui_fill(ui, (Box){box.min, {core.min.x, box.max.y}}, (Colour){0}, colour);
    ui_fill(ui, core, colour, colour);
    ui_fill(ui, (Box){{core.max.x, box.min.y}, box.max}, colour, (Colour){0});
}

void widget_band(Ui *ui, Box box, double opacity)
{
    fill_fading_sideways(ui, box, widget_ink(INK_SHADOW, 0.78 * opacity));
}

void widget_rule(Ui *ui, Vec2 centre, double half_width, double opacity)
{
    const double pixel = 1 / ui->canvas->view.scale;
    const Vec2 half = vec2(half_width, pixel * real_max(round(0.03 / pixel), 1) / 2);
    fill_fading_sideways(ui, box_around(vec2(centre.x, centre.y + pixel / 7), half),
                         widget_ink(INK_GOLD, 0.75 * opacity));
}

void widget_page(Ui *ui, const char *heading, double y)
{
    ui_fill(ui, ui_bounds(ui), widget_ink(INK_SHADOW, 0.84), widget_ink(INK_SHADOW, 0.84));
    TextStyle style = widget_style(TEXT_TITLE, INK_BRIGHT, ALIGN_CENTRE, 1);
    style.max_width = 15;
    ui_text(ui, vec2(0, y), style, heading);
    widget_rule(ui, vec2(0, y + 0.9), 7, 1);
}

void widget_plate(Ui *ui, Box box, bool has_focus)
{
    const double radius = 0.2;
    const double rim = has_focus ? 0.06 : 0.03;
    draw_rounded_box(ui->canvas, box_grown(box, rim), radius + rim,
                     has_focus ? widget_ink(INK_GOLD, 1) : widget_ink(INK_QUIET, 0.25));
    draw_rounded_box(
        ui->canvas, box, radius,
        colour_mix(widget_ink(INK_PLATE, 1), widget_ink(INK_GOLD, 1), has_focus ? 0.1 : 0));
}

/// Every digit gets the room of a zero, or a running timer would tremble. In those units:
static const double SEPARATOR_DIGITS = 0.45;
static const double ASSIST_MARK_DIGITS = 1.6;

double widget_time_width(const Ui *ui, TextSize size, int ticks, bool assisted)
{
    const double digits = (double)strlen(widget_time_text(ticks).chars) - 2;
    return ui_text_width(ui, size, "0") *
           (digits + 2 * SEPARATOR_DIGITS + (assisted ? ASSIST_MARK_DIGITS : 0));
}

void widget_time(Ui *ui, Vec2 at, TextStyle style, int ticks, bool assisted)
{
    const ShortText time = widget_time_text(ticks);
    const double digit = ui_text_width(ui, style.size, "0");
    const double width = widget_time_width(ui, style.size, ticks, assisted);
    double x = at.x - ui_align_shift(style.align, width);
    style.align = ALIGN_CENTRE;
    for (const char *c = time.chars; *c; c++) {
        const double room = *c == ':' || *c == '.' ? SEPARATOR_DIGITS * digit : digit;
        ui_text(ui, vec2(x + room / 2, at.y), style, (const char[]){*c, '\0'});
        x += room;
    }
    if (assisted) {
        icon_draw_assist(ui->canvas, vec2(x + digit, at.y), 1.25 * digit, style.colour.a);
    }
}

void widget_ember(Ui *ui, Vec2 centre, double size, bool is_held, bool was_taken)
{
    icon_draw_ember(ui->canvas, centre, size, is_held, 1);
    if (was_taken && !is_held) {
        icon_draw_ember(ui->canvas, centre, size, true, 0.04);
    }
}

// ---- Menus ----

static void draw_button(Ui *ui, const MenuItem *item, bool has_focus)
{
    const Vec2 centre = box_centre(item->box);
    const double half_width = item->box.max.x - centre.x;
    if (has_focus) {
        const double reach = ui_text_width(ui, TEXT_BODY, item->label) / 2 + 0.55;
        widget_band(ui, item->box, 0.7);
        fill_fading_sideways(ui, item->box, widget_ink(INK_GOLD, 0.16));
        for (int side = -1; side <= 1; side += 2) {
            const Polygon stud = {vec2(centre.x + side * reach, centre.y), 0.12, 4, 0};
            widget_rule(ui, vec2(centre.x, side < 0 ? item->box.min.y : item->box.max.y),
                        half_width, 0.8);
            draw_polygon(ui->canvas, stud, widget_ink(INK_GOLD, 1));
        }
    }
    ui_text(ui, centre, widget_style(TEXT_BODY, has_focus ? INK_GOLD : INK_PLAIN, ALIGN_CENTRE, 1),
            item->label);
}

static void draw_switch(Ui *ui, const MenuItem *item)
{
    const Vec2 centre = vec2_add(menu_slider_track(item).to, vec2(-0.4, 0));
    draw_rounded_box(ui->canvas, box_around(centre, vec2(0.52, 0.26)), 0.26,
                     item->value ? widget_ink(INK_GOLD, 1) : widget_ink(INK_QUIET, 0.35));
    draw_disc(ui->canvas, vec2(centre.x + (item->value ? 0.26 : -0.26), centre.y), 0.19,
              widget_ink(item->value ? INK_PLATE : INK_QUIET, 1));
}

static void draw_slider(Ui *ui, const MenuItem *item)
{
    const Segment track = menu_slider_track(item);
    const double share = (item->value - item->least) / (100.0 - item->least);
    const Vec2 knob = vec2_lerp(track.from, track.to, share);
    draw_line(ui->canvas, track, 0.13, widget_ink(INK_QUIET, 0.35));
    draw_line(ui->canvas, (Segment){track.from, knob}, 0.13, widget_ink(INK_GOLD, 1));
    draw_disc(ui->canvas, knob, 0.21, widget_ink(INK_BRIGHT, 1));
}

static void draw_setting(Ui *ui, const MenuItem *item, bool has_focus)
{
    const double y = box_centre(item->box).y;
    const uint32_t colour = has_focus ? INK_GOLD : INK_PLAIN;
    ShortText value = widget_format("%s", item->value ? "On" : "Off");
    widget_plate(ui, item->box, has_focus);
    if (item->kind == ITEM_SLIDER) {
        draw_slider(ui, item);
        value = widget_format("%d%%", item->value);
    } else {
        draw_switch(ui, item);
    }
    ui_text(ui, vec2(item->box.min.x + 0.45, y), widget_style(TEXT_BODY, colour, ALIGN_LEFT, 1),
            item->label);
    ui_text(ui, vec2(item->box.max.x - 0.45, y), widget_style(TEXT_BODY, colour, ALIGN_RIGHT, 1),
            value.chars);
}

void widget_menu(Ui *ui, const Menu *menu)
{
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->kind == ITEM_BUTTON) {
            draw_button(ui, item, i == menu->focus);
        } else if (item->kind != ITEM_CELL) {
            draw_setting(ui, item, i == menu->focus);
        }
    }
}

// ---- Prompts and notices ----

double widget_prompt(Ui *ui, const Devices *devices, Prompt prompt, Vec2 left, double opacity)
{
    // Escape goes back too, and is the key that players try first.
    const bool escapes =
        prompt.action == ACTION_BACK && devices_used_last(devices) == DEVICE_KEYBOARD;
    const ShortText key = devices_action_name(devices, escapes ? ACTION_PAUSE : prompt.action);
    const double half_cap = ui_text_width(ui, TEXT_SMALL, key.chars) / 2 + 0.22;
    const Vec2 centre = vec2(left.x + half_cap, left.y);
    draw_rounded_box(ui->canvas, box_around(centre, vec2(half_cap, 0.31)), 0.14,
                     widget_ink(INK_QUIET, 0.28 * opacity));
    ui_text(ui, centre, widget_style(TEXT_SMALL, INK_BRIGHT, ALIGN_CENTRE, opacity), key.chars);
    ui_text(ui, vec2(centre.x + half_cap + 0.22, left.y),
            widget_style(TEXT_SMALL, INK_QUIET, ALIGN_LEFT, opacity), prompt.words);
    return 2 * half_cap + 0.22 + ui_text_width(ui, TEXT_SMALL, prompt.words);
}

void widget_prompts(Ui *ui, const Devices *devices, const Prompt *prompts)
{
    const double gap = 0.9;
    Vec2 left = vec2(gap / 2, widget_prompts_y(ui));
    for (const Prompt *prompt = prompts; prompt->action != ACTION_NONE; prompt++) {
        left.x -= (widget_prompt(ui, devices, *prompt, left, 0) + gap) / 2;
    }
    for (const Prompt *prompt = prompts; prompt->action != ACTION_NONE; prompt++) {
        left.x += widget_prompt(ui, devices, *prompt, left, 1) + gap;
    }
}

void widget_usual_prompts(Ui *ui, const Devices *devices)
{
    widget_prompts(ui, devices,
                   (const Prompt[]){{ACTION_CONFIRM, "Select"}, {ACTION_BACK, "Back"}, {0}});
}

void widget_notice(Ui *ui, const char *text, double seconds_left, Segment shelf)
{
    const double opacity = real_min(2 * seconds_left, 1);
    if (opacity <= 0) {
        return;
    }
    TextStyle style = {TEXT_SMALL, .align = ALIGN_CENTRE,
                       .max_width = shelf.to.x - shelf.from.x - 1.4};
    const double height = ui_paragraph(ui, vec2(0, 0), style, text);
    const double width = real_min(ui_text_width(ui, TEXT_SMALL, text), style.max_width);
    const Vec2 half = vec2(width / 2 + 0.5, height / 2 + 0.3);
    const double x = (shelf.from.x + shelf.to.x) / 2;
    const Box box = box_around(vec2(x, shelf.from.y - half.y), half);
    draw_rounded_box(ui->canvas, box_grown(box, 0.04), 0.24, widget_ink(INK_GOLD, opacity));
    draw_rounded_box(ui->canvas, box, 0.2, widget_ink(INK_PLATE, opacity));
    style.colour = widget_ink(INK_BRIGHT, opacity);
    ui_paragraph(ui, vec2(x, box.min.y + 0.6), style, text);
}

// ---- The panel of errors ----

enum {
    EXCERPT_CELLS = 68,
    CELLS_BEFORE_CARET = 52,
};

static const double LEFT = -11.2;
static const double CELL_WIDTH = 0.33;
static const double LINE_HEIGHT = 0.66;

/// Gives every character a cell of its own, so that glyphs can be counted as in a text editor.
static void draw_excerpt(Ui *ui, const Place *place, double y, double opacity)
{
    const int first = int_max(place->caret - CELLS_BEFORE_CARET, 0);
    const Vec2 caret = vec2(LEFT + (place->caret - first + 0.5) * CELL_WIDTH, y);
    draw_rounded_box(ui->canvas, box_around(caret, vec2(0.6 * CELL_WIDTH, 0.3)), 0.06,
                     widget_ink(PALETTE_DANGER, 0.6 * opacity));
    const char *at = place->excerpt;
    for (int i = 0; *at != '\0' && i < first + EXCERPT_CELLS; i++) {
        char character[5] = {0};
        const size_t size = (size_t)int_max(text_character_size(at), 1);
        memcpy(character, at, size);
        at += size;
        if (i >= first) {
            ui_text(ui, vec2(LEFT + (i - first + 0.5) * CELL_WIDTH, y),
                    widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_CENTRE, opacity), character);
        }
    }
}

/// Returns the height that it takes.
static double draw_error(Ui *ui, const Problem *problem, double y, double opacity)
{
    const Place *place = &problem->place;
    const char *name = place->file != NULL ? system_file_name(place->file) : "";
    char where[256];
    snprintf(where, sizeof where, place->line > 0 ? "%.200s:%d:%d" : "%.200s", name, place->line,
             place->column);
    const double indent = real_min(ui_text_width(ui, TEXT_SMALL, where), 8) + 0.4;
    TextStyle style = widget_style(TEXT_SMALL, INK_GOLD, ALIGN_LEFT, opacity);
    style.max_width = indent;
    ui_text(ui, vec2(LEFT, y), style, where);
    style = widget_style(TEXT_SMALL, INK_BRIGHT, ALIGN_LEFT, opacity);
    style.max_width = -2 * LEFT - indent;
    double height = ui_paragraph(ui, vec2(LEFT + indent, y), style, problem->message);
    if (place->excerpt[0] != '\0') {
        draw_excerpt(ui, place, y + height + 0.08, opacity);
        height += LINE_HEIGHT;
    }
    return height + 0.25;
}

/// Returns where they end. With no opacity it only measures.
static double draw_errors(Ui *ui, const Report *report, int limit, double y, double opacity)
{
    for (int i = 0, shown = 0; i < report->problems.count && shown < limit; i++) {
        if (report->problems.items[i].severity == SEVERITY_ERROR) {
            y += draw_error(ui, &report->problems.items[i], y, opacity);
            shown++;
        }
    }
    return y;
}

void widget_errors(Ui *ui, double top, const char *remark, const Report *report, int limit)
{
    const double list_top = top + 1.55;
    const Box box = {{LEFT - 0.4, top},
                     {0.4 - LEFT, draw_errors(ui, report, limit, list_top, 0) - 0.2}};
    draw_rounded_box(ui->canvas, box_grown(box, 0.04), 0.24, colour_hex(PALETTE_DANGER));
    draw_rounded_box(ui->canvas, box, 0.2, colour_hex(INK_PLATE));
    const int count = report_error_count(report);
    const ShortText heading = widget_format("The map has %d error%s", count, count == 1 ? "" : "s");
    ui_text(ui, vec2(LEFT, top + 0.65), widget_style(TEXT_BODY, PALETTE_DANGER, ALIGN_LEFT, 1),
            heading.chars);
    widget_label(ui, vec2(-LEFT, top + 0.65), INK_QUIET, ALIGN_RIGHT, remark);
    draw_errors(ui, report, limit, list_top, 1);
}
