// Saving, changing rooms and leaving, with the questions and the recovery file that keep them from
// losing work.

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "app/widgets.h"
#include "base/system.h"
#include "editor/editor.h"
#include "editor/model/commands.h"
#include "editor/playtest.h"

// ---- The recovery file ----

#define RECOVERY_SUFFIX ".unsaved"

/// Writes `text` under the first free name that begins with `folder` and `name`.
static bool write_recovery(const char *folder, const char *name, const TextBuffer *text,
                           Report *report)
{
    TextBuffer path = {0};
    text_append(&path, "%s%s" RECOVERY_SUFFIX, folder, name);
    const int length = path.count;
    for (int number = 2; system_file_exists(path.items); number++) {
        path.count = length;
        text_append(&path, "-%d", number);
    }
    const bool written = system_write_file(path.items, text->items, (size_t)text->count, report);
    if (written) {
        report_warning(report, path.items, "the editor's unsaved work is kept in this file");
    }
    free(path.items);
    return written;
}

void saving_write_recovery(const App *app)
{
    const Document *document = app->editor->document;
    if (app->editor->gives_up_work || !history_is_unsaved(document)) {
        return;
    }
    Report report = {0};
    TextBuffer text = document_text(document);
    if (!write_recovery("", document->path, &text, &report) && app->storage.folder) {
        write_recovery(app->storage.folder, system_file_name(document->path), &text, &report);
    }
    free(text.items);
    report_flush(&report);
}

/// Tells of a file that saving_write_recovery has left. Returns false if there is none.
static bool remind_of(App *app, const char *folder, const char *name)
{
    TextBuffer path = {0};
    text_append(&path, "%s%s" RECOVERY_SUFFIX, folder, name);
    const bool exists = system_file_exists(path.items);
    if (exists) {
        app_notify(app, "Unsaved work from an earlier time is in %s", path.items);
    }
    free(path.items);
    return exists;
}

// ---- Going elsewhere ----

static void ask(App *app, QuestionId question)
{
    // A taskbar can ask a minimised window to close.
    if (app->display.window.is_minimised) {
        SDL_RestoreWindow(app->display.window.handle);
    }
    app->editor->question = question;
    app->notice = (AppNotice){0};
    app_push(app, &QUESTION_SCREEN);
}

static void go_back(App *app)
{
    const Document *document = app->editor->document;
    const LiveMap *played = app->stage.setup.source;
    if (!document->is_on_disk) { // What was said of it no longer matters.
        app->notice = (AppNotice){0};
    }
    if (played && document->is_on_disk && !system_is_same_file(document->path, played->path)) {
        app_notify(app, "The game goes on in %s. The map that you edited is %s",
                   system_file_name(played->path), document->path);
    }
    editor_close(app);
    app_present_stage(app);
    app_pop(app);
}

char *saving_writable_folder(const char *path, const char *folder)
{
    Report ignored = {0};
    char *own = system_can_write_file(path, &ignored) ? NULL : storage_maps_folder();
    char *writable = memory_copy_text(own != NULL ? own : folder);
    report_destroy(&ignored);
    SDL_free(own);
    return writable;
}

/// The index of the room one `step` on in the pack, or -1. A map that is not in the pack's list
/// stands between its last room and its first.
static int neighbour_of(const Document *document, int step)
{
    const int count = document->pack.rooms.count;
    const int index = document->room < 0 && step < 0 ? count - 1 : document->room + step;
    return index >= 0 && index < count ? index : -1;
}

static int step_of(Destination destination)
{
    return (destination == DESTINATION_NEXT_ROOM) - (destination == DESTINATION_PREVIOUS_ROOM);
}

/// Passes over damaged rooms, which would otherwise cut the pack in two.
static Document *open_neighbour(const Document *document, int step, Report *report)
{
    Document *other = NULL;
    for (int i = neighbour_of(document, step);
         other == NULL && i >= 0 && i < document->pack.rooms.count; i += step) {
        other = document_open_room(&document->pack, i, report);
    }
    return other;
}

/// The other room is read only now, as the save before it may have written that very file. If it
/// cannot be read, the open one stays, with all its edits.
static void change_room(App *app)
{
    Editor *editor = app->editor;
    Report report = {0};
    Document *other = NULL;
    if (editor->destination == DESTINATION_OPEN) {
        other = document_open(editor->chosen_path, NULL, &report);
    } else if (editor->destination == DESTINATION_NEW_ROOM) {
        char *folder =
            saving_writable_folder(editor->document->path, editor->document->pack.folder);
        other = document_open_new(folder, &report);
        free(folder);
    } else {
        other = open_neighbour(editor->document, step_of(editor->destination), &report);
    }
    editor->gives_up_work = false;
    if (other != NULL) {
        editor_show(app, other);
    }
    app_notify_of_error(app, &report,
                        other != NULL ? "A damaged room was passed over"
                                      : "The editor cannot open that map");
}

