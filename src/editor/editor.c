#include "editor/editor.h"

#include <assert.h>
#include <stdlib.h>

#include "editor/chrome.h"
#include "editor/events.h"
#include "render/edit_view.h"

// ---- The preview ----
//
// The picture of the document and its list of problems, which are kept in step with the edits.

enum {
    /// On a larger map the sky is left as it was until a play-test, or every stroke would stutter.
    MAX_TILES_FOR_LIVE_SKY = 512 * 512,
};

/// Ends an update of the preview, whether that was built afresh or changed in place.
static void note_changes_taken(Editor *editor)
{
    editor->problem_count =
        document_problems(editor->document, editor->problems, EDITOR_MAX_PROBLEMS);
    document_clear_changes(editor->document);
}

static void preview_create(App *app)
{
    Editor *editor = app->editor;
    const Level *level = &editor->document->level;
    game_destroy(editor->preview);
    editor->preview = game_create(level, level_edition(level));
    edit_view_survey(app->display.renderer, level);
    note_changes_taken(editor);
}

void preview_update(App *app)
{
    Editor *editor = app->editor;
    const DocumentChanges *changes = &editor->document->changes;
    if (!changes->rebuild && changes->cells.count == 0 && !changes->entities &&
        !changes->settings) {
        return;
    }
    search_stop(&editor->search);
    editor->search.is_stale = true;
    if (changes->rebuild) {
        // Growing at the left or the top moves every tile, so the view and the cursor move too.
        const Cell shift = changes->shift;
        viewport_pan(&editor->viewport, vec2(shift.x, shift.y));
        editor->tools.cursor =
            document_nearest_cell(editor->document, cell_plus(editor->tools.cursor, shift));
        preview_create(app);
    } else {
        const Level *level = &editor->document->level;
        game_follow_edit(editor->preview, changes->cells.items, changes->cells.count);
        if (level->width * level->height <= MAX_TILES_FOR_LIVE_SKY) {
            edit_view_survey(app->display.renderer, level);
        }
        note_changes_taken(editor);
    }
}

// ---- The editor's screen ----

void editor_show(App *app, Document *document)
{
    Editor *editor = app->editor;
    Document *old = editor->document;
    search_destroy(&editor->search);
    tools_select(editor, EDIT_NO_ENTITY);
    editor->document = document;
    editor->gives_up_work = false;
    tools_move(editor, document->start);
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
    editor->tools = (ToolState){.tile = TILE_ROCK, .selected = EDIT_NO_ENTITY};
    editor->menu = MENU_COUNT;
    palette_create_samples(editor);
    editor_show(app, document);
    app_push(app, &EDITOR_SCREEN);
}

/// `document` is NULL if it could not be opened.
static void open_or_explain(App *app, Document *document, Report *report)
{
    app_notify_of_error(app, report, "The editor cannot open this map");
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
    const LiveMap *map = app->stage.setup.source;
    if (map == NULL || app->editor != NULL) {
        return;
    }
    Report report = {0};
    Document *document = document_open(map->path, &map->options, &report);
    if (document == NULL) {
        app_notify_of_error(app, &report, "The editor cannot open this map");
        return;
    }
    report_destroy(&report); // The game has given these warnings already.
    const Vec2 player = app->stage.run.game->player.body.position;
    while (app->screen_count > 1) {
        app_pop(app);
    }
    editor_open(app, document);
    Editor *editor = app->editor;
    tools_move(editor, cell_at(player));
    viewport_close_in(&editor->viewport, &document->level, editor->tools.cursor);
}

void editor_close(App *app)
{
    Editor *editor = app->editor;
    if (editor == NULL) {
        return;
    }
    playtest_end(app);
    editor_settle(app);
    saving_write_recovery(app);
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
    tools_release(app->editor);
    panel_leave(app);
    chooser_close(&app->editor->chooser);
    app->editor->menu = MENU_COUNT;
    app->editor->is_panning = false;
}

static void update(App *app, double seconds)
{
    Editor *editor = app->editor;
    editor->seconds += seconds;
    preview_update(app);
    viewport_fit(&editor->viewport, window_size(&app->display.window), &editor->document->level);
    playtest_update_search(app, seconds);
    if (editor->chooser.purpose != CHOOSER_CLOSED) {
        chooser_update(app);
    } else {
        panel_update(app);
    }
}

/// A text would hide the tiles under it, so it shows only while it is pointed at or selected.
static Vec2 reading_place(const Editor *editor)
{
    const int entities[] = {tools_entity(editor), editor->tools.selected};
    for (int i = 0; i < COUNT_OF(entities); i++) {
        const EntitySpec *specs = editor->document->level.entities.items;
        if (entities[i] != EDIT_NO_ENTITY && specs[entities[i]].type->has_text) {
            return cell_centre(specs[entities[i]].cell);
        }
    }
    return vec2(-TERRAIN_MAX_SIDE, -TERRAIN_MAX_SIDE);
}

bool editor_draw_stage(const App *app, Report *report)
{
    const Editor *editor = app->editor;
    const EditView view = {
        .game = editor->preview,
        .view = editor->viewport.view,
        .reader = reading_place(editor),
        .shows_areas = !editor->hides_areas,
        .ticks = editor->seconds * TICKS_PER_SECOND,
        .keys = devices_hint_names(app->devices),
    };
    return edit_view_draw(app->display.renderer, &view, report);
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
    .leave = editor_close,
    .handle = events_handle,
    .update = update,
    .draw_stage = editor_draw_stage,
    .draw = draw,
    .has_own_font = true,
    .has_music = true,
    .music = AUDIO_SCENE_ROOM,
};
