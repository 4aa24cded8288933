#include "editor/chooser.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/widgets.h"
#include "editor/chrome.h"
#include "editor/editor.h"
#include "editor/layout.h"
#include "editor/typing.h"

enum {
    SHOWN_ROWS = 14,
};

static const char ENDING[] = ".json";
static const Box FIRST_ROW = {{-8, -5}, {8, -4.4}};
static const Box NAME_BOX = {{-8, 3.7}, {8, 4.5}};
static const Box CONFIRM_BOX = {{-4.2, 7.9}, {-0.2, 8.7}};
static const Box CANCEL_BOX = {{0.2, 7.9}, {4.2, 8.7}};

static bool has_ending(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending != NULL && text_compare_words(ending, ENDING) == 0;
}

static bool is_manifest(const char *path)
{
    return text_compare_words(system_file_name(path), PACK_MANIFEST) == 0;
}

static void add_file(Chooser *chooser, const char *name)
{
    for (int i = 0; i < chooser->entries.count; i++) {
        if (strcmp(chooser->entries.items[i], name) == 0) {
            return;
        }
    }
    ARRAY_PUSH(chooser->entries, memory_copy_text(name));
}

static void list_entries(Chooser *chooser, const FileNames *names)
{
    // The rooms of a damaged pack can still be opened, and opening one says what is wrong.
    Report ignored = {0};
    Pack pack;
    const bool lists_all = pack_open(&pack, chooser->folder, &ignored) && !pack.lists_rooms;
    for (int i = 0; i < pack.rooms.count; i++) {
        add_file(chooser, pack.rooms.items[i].file);
    }
    for (int i = 0; i < names->count && !lists_all; i++) {
        if (has_ending(names->items[i]) && !is_manifest(names->items[i])) {
            add_file(chooser, names->items[i]);
        }
    }
    pack_destroy(&pack);
    report_destroy(&ignored);
    for (int i = 0; i < names->count; i++) {
        char *path = system_join_path(chooser->folder, names->items[i]);
        if (system_is_folder(path)) {
            ARRAY_PUSH(chooser->entries, system_join_path(names->items[i], ""));
        }
        free(path);
    }
}

/// A folder that cannot be read shows as empty, with its way back up.
static void enter_folder(App *app, const char *path)
{
    Chooser *chooser = &app->editor->chooser;
    char *real = system_real_path(path[0] != '\0' ? path : ".");
    char *folder = real != NULL ? real : memory_copy_text(path);
    free(chooser->folder);
    chooser->folder = folder;
    chooser->row = -1;
    chooser->first_shown = 0;
    system_free_names(&chooser->entries);
    ARRAY_PUSH(chooser->entries, memory_copy_text("../"));

    Report report = {0};
    FileNames names = {0};
    system_list_folder(folder, &names, &report);
    app_notify_of_error(app, &report, "%s", folder);
    list_entries(chooser, &names);
    system_free_names(&names);
}

static void offer_name(Chooser *chooser, const char *name)
{
    chooser->name = text_field_create(name, TEXT_FIELD_MAX_BYTES);
    text_field_select_all(&chooser->name);
}

static void offer_first_name(Editor *editor)
{
    const bool saves = editor->chooser.purpose == CHOOSER_SAVE_AS;
    offer_name(&editor->chooser, saves ? system_file_name(editor->document->path) : "");
}

void chooser_begin(App *app, ChooserPurpose purpose)
{
    Editor *editor = app->editor;
    char *folder =
        purpose == CHOOSER_SAVE_AS
            ? saving_writable_folder(editor->document->path, editor->document->pack.folder)
            : memory_copy_text(editor->document->pack.folder);
    app->notice = (AppNotice){0};
    editor->chooser.purpose = purpose;
    enter_folder(app, folder);
    offer_first_name(editor);
    free(folder);
    SDL_StartTextInput();
}

void chooser_close(Chooser *chooser)
{
    if (chooser->purpose != CHOOSER_CLOSED) {
        SDL_StopTextInput();
    }
    free(chooser->folder);
    system_free_names(&chooser->entries);
    *chooser = (Chooser){0};
}

static void take_file(App *app, const char *typed)
{
    TextBuffer path = {0};
    const bool saves = app->editor->chooser.purpose == CHOOSER_SAVE_AS;
    const bool is_whole = has_ending(typed) || (!saves && system_file_exists(typed));
    text_append(&path, "%s%s", typed, is_whole ? "" : ENDING);
    if (system_file_name(typed)[0] == '\0') {
        app_notify(app, "There is no such folder%s", saves ? ". Add a room's name to make it" : "");
    } else if (saves && is_manifest(path.items)) {
        app_notify(app, "pack.json describes a pack, so a room needs another name");
    } else if (saves) {
        saving_save_as(app, path.items);
    } else if (system_file_exists(path.items)) {
        saving_open(app, path.items);
    } else {
        app_notify(app, "There is no file %s", typed);
    }
    free(path.items);
}

static void confirm(App *app)
{
    const Chooser *chooser = &app->editor->chooser;
    const char *name = chooser->name.chars;
    if (name[strspn(name, " ")] == '\0') {
        app_notify(app, "Choose a name from the list, or type one");
        return;
    }
    char *path = system_join_path(system_is_absolute(name) ? "" : chooser->folder, name);
    if (system_is_folder(path)) {
        enter_folder(app, path);
        offer_first_name(app->editor);
    } else {
        take_file(app, path);
    }
    free(path);
}

