// The game's side of the page in packaging/web, whose bridge.js holds the other.
#include "host/host.h"

#include <SDL.h>

#include "editor/editor.h"
#include "editor/model/commands.h"
#include "formats/map.h"
#include "formats/map_writer.h"

/// Tells the page what it can offer, and waits until the browser wants a frame. Meanwhile the whole
/// stack is put aside, by Emscripten's Asyncify, and the page may call the functions below.
/// Returns the display's time for that frame in seconds, which is steadier than any clock here.
double page_wait_for_frame(App *app, const char *map_path, bool has_unsaved_work,
                           bool wants_fullscreen);

/// Has the game open a file, as if it had been dropped on a window.
void host_drop(const char *path);

/// Returns the open map, with any unsaved edits, as a file that plays the same anywhere. Release
/// it with `free`.
char *host_map_text(const App *app);

/// Returns why that file could not be played, or else an empty text. Release it with `free`.
char *host_map_error(const App *app);

/// A page may be closed with no more frames, so it asks for this when it goes out of sight.
void host_save(App *app);

/// Tells the game what the browser has made of its wish, or of the player's Esc.
void host_note_fullscreen(App *app, bool is_fullscreen);

void host_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

char *host_map_text(const App *app)
{
    const Document *document = app->editor ? app->editor->document : NULL;
    Level level = document ? document->level : *app->stage.setup.source->level;
    level_leave_pack(&level);
    return document ? map_writer_text_as(&level, &document->layout, document->origins.items).items
                    : map_writer_text(&level).items;
}

char *host_map_error(const App *app)
{
    char *text = host_map_text(app);
    Level level = {0};
    Report report = {0};
    const bool is_valid = map_parse(&level, "map", text, strlen(text), &report);
    char *error = memory_copy_text(is_valid ? "" : report_first_message(&report, SEVERITY_ERROR));
    report_destroy(&report);
    level_destroy(&level);
    free(text);
    return error;
}

void host_save(App *app)
{
    storage_flush(&app->storage);
}

void host_note_fullscreen(App *app, bool is_fullscreen)
{
    app->storage.settings.fullscreen = is_fullscreen;
    app_apply_settings(app);
}

static double wait_for_frame(App *app)
{
    const Document *document = app->editor ? app->editor->document : NULL;
    const LiveMap *played = app->stage.setup.source;
    const char *played_path = played ? played->path : "";
    return page_wait_for_frame(app, document ? document->path : played_path,
                               document && history_is_unsaved(document),
                               app->storage.settings.fullscreen);
}

void host_run(App *app, Report *report)
{
    // Or SDL would wait too, from places that Asyncify has not prepared.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
    while (loop_frame(app, wait_for_frame(app), report)) {
    }
}
