// Draws menus and captions over a frame. Its lengths are units of a page, 24 wide and 18 high with
// (0, 0) in the middle, which is as large as fits the window. Shapes come from draw.h.
#pragma once

#include "render/ui/lettering.h"

#define UI_PAGE_WIDTH 24.0
#define UI_PAGE_HEIGHT 18.0

typedef struct Ui {
    Canvas *canvas;
    Lettering lettering;
} Ui;

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

/// How much of a line `width` long lies to the left of its place.
static inline double ui_align_shift(Align align, double width)
{
    return width * (double)align / 2;
}

typedef struct TextStyle {
    TextSize size;
    Colour colour;
    Align align;
    double max_width; ///< A longer line ends in an ellipsis. 0 is no limit.
} TextStyle;

/// `canvas` must outlive it: see renderer_canvas.
Ui *ui_create(Canvas *canvas, const char *data_folder);
void ui_destroy(Ui *ui);

/// Maps the page to a window of `size`.
View ui_view(Size size);

/// Draw between these two, after the frame. Only a change of size or font allocates, or can fail.
bool ui_begin(Ui *ui, Size size, Report *report);
void ui_end(Ui *ui);

/// The whole window, which reaches past the page unless it has the page's shape.
Box ui_bounds(const Ui *ui);

double ui_text_width(const Ui *ui, TextSize size, const char *utf8);

/// One line, whose middle is at the height of `at`.
void ui_text(Ui *ui, Vec2 at, TextStyle style, const char *utf8);

/// Breaks the text into lines of `style.max_width`, the first at `at`, and returns their height.
/// With a clear colour it only measures.
double ui_paragraph(Ui *ui, Vec2 at, TextStyle style, const char *utf8);

/// Fills `box`, from one colour on the left to another on the right.
void ui_fill(Ui *ui, Box box, Colour left, Colour right);
