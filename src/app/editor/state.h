// What the editor's files share.
#pragma once

#include "app/editor/chooser.h"
#include "app/editor/editor.h"
#include "app/editor/hand.h"
#include "app/editor/layout.h"
#include "app/editor/panel.h"
#include "app/editor/search.h"
#include "app/editor/viewport.h"

enum {
    EDITOR_MAX_PROBLEMS = 4, ///< That are listed. The rest are counted.
};

/// Where the user is going, once the work is saved or given up.
typedef enum Errand {
    ERRAND_NONE,
    ERRAND_BACK, ///< To the game or the menu under the editor.
    ERRAND_QUIT,
    ERRAND_NEW_ROOM,
    ERRAND_PREVIOUS_ROOM,
    ERRAND_NEXT_ROOM,
    ERRAND_OPEN,
} Errand;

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

    Hand hand;
    Panel panel;
    MenuId menu; ///< The one that is open, or MENU_COUNT.
    Chooser chooser;

    Search search;

    Level test_level;
    Trail watched; ///< The route that a play-test shows, which the search may go on to improve.
    Stage waiting_stage; ///< The game's own, while a play-test has its place.
    const Room *waiting_room;
    bool is_testing;

    QuestionId question;
    Errand errand;
    char *chosen_path; ///< For ERRAND_OPEN to open, or for Save as to write.
    bool saves_as;
    unsigned despite;   ///< What the user has agreed to save in spite of.
    bool window_closes; ///< The next SDL_QUIT comes from the window, and not from a signal.
    bool gives_up_work;
};

/// Whether a game or a menu waits under the editor.
static inline bool editor_has_way_back(const App *app)
{
    return app->screens[0].id != SCREEN_EDITOR;
}

/// Shows `document` in place of the one that is open, and takes it over. The tool and the palette
/// stay as they are.
void editor_show(App *app, Document *document);

/// Ends any stroke or typing, keeping what it did, and closes the menu and the chooser.
void editor_settle(App *app);

/// Shows the report's first error after `words`, prints all of it, and empties it.
void editor_notify_of_error(App *app, const char *words, Report *report);
