#include "editor/chrome.h"

#include "app/widgets.h"
#include "editor/editor.h"
#include "editor/events.h"
#include "editor/layout.h"
#include "editor/model/commands.h"
#include "render/edit_view.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// ---- The palette ----

enum {
    ROWS = 7, ///< As many as the layout has room for.
};

static int item_count(void)
{
    return TILE_KIND_COUNT + ENTITY_TYPE_COUNT;
}

int palette_columns(void)
{
    return (item_count() + ROWS - 1) / ROWS;
}

void palette_create_samples(Editor *editor)
{
    Level *level = &editor->sample_level;
    *level = level_create(1, 1);
    level->tiles[0] = TILE_START;
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        ARRAY_PUSH(level->entities, entity_spec(ENTITY_TYPES[i], (Cell){0, 0}));
    }
    editor->samples = game_create(level, level_edition(level));
}

static int chosen_item(const ToolState *tools)
{
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        if (tools->type == ENTITY_TYPES[i]) {
            return TILE_KIND_COUNT + i;
        }
    }
    return tools->tile;
}

static void choose(ToolState *tools, int item)
{
    const bool is_tile = item < TILE_KIND_COUNT;
    tools->type = is_tile ? NULL : ENTITY_TYPES[item - TILE_KIND_COUNT];
    tools->tile = is_tile ? (Tile)item : tools->tile;
    if (!is_tile || (tools->tool != TOOL_RECTANGLE && tools->tool != TOOL_FILL)) {
        tools->tool = TOOL_PAINT;
    }
}

void palette_step(Editor *editor, int steps)
{
    choose(&editor->tools, (chosen_item(&editor->tools) + steps + item_count()) % item_count());
}

static Box item_box(const Layout *layout, int item)
{
    const Box row = layout_row(layout->palette, item / palette_columns());
    const double width = (row.max.x - row.min.x) / palette_columns();
    const double left = row.min.x + width * (item % palette_columns());
    return (Box){{left, row.min.y}, {left + width, row.max.y}};
}

static int item_at(const Layout *layout, Vec2 point, int otherwise)
{
    for (int item = 0; item < item_count(); item++) {
        if (layout_holds(item_box(layout, item), point)) {
            return item;
        }
    }
    return otherwise;
}

void palette_click(Editor *editor, Vec2 point)
{
    const Layout layout = layout_of(editor->viewport.view.size);
    const int item = item_at(&layout, point, -1);
    if (item >= 0) {
        choose(&editor->tools, item);
    }
}

static void draw_sample(const App *app, Swatch swatch, int item)
{
    if (item < TILE_KIND_COUNT) {
        edit_view_draw_tile(app->display.renderer, swatch, (Tile)item);
    } else {
        edit_view_draw_entity(app->display.renderer, swatch, app->editor->samples,
                              item - TILE_KIND_COUNT);
    }
}

static void palette_draw(const App *app, Ui *ui, Vec2 pointer)
{
    const Layout layout = layout_of(ui->canvas->view.size);
    const int chosen = chosen_item(&app->editor->tools);
    const int named = item_at(&layout, pointer, chosen);
    const char *name =
        named < TILE_KIND_COUNT ? TILES[named].name : ENTITY_TYPES[named - TILE_KIND_COUNT]->name;
    widget_label_within(ui, vec2_add(layout.palette.min, vec2(0.1, -0.35)),
                        layout.palette.max.x - layout.palette.min.x, INK_GOLD, ALIGN_LEFT, name);
    for (int item = 0; item < item_count(); item++) {
        widget_plate(ui, box_grown(item_box(&layout, item), -0.07), item == chosen);
    }
    for (int item = 0; item < item_count(); item++) {
        const Box cell = item_box(&layout, item);
        const double half = 0.312 * (cell.max.x - cell.min.x);
        const Box box = box_around(box_centre(cell), vec2(half, half));
        draw_sample(app, (Swatch){ui->canvas->view, box}, item);
    }
}

// ---- The bars ----

static const double INDENT = 0.1;

