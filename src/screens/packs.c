// The list of packs, to play or to edit. An item's id is its pack's index.
#include <stdlib.h>

#include "editor/editor.h"
#include "render/palette.h"
#include "screens/screens.h"

enum {
    ROWS = 6,
};

_Static_assert((int)ROWS <= TYPEFACES_MAX_PACKS, "each name on a page may need its own font");

static const double HALF_WIDTH = 9;
static const double FIRST_ROW_TOP = -6.3;
static const double ROW_PITCH = 1.85;
static const double ROW_HEIGHT = 1.6;
static const double HELP_Y = 5.2;

/// The player's own folder is of no use to play while it has no map.
static bool is_shown(const App *app, const ListedPack *listed)
{
    return !listed->is_loose || app->picks_to_edit || listed->pack.rooms.count > 0;
}

static int count_pages(const App *app)
{
    int count = 0;
    for (int i = 0; i < app->packs.packs.count; i++) {
        count += is_shown(app, &app->packs.packs.items[i]);
    }
    return int_max((count + ROWS - 1) / ROWS, 1);
}

static void list(const App *app, Menu *menu)
{
    // Rows count from the top of this page, so those of earlier pages are negative.
    int row = -ROWS * app_page(app);
    for (int i = 0; i < app->packs.packs.count && row < ROWS; i++) {
        if (is_shown(app, &app->packs.packs.items[i]) && row++ >= 0) {
            const double top = FIRST_ROW_TOP + ROW_PITCH * (row - 1);
            const Box box = {{-HALF_WIDTH, top}, {HALF_WIDTH, top + ROW_HEIGHT}};
            menu_add(menu, (MenuItem){.id = i, .kind = ITEM_CELL, .box = box});
        }
    }
    const bool makes_packs = app->picks_to_edit && app->packs.own_folder != NULL;
    pages_list_foot(app, menu, count_pages(app), makes_packs ? "New pack" : NULL);
}

static void use_fonts_of_page(App *app)
{
    const char *fonts[ROWS];
    int count = 0;
    for (int i = 0; i < app->menu.count && app->menu.items[i].id >= 0; i++) {
        const char *font = app->packs.packs.items[app->menu.items[i].id].pack.font;
        if (font != NULL) {
            fonts[count++] = font;
        }
    }
    lettering_use_fonts(&app->ui->lettering, fonts, count);
}

static void enter(App *app)
{
    packs_destroy_list(&app->packs);
    app->packs = packs_list(&app->storage);
    app->screens[app->screen_count - 1].page = int_min(app_page(app), count_pages(app) - 1);
    app_list_menu(app);
    use_fonts_of_page(app);
}

static void open_rooms(App *app, const char *folder)
{
    if (app_load_pack(app, folder)) {
        rooms_open(app);
    }
}

static bool is_taken(const char *folder)
{
    FileNames names = {0};
    Report ignored = {0};
    const bool is_empty = system_list_folder(folder, &names, &ignored) && names.count == 0;
    system_free_names(&names);
    report_destroy(&ignored);
    return system_file_exists(folder) && !is_empty;
}

/// Starts the first room of an empty folder, with the folder's rooms to come back to.
static void begin_pack(App *app)
{
    TextBuffer folder = {0};
    for (int number = 1; folder.count == 0 || is_taken(folder.items); number++) {
        folder.count = 0;
        text_append(&folder, "%spack-%d", app->packs.own_folder, number);
    }
    Report report = {0};
    if (system_make_folder(folder.items, &report)) {
        open_rooms(app, folder.items);
        editor_open_new(app, folder.items);
    }
    app_notify_of_error(app, &report, "%s", folder.items);
    free(folder.items);
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_NEW) {
        begin_pack(app);
    } else if (!pages_pick(app, choice.id)) {
        open_rooms(app, app->packs.packs.items[choice.id].pack.folder);
    } else if (choice.id != PICK_BACK) {
        use_fonts_of_page(app);
    }
}

static void draw_row(const App *app, Ui *ui, const ListedPack *listed, Box box, bool has_focus)
{
    const Pack *pack = &listed->pack;
    const char *error = report_first_message(&listed->problems, SEVERITY_ERROR);
    const Vec2 corner = vec2_add(box.min, vec2(0.45, 0.52));
    TextStyle style = widget_style(TEXT_BODY, has_focus ? INK_GOLD : INK_BRIGHT, ALIGN_LEFT, 1);
    style.max_width = 2 * HALF_WIDTH - 5.5;
    widget_plate(ui, box, has_focus);
    ui_text(ui, corner, style, packs_name(pack, app->packs.own_folder));

    char line[256] = "";
    if (error != NULL) {
        snprintf(line, sizeof line, "Cannot be opened: %s%s",
                 listed->problems.problems.items[0].place.line > 0 ? "in pack.json, " : "", error);
    } else if (pack->author != NULL) {
        snprintf(line, sizeof line, "by %s", pack->author);
    } else {
        snprintf(line, sizeof line, "%s",
                 listed->is_shipped ? "Comes with the game" : pack->folder);
    }
    widget_label_within(ui, vec2(corner.x, corner.y + 0.66), 2 * HALF_WIDTH - 0.9,
                        error ? PALETTE_DANGER : INK_QUIET, ALIGN_LEFT, line);

    const int count = pack->rooms.count;
    if (error == NULL) {
        const bool is_done = count > 0 && listed->rooms_done == count;
        widget_label(
            ui, vec2(box.max.x - 0.45, corner.y), is_done ? INK_GOLD : INK_PLAIN, ALIGN_RIGHT,
            count == 0 ? "No rooms"
                       : widget_format("%d of %d cleared", listed->rooms_done, count).chars);
    }
}

static void draw(const App *app, Ui *ui)
{
    widget_page(ui, app->picks_to_edit ? "Edit a pack" : "Packs", PAGE_HEADING_Y);
    for (int i = 0; i < app->menu.count && app->menu.items[i].id >= 0; i++) {
        const MenuItem *item = &app->menu.items[i];
        draw_row(app, ui, &app->packs.packs.items[item->id], item->box, i == app->menu.focus);
    }
    TextStyle style = widget_style(TEXT_SMALL, INK_QUIET, ALIGN_CENTRE, 1);
    style.max_width = UI_PAGE_WIDTH - 1;
    if (WINDOW_IS_IN_BROWSER) {
        ui_text(ui, vec2(0, HELP_Y), style,
                app->picks_to_edit ? "Your rooms are kept by this browser. Download any that matter"
                                   : "Drop a map or a folder on this page to play it");
    } else if (app->packs.own_folder != NULL) {
        ui_text(
            ui, vec2(0, HELP_Y), style,
            app->picks_to_edit
                ? "Your packs are the folders in"
                : "Drop a map or a folder on this window to play it. To keep a pack here, put its "
                  "folder in");
        style.colour = colour_hex(INK_PLAIN);
        ui_text(ui, vec2(0, 5.85), style, app->packs.own_folder);
    }
    pages_draw_number(app, ui, count_pages(app));
    widget_usual_prompts(ui, app->devices);
}

const Screen PACKS_SCREEN = {
    .enter = enter, .handle = pages_handle, .list = list, .pick = pick, .draw = draw};
