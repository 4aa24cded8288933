// What the editor's files share.
#pragma once

#include "app/editor/editor.h"
#include "app/editor/hand.h"
#include "app/editor/panel.h"
#include "app/editor/search.h"
#include "app/editor/viewport.h"

enum {
    EDITOR_MAX_PROBLEMS = 4, ///< That are listed. The rest are counted.
};

/// Where the user is going, once the work is saved or given up.
typedef enum Errand {
    ERRAND_NONE,
    ERRAND_GAME,
    ERRAND_QUIT,
} Errand;

typedef enum QuestionId {
    QUESTION_UNSAVED,
    QUESTION_CONFLICT,
    QUESTION_PROBLEMS,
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

    Search search;

    Level test_level;
    Stage waiting_stage; ///< The game's own, while a play-test has its place.
    const Room *waiting_room;
    bool is_testing;

    QuestionId question;
    Errand errand;
    unsigned despite;   ///< What the user has agreed to save in spite of.
    bool window_closes; ///< The next SDL_QUIT comes from the window, and not from a signal.
    bool gives_up_work;
};

/// Whether a game waits under the editor.
static inline bool editor_has_game(const App *app)
{
    return app->screens[0].id != SCREEN_EDITOR;
}

/// Ends any stroke or typing, keeping what it did.
void editor_settle(App *app);

/// Shows the report's first error after `words`, prints all of it, and empties it.
void editor_notify_of_error(App *app, const char *words, Report *report);