static const RowLabel CURSOR_KEYS[] = {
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

static const RowLabel SELECTION_KEYS[] = {
    {"Move", "drag it"},
    {"Copy, cut, paste", "Ctrl+C, X, V"},
    {"Duplicate", "Ctrl+D"},
    {"Mirror", "M"},
    {"Turn upside down", "Shift+M"},
    {"Delete", "Delete"},
    {"Next entity", "N"},
    {"This panel", "Tab"},
    {"Deselect", "Esc"},
    {0},
};

static const RowLabel COPY_KEYS[] = {
    {"Move the copy", "point, arrows"}, {"Put it down", "click, Space"}, {"Mirror", "M"},
    {"Turn upside down", "Shift+M"},    {"Cancel", "right click, Esc"},  {0},
};

static const RowLabel NUMBER_KEYS[] = {
    {"Choose", "up, down"},      {"Change", "left, right"},       {"Ten steps", "with Shift"},
    {"Set", "type, then Enter"}, {"Back to the map", "Tab, Esc"}, {0},
};

static const RowLabel TYPING_KEYS[] = {
    {"Caret", "left, right, Home, End"},
    {"Select", "with Shift; Ctrl+A"},
    {"Copy, cut, paste", "Ctrl+C, X, V"},
    {"Keep it", "Enter"},
    {"Drop it", "Esc"},
    {"Another row", "up, down"},
    {"Back to the map", "Tab"},
    {0},
};

static const RowLabel *keys_in_force(const Editor *editor)
{
    if (editor->panel.has_focus) {
        return panel_has_caret(editor) ? TYPING_KEYS : NUMBER_KEYS;
    }
    if (tools_is_dragging(&editor->tools, DRAG_COPY)) {
        return COPY_KEYS;
    }
    return tools_has_selection(&editor->tools) ? SELECTION_KEYS : CURSOR_KEYS;
}

static void draw_pair(Ui *ui, Box row, uint32_t ink, RowLabel pair)
{
    const double y = box_centre(row).y;
    const double width = row.max.x - row.min.x - INDENT;
    widget_label_within(ui, vec2(row.min.x + INDENT, y), width, ink, ALIGN_LEFT, pair.name);
    widget_label(ui, vec2(row.max.x - INDENT, y), INK_QUIET, ALIGN_RIGHT, pair.aside);
}

static const char *label_of(const App *app, const Shortcut *shortcut)
{
    static const char *const SLOPES[SLOPE_KIND_COUNT] = {
        [SLOPE_DIAGONAL] = "Slope: 45\xc2\xb0",
        [SLOPE_GENTLE] = "Slope: gentle",
        [SLOPE_STEEP] = "Slope: steep",
        [SLOPE_MIRROR] = "Slope: mirror",
    };
    if (shortcut == shortcut_in_list(SHORTCUT_IN_TOOLS, TOOL_SLOPE)) {
        return SLOPES[app->editor->tools.slope];
    }
    if (shortcut->key == SDLK_F6 && app->editor->search.is_running) {
        return "Stop searching";
    }
    if (shortcut->key == SDLK_F2 && !app->screens[0].screen->is_play) {
        return editor_has_way_back(app) ? "Back to menu" : "Play from start";
    }
    return shortcut->label;
}

void chrome_draw_button(Ui *ui, Box row, RowLabel label, bool is_chosen, Vec2 pointer)
{
    if (is_chosen || layout_holds(row, pointer)) {
        draw_rounded_box(ui->canvas, row, 0.12, widget_ink(INK_GOLD, is_chosen ? 0.2 : 0.08));
    }
    draw_pair(ui, row, is_chosen ? INK_GOLD : INK_PLAIN, label);
}

void chrome_draw_scroll_bar(Ui *ui, Box first, int first_shown, int shown, int count)
{
    if (shown < count) {
        const double unit = (first.max.y - first.min.y) * shown / count;
        const Vec2 top = {first.max.x + 0.12, first.min.y + unit * first_shown};
        draw_line(ui->canvas, (Segment){top, {top.x, top.y + unit * shown}}, 0.08,
                  widget_ink(INK_QUIET, 0.6));
    }
}

static void draw_list(const App *app, Ui *ui, unsigned list, Box first, Vec2 pointer)
{
    const Shortcut *tool = shortcut_in_list(SHORTCUT_IN_TOOLS, (int)app->editor->tools.tool);
    for (int i = 0; shortcut_in_list(list, i) != NULL; i++) {
        const Shortcut *shortcut = shortcut_in_list(list, i);
        chrome_draw_button(ui, layout_row(first, i),
                           (RowLabel){label_of(app, shortcut), shortcut->key_name},
                           shortcut == tool, pointer);
    }
}

static void draw_menus(const App *app, Ui *ui, const Layout *layout, Vec2 pointer)
{
    static const char *const TITLES[MENU_COUNT] = {[MENU_FILE] = "File", [MENU_EDIT] = "Edit"};
    const MenuId open = app->editor->menu;
    for (MenuId menu = MENU_FILE; menu < MENU_COUNT; menu++) {
        const Box title = layout->menus[menu];
        widget_plate(ui, box_grown(title, -0.06), menu == open || layout_holds(title, pointer));
        widget_label(ui, box_centre(title), INK_PLAIN, ALIGN_CENTRE, TITLES[menu]);
    }
    if (open != MENU_COUNT) {
        const unsigned list = shortcut_list_of_menu(open);
        const Box first = layout->menu_items[open];
        Box all = first;
        for (int i = 0; shortcut_in_list(list, i) != NULL; i++) {
            all = box_union(all, layout_row(first, i));
        }
        widget_plate(ui, box_grown(all, 0.08), false);
        draw_list(app, ui, list, first, pointer);
    }
}

/// Writes `text` at the right of a bar, and returns the box that is left for more.
static Box draw_at_right(Ui *ui, Box bar, uint32_t ink, const char *text)
{
    bar.max.x -= LAYOUT_MARGIN;
    widget_label(ui, vec2(bar.max.x, box_centre(bar).y), ink, ALIGN_RIGHT, text);
    bar.max.x -= ui_text_width(ui, TEXT_SMALL, text) + LAYOUT_MARGIN;
    return bar;
}

static void draw_file(const Document *document, Ui *ui, const Layout *layout)
{
    const bool is_unsaved = history_is_unsaved(document) || !document->is_on_disk;
    Box bar = draw_at_right(ui, layout->top, is_unsaved ? INK_GOLD : INK_QUIET,
                            is_unsaved ? "not saved" : "saved");
    if (document->room >= 0 && document->pack.rooms.count > 1) {
        const ShortText place =
            widget_format("room %d of %d", document->room + 1, document->pack.rooms.count);
        bar = draw_at_right(ui, bar, INK_QUIET, place.chars);
    }
    bar.min.x = layout->menus[MENU_COUNT - 1].max.x + LAYOUT_MARGIN;
    draw_pair(ui, bar, INK_BRIGHT, (RowLabel){system_file_name(document->path), ""});
}

/// What the mouse does now, where the tool's name does not say so.
static ShortText advice(const Editor *editor)
{
    const ToolState *tools = &editor->tools;
    if (tools_is_dragging(tools, DRAG_COPY)) {
        return widget_format("Click to put the copy down");
    }
    if (tools->has_region) {
        return widget_format("%d \xc3\x97 %d tiles are selected",
                             tools->region.max.x - tools->region.min.x + 1,
                             tools->region.max.y - tools->region.min.y + 1);
    }
    if (tools->selected != EDIT_NO_ENTITY) {
        return widget_format("Drag it, or any named dot that it has");
    }
    return widget_format(
        "%s", tools->tool == TOOL_SELECT ? "Drag a box, an entity, the start or the goal" : "");
}

static void draw_status(const Editor *editor, Ui *ui, Box bar)
{
    const Terrain *terrain = &editor->preview->terrain;
    const ShortText figures = widget_format(
        "x %d, y %d     areas %d     edges %d", editor->tools.cursor.x, editor->tools.cursor.y,
        terrain_area_count(terrain), terrain->solid_edges.edge_count);
    draw_pair(ui, draw_at_right(ui, bar, INK_QUIET, figures.chars), INK_GOLD,
              (RowLabel){advice(editor).chars, ""});
}

static void draw_note(Ui *ui, Box row, uint32_t ink, const char *text)
{
    const Vec2 at = vec2(row.min.x + 2 * INDENT, box_centre(row).y);
    const double width = row.max.x - row.min.x - 4 * INDENT;
    row.max.x = real_min(row.max.x, row.min.x + ui_text_width(ui, TEXT_SMALL, text) + 4 * INDENT);
    draw_rounded_box(ui->canvas, row, 0.12, widget_ink(INK_SHADOW, 0.85));
    widget_label_within(ui, at, width, ink, ALIGN_LEFT, text);
}

static ShortText search_text(const Search *search)
{
    const TracedRoute *route = &search->route;
    if (route->points.count == 0) {
        return widget_format("Searching");
    }
    if (search->is_stale) {
        return widget_format("This route is from before the last edit");
    }
    if (search_has_won(search)) {
        return widget_format("Found a route of %s%s",
                             widget_time_text(route->points.count - 1).chars,
                             search->is_running ? ", and tidying it" : ". F7 shows it as play");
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
    ui_fill(ui, layout->top, plate, plate);
    ui_fill(ui, layout->status, plate, plate);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        draw_line(ui->canvas, box_side(box_moved(lists[i], vec2(0, -0.12)), 0), 0.025,
                  widget_ink(INK_QUIET, 0.3));
    }
}

void chrome_draw(const App *app, Ui *ui, Vec2 pointer)
{
    const Editor *editor = app->editor;
    const Layout layout = layout_of(ui->canvas->view.size);
    const RowLabel *keys = keys_in_force(editor);
    draw_bars(ui, &layout);
    draw_list(app, ui, SHORTCUT_IN_TOOLS, layout.tools, pointer);
    draw_list(app, ui, SHORTCUT_IN_COMMANDS, layout.commands, pointer);
    for (int i = 0; keys[i].name; i++) {
        draw_pair(ui, layout_row(layout.keys, i), INK_PLAIN, keys[i]);
    }
    palette_draw(app, ui, pointer);
    panel_draw(editor, ui, pointer);
    draw_file(editor->document, ui, &layout);
    draw_status(editor, ui, layout.status);
    draw_notes(editor, ui, layout.problems);
    draw_menus(app, ui, &layout, pointer);
}