static void go_to_destination(App *app)
{
    if (app->editor->destination == DESTINATION_QUIT) {
        app->quits = true;
    } else if (app->editor->destination == DESTINATION_BACK) {
        go_back(app);
    } else if (app->editor->destination != DESTINATION_NONE) {
        change_room(app);
    }
}

// ---- Saving ----

/// Saves among the player's own maps, when the map's own file cannot be written. If the game under
/// the editor is playing that map, it switches to the copy too.
static bool save_copy(App *app, Report *report)
{
    Document *document = app->editor->document;
    LiveMap *played = app->stage.setup.source;
    const bool is_played = played && strcmp(played->path, document->path) == 0;
    char *folder = storage_maps_folder();
    const bool is_saved = folder && document_save_copy(document, folder, report);
    SDL_free(folder);
    if (is_saved) {
        app_notify(app, "The map's own file cannot be written, so you are now in a copy: %s",
                   document->path);
        // The window may be about to close.
        report_warning(report, document->path, "the map is saved in this copy instead");
        report_flush(report);
    }
    if (is_saved && is_played) {
        live_map_turn_to_copy(played, document->path);
    }
    return is_saved;
}

static void go_on_after_save(App *app, bool was_foreign)
{
    const Document *document = app->editor->document;
    const bool is_left_out = document->pack.lists_rooms && document->room < 0;
    chooser_close(&app->editor->chooser);
    app_notify(app, "Saved %s%s%s", system_file_name(document->path),
               was_foreign ? ". The original is unchanged" : "",
               is_left_out
                   ? ". The pack will not play it until you add it to \"rooms\" in pack.json"
               : was_foreign ? ", and in a pack both are rooms until you move one out"
                             : "");
    const AppNotice saved = app->notice;
    go_to_destination(app);
    if (is_left_out) { // That matters more than what the next room has to say of itself.
        app->notice = saved;
    }
}

/// Saves, and goes on to the destination. If something stands in the way it asks a question, whose
/// answer may add to `despite` and come back here.
static void try_to_save(App *app)
{
    Editor *editor = app->editor;
    Document *document = editor->document;
    const bool was_foreign = document->foreign_path != NULL;
    Report report = {0};
    switch (editor->saves_as
                ? document_save_as(document, editor->chosen_path, editor->despite, &report)
                : document_save(document, editor->despite, &report)) {
    case DOCUMENT_SAVED:
        go_on_after_save(app, was_foreign);
        break;
    case DOCUMENT_OTHER_FILE:
        ask(app, QUESTION_REPLACE);
        break;
    case DOCUMENT_HAS_PROBLEMS:
        ask(app, QUESTION_PROBLEMS);
        break;
    case DOCUMENT_CONFLICT:
        ask(app, QUESTION_CONFLICT);
        break;
    case DOCUMENT_NOT_WRITTEN:
        if (!editor->saves_as && save_copy(app, &report)) {
            go_to_destination(app);
        } else {
            app_notify_of_error(app, &report, "Not saved");
        }
        break;
    }
    report_destroy(&report);
}

static void give_up_work(App *app)
{
    app->editor->gives_up_work = true;
    go_to_destination(app);
}

static void load_changes(App *app)
{
    Report report = {0};
    editor_settle(app);
    tools_select(app->editor, EDIT_NO_ENTITY);
    if (!document_reload(app->editor->document, &report)) {
        app_notify_of_error(app, &report, "Your edits are kept, as the file cannot be read");
    }
    report_destroy(&report);
}

enum {
    MAX_ANSWERS = 3,
};

typedef struct Answer {
    const char *label;
    void (*take)(App *app); ///< NULL only closes the question.
    unsigned despite;       ///< What the answer agrees to save in spite of.
} Answer;

typedef struct Question {
    const char *heading;
    const char *words; ///< They follow the file's name.
    Answer answers[MAX_ANSWERS];
} Question;

