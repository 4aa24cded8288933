#include "app/ui/error_panel.h"

#include <string.h>

#include "app/ui/widgets.h"
#include "base/system.h"
#include "render/gl/draw.h"
#include "render/palette.h"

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
                     colour_faded(colour_hex(PALETTE_DANGER), 0.6 * opacity));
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

void error_panel_draw(Ui *ui, double top, const char *remark, const Report *report, int limit)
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
    ui_text(ui, vec2(-LEFT, top + 0.65), widget_style(TEXT_SMALL, INK_QUIET, ALIGN_RIGHT, 1),
            remark);
    draw_errors(ui, report, limit, list_top, 1);
}
