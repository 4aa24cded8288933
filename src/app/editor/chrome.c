#include "app/editor/chrome.h"

#include "app/editor/layout.h"
#include "app/editor/palette.h"
#include "app/editor/shortcuts.h"
#include "app/editor/state.h"
#include "app/ui/widgets.h"
#include "editor/history.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define INDENT 0.1

typedef struct KeyHelp {
    const char *label, *keys;
} KeyHelp;

static const KeyHelp CURSOR_KEYS[] = {
    {"Use tool", "click, Space"},
    {"Erase", "right click, Delete"},
    {"Cursor", "arrows; Shift leaps"},
    {"Pan", "Ctrl+drag, Ctrl+arrows"},
    {"Zoom", "wheel, + and -"},
    {"Palette", "Q, W; Shift by rows"},
    {"Next entity", "N"},
    {"This panel", "Tab"},
    {"Cancel, deselect", "Esc"},
    {0},
};

static const KeyHelp PANEL_KEYS[] = {
    {"Choose", "up, down"},
    {"Change", "left, right"},
    {"Ten steps", "with Shift"},
    {"Set", "type, then Enter"},
    {"Clear", "Delete"},
    {"Back to the map", "Tab, Esc"},
    {0},
};

static void draw_pair(Ui *ui, Box row, uint32_t ink, KeyHelp pair)
{
    const double y = box_centre(row).y;
    ui_text(ui, vec2(row.min.x + INDENT, y), widget_style(TEXT_SMALL, ink, ALIGN_LEFT, 1),
            pair.label);
    ui_text(ui, vec2(row.max.x - INDENT, y), widget_style(TEXT_SMALL, INK_QUIET, ALIGN_RIGHT, 1),
            pair.keys);
}

static const char *label_of(const App *app, const Shortcut *shortcut)
{
    static const char *const SLOPES[SLOPE_KIND_COUNT] = {
        [SLOPE_DIAGONAL] = "Slope: 45\xc2\xb0",
        [SLOPE_GENTLE] = "Slope: gentle",
        [SLOPE_STEEP] = "Slope: steep",
        [SLOPE_MIRROR] = "Slope: mirror",
    };
    if (shortcut == &SHORTCUTS[TOOL_SLOPE]) {
        return SLOPES[app->editor->hand.slope];
    }
    if (shortcut->key == SDLK_F6 && app->editor->search.is_running) {
        return "Stop searching";
    }
    return shortcut->key == SDLK_F2 && !editor_has_game(app) ? "Play from start" : shortcut->label;
}

static void draw_button(const App *app, Ui *ui, Box row, const Shortcut *shortcut, Vec2 pointer)
{
    const bool is_chosen = shortcut == &SHORTCUTS[app->editor->hand.tool];
    if (is_chosen || layout_holds(row, pointer)) {
        draw_rounded_box(ui->canvas, row, 0.12,
                         colour_faded(colour_hex(INK_GOLD), is_chosen ? 0.2 : 0.08));
    }
    draw_pair(ui, row, is_chosen ? INK_GOLD : INK_PLAIN,
              (KeyHelp){label_of(app, shortcut), shortcut->key_name});
}

static void draw_status(const Editor *editor, Ui *ui, Box bar)
{
    const Document *document = editor->document;
    const Terrain *terrain = &editor->preview->terrain;
    const bool is_unsaved = history_is_unsaved(document) || !document->is_on_disk;
    const ShortText figures = widget_format(
        "x %d, y %d     areas %d     edges %d", editor->hand.cursor.x, editor->hand.cursor.y,
        terrain_area_count(terrain), terrain->solid_edges.edge_count);
    const double y = box_centre(bar).y;
    ui_text(ui, vec2(bar.max.x - LAYOUT_MARGIN, y),
            widget_style(TEXT_SMALL, INK_QUIET, ALIGN_RIGHT, 1), figures.chars);

    const char *name = system_file_name(document->path);
    TextStyle style = widget_style(TEXT_SMALL, INK_BRIGHT, ALIGN_LEFT, 1);
    style.max_width = bar.max.x - bar.min.x - ui_text_width(ui, TEXT_SMALL, figures.chars) - 3;
    const double width = real_min(ui_text_width(ui, TEXT_SMALL, name), style.max_width);
    ui_text(ui, vec2(bar.min.x + LAYOUT_MARGIN, y), style, name);
    ui_text(ui, vec2(bar.min.x + 2 * LAYOUT_MARGIN + width, y),
            widget_style(TEXT_SMALL, is_unsaved ? INK_GOLD : INK_QUIET, ALIGN_LEFT, 1),
            is_unsaved ? "not saved" : "saved");
}