/// The first answer, which Enter gives, never loses anything.
static const Question QUESTIONS[QUESTION_COUNT] = {
    [QUESTION_UNSAVED] = {"Save first?",
                          "has changes that are not saved.",
                          {{"Save", try_to_save, 0},
                           {"Discard the changes", give_up_work, 0},
                           {"Keep editing", NULL, 0}}},
    [QUESTION_CONFLICT] = {"Changed elsewhere",
                           "has been changed by another program since the editor read it.",
                           {{"Keep editing", NULL, 0},
                            {"Save over it", try_to_save, SAVE_DESPITE_CONFLICT},
                            {"Load it and lose my edits", load_changes, 0}}},
    [QUESTION_PROBLEMS] = {"Save with problems?",
                           "will open in the editor, but not in the game until they are mended.",
                           {{"Keep editing", NULL, 0},
                            {"Save anyway", try_to_save, SAVE_DESPITE_PROBLEMS}}},
    [QUESTION_REPLACE] = {"Replace it?",
                          "is there already, and what it holds would be lost.",
                          {{"Choose another name", NULL, 0},
                           {"Replace it", try_to_save, SAVE_DESPITE_OTHER_FILE}}},
};

void saving_introduce(App *app)
{
    const Document *document = app->editor->document;
    const char *name = system_file_name(document->path);
    app->notice = (AppNotice){0};
    const char *saves = app->storage.folder;
    if (remind_of(app, "", document->path) || (saves && remind_of(app, saves, name))) {
        return;
    }
    Report report = {0};
    if (!system_can_write_file(document->path, &report)) {
        app_notify(app, "This map is read-only. Ctrl+S saves a copy among your own maps");
    } else if (document->foreign_path) {
        app_notify(app, "%s will stay as it is. Ctrl+S saves a new map beside it, as %s",
                   system_file_name(document->foreign_path), name);
    } else if (!document->is_on_disk) {
        app_notify(app, "This is a new map. Ctrl+S saves it as %s, and Ctrl+Shift+S as you like",
                   name);
    }
    report_destroy(&report);
}

static void set_destination(Editor *editor, Destination destination, bool saves_as)
{
    editor->destination = destination;
    editor->saves_as = saves_as;
    editor->despite = 0;
}

static void choose_path(Editor *editor, const char *path)
{
    free(editor->chosen_path);
    editor->chosen_path = memory_copy_text(path);
}

void saving_save(App *app)
{
    set_destination(app->editor, DESTINATION_NONE, false);
    try_to_save(app);
}

void saving_save_as(App *app, const char *path)
{
    choose_path(app->editor, path);
    set_destination(app->editor, DESTINATION_NONE, true);
    try_to_save(app);
}

static bool has_neighbour(App *app, int step)
{
    document_read_pack(app->editor->document);
    const bool has = neighbour_of(app->editor->document, step) >= 0;
    if (!has) {
        app_notify(app, "The pack has no room %s this one. Ctrl+N starts a new one",
                   step < 0 ? "before" : "after");
    }
    return has;
}

void saving_leave(App *app, Destination destination)
{
    Editor *editor = app->editor;
    if (destination == DESTINATION_BACK && !editor_has_way_back(app)) {
        playtest_begin(app, editor->document->start, NULL);
        return;
    }
    if (step_of(destination) != 0 && !has_neighbour(app, step_of(destination))) {
        return;
    }
    playtest_end(app);
    editor_settle(app);
    if (app_top(app) == &QUESTION_SCREEN) {
        app_pop(app);
    }
    set_destination(editor, destination, false);
    if (history_is_unsaved(editor->document)) {
        ask(app, QUESTION_UNSAVED);
    } else {
        go_to_destination(app);
    }
}

void saving_open(App *app, const char *path)
{
    choose_path(app->editor, path);
    saving_leave(app, DESTINATION_OPEN);
}

// ---- The question's screen ----

static const double MENU_TOP = 0.6;

static void list(const App *app, Menu *menu)
{
    const Answer *answers = QUESTIONS[app->editor->question].answers;
    for (int i = 0; i < MAX_ANSWERS && answers[i].label; i++) {
        menu_add_to_column(menu, MENU_TOP, i, answers[i].label);
    }
}

static void pick(App *app, Choice choice)
{
    const Answer *answer = &QUESTIONS[app->editor->question].answers[choice.id];
    app_pop(app);
    app->editor->despite |= answer->despite;
    if (answer->take) {
        answer->take(app);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Editor *editor = app->editor;
    const Question *question = &QUESTIONS[editor->question];
    TextStyle style = widget_style(TEXT_BODY, INK_BRIGHT, ALIGN_CENTRE, 1);
    style.max_width = UI_PAGE_WIDTH - 2;
    widget_page(ui, question->heading, -3.8);
    ui_text(ui, vec2(0, -2), style,
            system_file_name(editor->saves_as ? editor->chosen_path : editor->document->path));
    widget_label(ui, vec2(0, -1.2), INK_PLAIN, ALIGN_CENTRE, question->words);
    widget_usual_prompts(ui, app->devices);
}

const Screen QUESTION_SCREEN = {
    .list = list, .pick = pick, .draw_stage = editor_draw_stage, .draw = draw};
