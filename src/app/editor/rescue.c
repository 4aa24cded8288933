#include "app/editor/rescue.h"

#include <stdlib.h>

#include "app/editor/state.h"
#include "editor/history.h"

#define RESCUE_SUFFIX ".unsaved"

/// Writes `text` under the first free name that begins with `folder` and `name`.
static bool write_rescue(const char *folder, const char *name, const TextBuffer *text,
                         Report *report)
{
    TextBuffer path = {0};
    text_append(&path, "%s%s" RESCUE_SUFFIX, folder, name);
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

void rescue_work(const App *app)
{
    const Document *document = app->editor->document;
    if (app->editor->gives_up_work || !history_is_unsaved(document)) {
        return;
    }
    Report report = {0};
    TextBuffer text = document_text(document);
    if (!write_rescue("", document->path, &text, &report) && app->storage.folder) {
        write_rescue(app->storage.folder, system_file_name(document->path), &text, &report);
    }
    free(text.items);
    report_flush(&report);
}

static bool remind_of(App *app, const char *folder, const char *name)
{
    TextBuffer path = {0};
    text_append(&path, "%s%s" RESCUE_SUFFIX, folder, name);
    const bool exists = system_file_exists(path.items);
    if (exists) {
        app_notify(app, "Unsaved work from an earlier time is in %s", path.items);
    }
    free(path.items);
    return exists;
}

bool rescue_remind(App *app)
{
    const char *path = app->editor->document->path;
    const char *folder = app->storage.folder;
    return remind_of(app, "", path) || (folder && remind_of(app, folder, system_file_name(path)));
}
