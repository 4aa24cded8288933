// The pieces that screens are drawn from, so that all of them look alike.
#pragma once

#include "app/input/devices.h"
#include "app/menu.h"
#include "base/report.h"
#include "render/ui/ui.h"

/// For colour_hex.
enum {
    INK_BRIGHT = 0xfff6dc,
    INK_PLAIN = 0xd3d8e8,
    INK_QUIET = 0x939cbd,
    INK_GOLD = 0xffd87e,
    INK_ASSIST = 0x6fe8ff,
    INK_PLATE = 0x161c33,
    INK_SHADOW = 0x060814,
};

// Heights on a page that fills the window.
#define PAGE_HEADING_Y (-7.8)
#define PAGE_HELP_Y 5.75
#define PAGE_FOOTNOTE_Y 8.25

/// A key or button, and what it does here.
typedef struct Prompt {
    Action action;
    const char *words;
} Prompt;

static inline Colour widget_ink(uint32_t ink, double opacity)
{
    return colour_faded(colour_hex(ink), opacity);
}

/// The height of the line of prompts, at the foot of the window.
static inline double widget_prompts_y(const Ui *ui)
{
    return ui_bounds(ui).max.y - 0.7;
}

static inline TextStyle widget_style(TextSize size, uint32_t ink, Align align, double opacity)
{
    return (TextStyle){size, widget_ink(ink, opacity), .align = align};
}

/// Minutes, seconds and hundredths, such as "1:07.25".
ShortText widget_time_text(int ticks);

PRINTF_LIKE(1, 2) ShortText widget_format(const char *format, ...);

/// One line of small text.
void widget_label(Ui *ui, Vec2 at, uint32_t ink, Align align, const char *text);

/// The same, cut short with an ellipsis if it is longer than `width`.
void widget_label_within(Ui *ui, Vec2 at, double width, uint32_t ink, Align align,
                         const char *text);

/// Darkens the whole stage, and heads the page at the height `y`.
void widget_page(Ui *ui, const char *heading, double y);

/// A dark band that fades away to both sides, to read text against.
void widget_band(Ui *ui, Box box, double opacity);

/// A gold line that fades away to both sides.
void widget_rule(Ui *ui, Vec2 centre, double half_width, double opacity);

void widget_plate(Ui *ui, Box box, bool has_focus);

/// A time in `style`, with the mark of an assist after it if need be.
void widget_time(Ui *ui, Vec2 at, TextStyle style, int ticks, bool assisted);
double widget_time_width(const Ui *ui, TextSize size, int ticks, bool assisted);

/// An ember that is not held, but was taken in an earlier run, glows dimly.
void widget_ember(Ui *ui, Vec2 centre, double size, bool is_held, bool was_taken);

/// Every item but the cells.
void widget_menu(Ui *ui, const Menu *menu);

/// Returns its width. With no opacity it only measures.
double widget_prompt(Ui *ui, const Devices *devices, Prompt prompt, Vec2 left, double opacity);

/// Along the foot of the window. The list ends with ACTION_NONE.
void widget_prompts(Ui *ui, const Devices *devices, const Prompt *prompts);

/// The usual two, for a screen that lies over another.
void widget_usual_prompts(Ui *ui, const Devices *devices);

/// A message that fades when it has little time left.
/// It stands on the middle of `shelf`, a level line.
void widget_notice(Ui *ui, const char *text, double seconds_left, Segment shelf);

/// A panel across the page with a report's first errors, at most `limit` of them.
void widget_errors(Ui *ui, double top, const char *remark, const Report *report, int limit);