static void go_to_row(Chooser *chooser, int row)
{
    chooser->row = int_clamp(row, 0, chooser->entries.count - 1);
    chooser->first_shown =
        int_clamp(chooser->first_shown, chooser->row - SHOWN_ROWS + 1, chooser->row);
    offer_name(chooser, chooser->entries.items[chooser->row]);
}

static void press_key(App *app, const SDL_KeyboardEvent *event)
{
    Chooser *chooser = &app->editor->chooser;
    const SDL_Keycode key = event->keysym.sym;
    if (key == SDLK_UP || key == SDLK_DOWN) {
        go_to_row(chooser, chooser->row + (key == SDLK_UP ? -1 : 1));
    } else if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        go_to_row(chooser, chooser->row + (key == SDLK_PAGEUP ? -SHOWN_ROWS : SHOWN_ROWS));
    } else if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && !event->repeat) {
        confirm(app);
    } else if (key == SDLK_ESCAPE && !event->repeat) {
        chooser_close(chooser);
    } else {
        typing_key(app, &chooser->name, event->keysym);
    }
}

static int shown_count(const Chooser *chooser)
{
    return int_min(chooser->entries.count, SHOWN_ROWS);
}

static bool names_folder(const char *entry)
{
    return system_file_name(entry)[0] == '\0';
}

static void click(App *app, Vec2 point)
{
    Chooser *chooser = &app->editor->chooser;
    const int shown = layout_row_at(FIRST_ROW, shown_count(chooser), point);
    if (shown >= 0) {
        go_to_row(chooser, chooser->first_shown + shown);
        if (chooser->purpose == CHOOSER_OPEN_FILE || names_folder(chooser->name.chars)) {
            confirm(app);
        }
    } else if (layout_holds(NAME_BOX, point)) {
        typing_click(app->ui, &chooser->name, NAME_BOX, point);
    } else if (layout_holds(CONFIRM_BOX, point)) {
        confirm(app);
    } else if (layout_holds(CANCEL_BOX, point)) {
        chooser_close(chooser);
    }
}

void chooser_handle(App *app, const SDL_Event *event, Vec2 pointer)
{
    Chooser *chooser = &app->editor->chooser;
    if (event->type == SDL_KEYDOWN) {
        press_key(app, &event->key);
    } else if (event->type == SDL_TEXTINPUT) {
        chooser->row = -1;
        typing_insert(app, &chooser->name, event->text.text);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        click(app, pointer);
    } else if (event->type == SDL_MOUSEWHEEL) {
        const int rows = -LAYOUT_ROWS_PER_NOTCH * int_clamp(event->wheel.y, -1, 1);
        const int last = chooser->entries.count - shown_count(chooser);
        chooser->first_shown = int_clamp(chooser->first_shown + rows, 0, last);
    }
}

void chooser_update(App *app)
{
    typing_scroll(app->ui, &app->editor->chooser.name, NAME_BOX);
}

/// The end of a path says the most, so a long one loses its first folders.
static void draw_folder(Ui *ui, const char *path)
{
    const double width = FIRST_ROW.max.x - FIRST_ROW.min.x;
    while (ui_text_width(ui, TEXT_SMALL, path) > width && strchr(path, '/') != NULL) {
        path = strchr(path, '/') + 1;
    }
    widget_label_within(ui, vec2(FIRST_ROW.min.x, FIRST_ROW.min.y - 0.6), width, INK_GOLD,
                        ALIGN_LEFT, path);
}

static void draw_entries(const Chooser *chooser, Ui *ui, Vec2 pointer)
{
    widget_plate(ui, box_grown(box_union(FIRST_ROW, layout_row(FIRST_ROW, SHOWN_ROWS - 1)), 0.08),
                 false);
    for (int i = 0; i < shown_count(chooser); i++) {
        const Box row = layout_row(FIRST_ROW, i);
        const int index = chooser->first_shown + i;
        const char *entry = chooser->entries.items[index];
        const char *kind = index == 0 ? "folder above" : "folder";
        chrome_draw_button(ui, row, (RowLabel){entry, names_folder(entry) ? kind : ""},
                           index == chooser->row, pointer);
    }
    chrome_draw_scroll_bar(ui, FIRST_ROW, chooser->first_shown, SHOWN_ROWS, chooser->entries.count);
}

static void draw_answer(Ui *ui, Box box, const char *label, Vec2 pointer)
{
    widget_plate(ui, box, layout_holds(box, pointer));
    widget_label(ui, box_centre(box), INK_BRIGHT, ALIGN_CENTRE, label);
}

void chooser_draw(const Chooser *chooser, Ui *ui, Vec2 pointer)
{
    const bool saves = chooser->purpose == CHOOSER_SAVE_AS;
    widget_page(ui, saves ? "Save as" : "Open a room", -7.5);
    draw_folder(ui, chooser->folder);
    draw_entries(chooser, ui, pointer);
    typing_draw(ui, &chooser->name, NAME_BOX);
    widget_label(ui, vec2(0, NAME_BOX.max.y + 0.5), INK_QUIET, ALIGN_CENTRE,
                 saves ? "Type a name. One such as ../caves/01-start begins a pack beside this one"
                       : "Click a name, choose one with up and down, or type a path");
    draw_answer(ui, CONFIRM_BOX, saves ? "Save (Enter)" : "Open (Enter)", pointer);
    draw_answer(ui, CANCEL_BOX, "Cancel (Esc)", pointer);
}