static void draw_note(Ui *ui, Box row, uint32_t ink, const char *text)
{
    TextStyle style = widget_style(TEXT_SMALL, ink, ALIGN_LEFT, 1);
    style.max_width = row.max.x - row.min.x - 4 * INDENT;
    row.max.x = real_min(row.max.x, row.min.x + ui_text_width(ui, TEXT_SMALL, text) + 4 * INDENT);
    draw_rounded_box(ui->canvas, row, 0.12, colour_faded(colour_hex(INK_SHADOW), 0.85));
    ui_text(ui, vec2(row.min.x + 2 * INDENT, box_centre(row).y), style, text);
}

static ShortText search_text(const Search *search)
{
    const Trail *route = &search->route;
    if (route->points.count == 0) {
        return widget_format("Searching");
    }
    if (search->is_stale) {
        return widget_format("This route is from before the last edit");
    }
    if (search_has_won(search)) {
        return widget_format("Found a route of %s%s",
                             widget_time_text(route->points.count - 1).chars,
                             search->is_running ? ", and tidying it" : "");
    }
    return widget_format("%s: the best try ends %.1f tiles from the goal",
                         search->is_running ? "Searching" : "Stopped", route->progress.distance);
}

static void draw_notes(const Editor *editor, Ui *ui, Box first)
{
    int rows = 0;
    for (; rows < int_min(editor->problem_count, EDITOR_MAX_PROBLEMS); rows++) {
        draw_note(ui, layout_row(first, rows), PALETTE_DANGER, editor->problems[rows].message);
    }
    if (editor->problem_count > EDITOR_MAX_PROBLEMS) {
        draw_note(ui, layout_row(first, rows++), PALETTE_DANGER,
                  widget_format("and %d more", editor->problem_count - EDITOR_MAX_PROBLEMS).chars);
    }
    if (editor->document->level.entities.count == LEVEL_MAX_ENTITIES) {
        draw_note(ui, layout_row(first, rows++), INK_GOLD,
                  widget_format("A map holds %d entities at most", LEVEL_MAX_ENTITIES).chars);
    }
    const Search *search = &editor->search;
    if (search->is_running || search->route.points.count > 0) {
        const uint32_t ink = search_has_won(search) ? PALETTE_GOAL : PALETTE_CHECKPOINT;
        draw_note(ui, layout_row(first, rows), search->is_stale ? INK_QUIET : ink,
                  search_text(search).chars);
    }
}

static void draw_bars(Ui *ui, const Layout *layout)
{
    const Colour plate = colour_mix(colour_hex(INK_PLATE), colour_hex(INK_SHADOW), 0.35);
    const Box lists[] = {layout->commands, layout->keys};
    ui_fill(ui, layout->left, plate, plate);
    ui_fill(ui, layout->right, plate, plate);
    ui_fill(ui, layout->status, plate, plate);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        draw_line(ui->canvas, box_side(box_moved(lists[i], vec2(0, -0.12)), 0), 0.025,
                  colour_faded(colour_hex(INK_QUIET), 0.3));
    }
}

void chrome_draw(const App *app, Ui *ui)
{
    const Editor *editor = app->editor;
    const Layout layout = layout_of(ui->canvas->view.size);
    const Vec2 pointer = view_from_pixels(&ui->canvas->view, editor->pointer);
    const KeyHelp *keys = editor->panel.has_focus ? PANEL_KEYS : CURSOR_KEYS;
    draw_bars(ui, &layout);
    for (int i = 0; i < TOOL_COUNT; i++) {
        draw_button(app, ui, layout_row(layout.tools, i), &SHORTCUTS[i], pointer);
    }
    for (int i = 0; i < SHORTCUT_BUTTONS; i++) {
        draw_button(app, ui, layout_row(layout.commands, i), &SHORTCUTS[TOOL_COUNT + i], pointer);
    }
    for (int i = 0; keys[i].label; i++) {
        draw_pair(ui, layout_row(layout.keys, i), INK_PLAIN, keys[i]);
    }
    palette_draw(app, ui, pointer);
    panel_draw(editor, ui, pointer);
    draw_status(editor, ui, layout.status);
    draw_notes(editor, ui, layout.problems);
}
