#include "app/editor/state.h"

#include <assert.h>
#include <stdlib.h>

#include "app/editor/chrome.h"
#include "app/editor/events.h"
#include "app/editor/overlay.h"
#include "app/editor/palette.h"
#include "app/editor/preview.h"
#include "app/editor/rescue.h"
#include "app/editor/saving.h"
#include "app/editor/trial.h"
#include "render/draft.h"

void editor_show(App *app, Document *document)
{
    Editor *editor = app->editor;
    Document *old = editor->document;
    search_destroy(&editor->search);
    hand_select(editor, EDIT_NO_ENTITY);
    editor->document = document;
    editor->gives_up_work = false;
    hand_move(editor, document->start);
    app_use_font(app, document->pack.font);
    preview_create(app);
    document_destroy(old);
    viewport_show_all(&editor->viewport, window_size(&app->display.window), &document->level,
                      document->start);
    saving_introduce(app);
}

void editor_open(App *app, Document *document)
{
    assert(app->editor == NULL);
    Editor *editor = app->editor = memory_alloc(1, sizeof *editor);
    editor->hand = hand_create();
    editor->menu = MENU_COUNT;
    palette_create_samples(editor);
    editor_show(app, document);
    app_push(app, SCREEN_EDITOR);
}

/// `document` is NULL if it could not be opened.
static void open_or_explain(App *app, Document *document, Report *report)
{
    editor_notify_of_error(app, "The editor cannot open this map", report);
    if (document != NULL) {
        editor_open(app, document);
    }
}

void editor_open_room(App *app, const Pack *pack, int index)
{
    Report report = {0};
    open_or_explain(app, document_open_room(pack, index, &report), &report);
}

void editor_open_new(App *app, const char *folder)
{
    Report report = {0};
    char *manifest = system_join_path(folder, PACK_MANIFEST);
    char *writable = saving_writable_folder(manifest, folder);
    open_or_explain(app, document_open_new(writable, &report), &report);
    free(writable);
    free(manifest);
}

void editor_open_played(App *app)
{
    const LiveMap *map = app->stage.programme.source;
    if (map == NULL || app->editor != NULL) {
        return;
    }
    Report report = {0};
    Document *document = document_open(map->path, &map->options, &report);
    if (document == NULL) {
        editor_notify_of_error(app, "The editor cannot open this map", &report);
        return;
    }
    report_destroy(&report); // The game has given these warnings already.
    const Vec2 player = app->stage.run.game->player.body.position;
    while (app->screen_count > 1) {
        app_pop(app);
    }
    editor_open(app, document);
    Editor *editor = app->editor;
    hand_move(editor, (Cell){real_floor(player.x), real_floor(player.y)});
    viewport_close_in(&editor->viewport, &document->level, editor->hand.cursor);
}

void editor_close(App *app)
{
    Editor *editor = app->editor;
    if (editor == NULL) {
        return;
    }
    trial_end_test(app);
    editor_settle(app);
    rescue_work(app);
    search_destroy(&editor->search);
    game_destroy(editor->preview);
    game_destroy(editor->samples);
    level_destroy(&editor->sample_level);
    document_destroy(editor->document);
    free(editor->chosen_path);
    free(editor);
    app->editor = NULL;
}

void editor_settle(App *app)
{
    hand_release(app->editor);
    panel_leave(app);
    chooser_close(&app->editor->chooser);
    app->editor->menu = MENU_COUNT;
    app->editor->is_panning = false;
}

void editor_notify_of_error(App *app, const char *words, Report *report)
{
    const char *error = report_first_message(report, SEVERITY_ERROR);
    if (error != NULL) {
        app_notify(app, "%s: %s", words, error);
    }
    report_flush(report);
}

static void update(App *app, double seconds)
{
    Editor *editor = app->editor;
    editor->seconds += seconds;
    preview_update(app);
    viewport_fit(&editor->viewport, window_size(&app->display.window), &editor->document->level);
    trial_update_search(app, seconds);
    if (editor->chooser.purpose != CHOOSER_CLOSED) {
        chooser_update(app);
    } else {
        panel_update(app);
    }
}

/// A text would hide the tiles under it, so it shows only while it is pointed at or selected.
static Vec2 reading_place(const Editor *editor)
{
    const int entities[] = {hand_entity(editor), editor->hand.selected};
    for (int i = 0; i < COUNT_OF(entities); i++) {
        const EntitySpec *specs = editor->document->level.entities.items;
        if (entities[i] != EDIT_NO_ENTITY && specs[entities[i]].type->has_text) {
            return cell_centre(specs[entities[i]].cell);
        }
    }
    return vec2(-TERRAIN_MAX_SIDE, -TERRAIN_MAX_SIDE);
}

static bool draw_stage(const App *app, Report *report)
{
    const Editor *editor = app->editor;
    const Draft draft = {
        .game = editor->preview,
        .view = editor->viewport.view,
        .reader = reading_place(editor),
        .shows_areas = !editor->hides_areas,
        .ticks = editor->seconds * TICKS_PER_SECOND,
        .keys = devices_hint_names(app->devices),
    };
    return draft_draw(app->display.renderer, &draft, report);
}

static void draw(const App *app, Ui *ui)
{
    const Editor *editor = app->editor;
    const Vec2 pointer = view_from_pixels(&ui->canvas->view, editor->pointer);
    if (editor->chooser.purpose != CHOOSER_CLOSED) {
        chooser_draw(&editor->chooser, ui, pointer);
    } else {
        overlay_draw(editor, ui);
        chrome_draw(app, ui, pointer);
    }
}

const Screen EDITOR_SCREEN = {
    .handle = events_handle, .update = update, .draw_stage = draw_stage, .draw = draw};
