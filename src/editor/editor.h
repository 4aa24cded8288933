// The map editor. It is a screen over the stage, which waits under it untouched, or it is the only
// screen. The document and its commands are in editor/model, and need no window. The files beside
// this one show them, and turn the user's keys and clicks into commands.
#pragma once

#include "app/app.h"
#include "editor/chooser.h"
#include "editor/layout.h"
#include "editor/model/document.h"
#include "editor/panel.h"
#include "editor/playtest.h"
#include "editor/tools.h"

// ---- Opening and closing ----

extern const Screen EDITOR_SCREEN, PLAYTEST_SCREEN, QUESTION_SCREEN;

/// Shows `document`, which it takes over.
void editor_open(App *app, Document *document);

// These two work over any screen, and leaving the editor comes back to it. If the editor cannot
// open, they tell the user why.

/// Opens the pack's room at `index`.
void editor_open_room(App *app, const Pack *pack, int index);

/// Starts a new room, which is to be saved in `folder` under a free name such as 01-room.json.
/// If that is read-only, it goes among the player's own maps.
void editor_open_new(App *app, const char *folder);

/// Opens the file of the map that is being played, if there is one, or tells why it cannot.
void editor_open_played(App *app);

/// Gives the stage back, if the editor is open. Work that is neither saved nor given up is kept in
/// a file of its own, which a warning on standard error names.
void editor_close(App *app);

// ---- What the editor's own files share ----

enum {
    EDITOR_MAX_PROBLEMS = 4, ///< How many are listed. The rest are only counted.
};

/// Where the user is going, once the work is saved or given up.
typedef enum Destination {
    DESTINATION_NONE,
    DESTINATION_BACK, ///< To the game or the menu under the editor.
    DESTINATION_QUIT,
    DESTINATION_NEW_ROOM,
    DESTINATION_PREVIOUS_ROOM,
    DESTINATION_NEXT_ROOM,
    DESTINATION_OPEN,
} Destination;

typedef enum QuestionId {
    QUESTION_UNSAVED,
    QUESTION_CONFLICT,
    QUESTION_PROBLEMS,
    QUESTION_REPLACE,
    QUESTION_COUNT,
} QuestionId;

struct Editor {
    Document *document;
    Game *preview; ///< The document at its start, for the picture. It is never stepped.
    DocumentProblem problems[EDITOR_MAX_PROBLEMS];
    int problem_count;

    Level sample_level; ///< One entity of each type, for the palette.
    Game *samples;

    Viewport viewport;
    Vec2 pointer; ///< In pixels.
    bool is_panning;
    bool hides_areas;
    double seconds;

    ToolState tools;
    Panel panel;
    MenuId menu; ///< The one that is open, or MENU_COUNT.
    Chooser chooser;

    Search search;

    Level test_level;
    TracedRoute watched; ///< A copy for the play-test, as the search may go on to improve its own.
    Stage waiting_stage; ///< The game's own, while a play-test has its place.
    const Room *waiting_room;
    bool is_testing;

    QuestionId question;
    Destination destination;
    char *chosen_path; ///< For DESTINATION_OPEN to open, or for Save as to write.
    bool saves_as;
    unsigned despite;   ///< What the user has agreed to save in spite of.
    bool window_closes; ///< The next SDL_QUIT comes from the window, and not from a signal.
    bool gives_up_work;
};

/// Whether a game or a menu waits under the editor.
static inline bool editor_has_way_back(const App *app)
{
    return app->screens[0].screen != &EDITOR_SCREEN;
}

/// The selected entity, or NULL.
static inline const EntitySpec *editor_selected(const Editor *editor)
{
    const int entity = editor->tools.selected;
    return entity != EDIT_NO_ENTITY ? &editor->document->level.entities.items[entity] : NULL;
}

/// The Screen.draw_stage of the editor, and of the questions over it.
bool editor_draw_stage(const App *app, Report *report);

/// Shows `document` in place of the one that is open, and takes it over. The tool and the palette
/// stay as they are.
void editor_show(App *app, Document *document);

/// Ends any stroke or typing, keeping what it did, and closes the menu and the chooser.
void editor_settle(App *app);

/// Takes the document's changes. A changed tile updates only the areas and edges that it touches.
void preview_update(App *app);

// ---- Saving and leaving ----

/// Tells what is worth knowing about a file that has just been opened.
void saving_introduce(App *app);

void saving_save(App *app);

/// Asks first if another file is there.
void saving_save_as(App *app, const char *path);

/// Goes to the destination, but asks first if there is unsaved work.
void saving_leave(App *app, Destination destination);

/// The same for DESTINATION_OPEN, with a map or a pack's folder.
void saving_open(App *app, const char *path);

/// Where a new room goes: in `folder` or, if its file at `path` cannot be written, among the
/// player's own maps. Release it with `free`.
char *saving_writable_folder(const char *path, const char *folder);

/// Writes work that is neither saved nor given up to a new file, and warns of that.
void saving_write_recovery(const App *app);
