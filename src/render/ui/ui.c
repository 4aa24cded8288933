#include "render/ui/ui.h"

#include <stdlib.h>
#include <string.h>

#define ELLIPSIS "\xe2\x80\xa6"

/// Menus are read from farther off than the hints in the world, whose sizes the lettering has.
#define TEXT_ENLARGEMENT 1.2

typedef struct Line {
    char bytes[256];
} Line;

Ui *ui_create(Canvas *canvas, const char *data_folder)
{
    Ui *ui = memory_alloc(1, sizeof *ui);
    // Menus are laid out for the game's own font.
    *ui = (Ui){canvas, lettering_create(data_folder, false)};
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (ui != NULL) {
        lettering_destroy(&ui->lettering, ui->canvas->gl);
        free(ui);
    }
}

View ui_view(Size size)
{
    const double scale = real_min(size.width / UI_PAGE_WIDTH, size.height / UI_PAGE_HEIGHT);
    return (View){vec2_scale(vec2(size.width, size.height), -0.5 / scale), scale, size};
}

bool ui_begin(Ui *ui, Size size, Report *report)
{
    ui->canvas->view = ui_view(size);
    const int text_scale = real_ceil(TEXT_ENLARGEMENT * ui->canvas->view.scale);
    return lettering_fit_scale(&ui->lettering, ui->canvas->gl, text_scale, report);
}

void ui_end(Ui *ui)
{
    canvas_flush(ui->canvas);
}

Box ui_bounds(const Ui *ui)
{
    return view_box(&ui->canvas->view);
}

double ui_text_width(const Ui *ui, TextSize size, const char *utf8)
{
    return lettering_measure(&ui->lettering, size, utf8).x / ui->canvas->view.scale;
}

static size_t bytes_that_fit(const Ui *ui, TextSize size, const char *utf8, double width)
{
    return lettering_fit(&ui->lettering, size, utf8, width * ui->canvas->view.scale);
}

static Line line_of(const char *utf8, size_t bytes, const char *ending)
{
    Line line;
    snprintf(line.bytes, sizeof line.bytes, "%.*s%s", (int)bytes, utf8, ending);
    return line;
}

static void draw_line_of_text(Ui *ui, Vec2 at, TextStyle style, const char *utf8)
{
    if (style.colour.a > 0) {
        const Vec2 pivot = {ui_align_shift(style.align, 1), 0.47};
        lettering_draw_at(&ui->lettering, ui->canvas, style.size, at, pivot, style.colour, utf8);
    }
}

void ui_text(Ui *ui, Vec2 at, TextStyle style, const char *utf8)
{
    if (style.max_width > 0 && utf8[bytes_that_fit(ui, style.size, utf8, style.max_width)]) {
        const double room = style.max_width - ui_text_width(ui, style.size, ELLIPSIS);
        const Line line = line_of(utf8, bytes_that_fit(ui, style.size, utf8, room), ELLIPSIS);
        draw_line_of_text(ui, at, style, line.bytes);
    } else {
        draw_line_of_text(ui, at, style, utf8);
    }
}

/// A line ends between words, unless one word fills it.
static size_t line_length(const Ui *ui, TextStyle style, const char *utf8)
{
    const size_t fitting = bytes_that_fit(ui, style.size, utf8, style.max_width);
    size_t end = fitting;
    while (end > 0 && utf8[end] != '\0' && utf8[end] != ' ' && utf8[end] != '\n') {
        end--;
    }
    return end > 0 ? end : fitting;
}

double ui_paragraph(Ui *ui, Vec2 at, TextStyle style, const char *utf8)
{
    const double line_height = ui->lettering.fonts[style.size].line_height / ui->canvas->view.scale;
    double height = 0;
    for (size_t length = line_length(ui, style, utf8); length > 0;
         length = line_length(ui, style, utf8)) {
        draw_line_of_text(ui, vec2(at.x, at.y + height), style, line_of(utf8, length, "").bytes);
        height += line_height;
        utf8 += length + strspn(utf8 + length, " \n");
    }
    return height;
}

void ui_fill(Ui *ui, Box box, Colour left, Colour right)
{
    canvas_use(ui->canvas, BRUSH_FLAT, 0);
    canvas_quad(ui->canvas, (Corner){box.min, .colour = left},
                (Corner){vec2(box.max.x, box.min.y), .colour = right},
                (Corner){box.max, .colour = right},
                (Corner){vec2(box.min.x, box.max.y), .colour = left});
}
