#include "app/editor/preview.h"

#include "app/editor/state.h"
#include "render/draft.h"

enum {
    /// On a larger map the sky is left as it was until a play-test, or every stroke would stutter.
    MAX_TILES_FOR_LIVE_SKY = 512 * 512,
};

static void list_problems(Editor *editor)
{
    editor->problem_count =
        document_problems(editor->document, editor->problems, EDITOR_MAX_PROBLEMS);
}

void preview_create(App *app)
{
    Editor *editor = app->editor;
    game_destroy(editor->preview);
    editor->preview =
        game_create(&editor->document->level, level_edition(&editor->document->level));
    draft_survey(app->display.renderer, &editor->document->level);
    list_problems(editor);
    document_clear_changes(editor->document);
}

static void update_in_place(App *app)
{
    const Document *document = app->editor->document;
    const Level *level = &document->level;
    game_follow_edit(app->editor->preview, document->changes.cells.items,
                     document->changes.cells.count);
    if (level->width * level->height <= MAX_TILES_FOR_LIVE_SKY) {
        draft_survey(app->display.renderer, level);
    }
    list_problems(app->editor);
    document_clear_changes(app->editor->document);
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
        const Cell shift = changes->shift;
        const Cell cursor = editor->hand.cursor;
        viewport_pan(&editor->viewport, vec2(shift.x, shift.y));
        editor->hand.cursor =
            document_nearest_cell(editor->document, (Cell){cursor.x + shift.x, cursor.y + shift.y});
        preview_create(app);
    } else {
        update_in_place(app);
    }
}
