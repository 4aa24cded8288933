// The kinds of screen. Each is one file in screens/ and one row of SCREENS. They stack: the top
// one takes the input and is drawn over the stage, and all of them are told of passing time.
#pragma once

#include "app/input/devices.h"
#include "app/ui/menu.h"
#include "render/renderer.h"
#include "render/ui/ui.h"

typedef struct App App;
typedef struct Editor Editor;

typedef enum ScreenId {
    SCREEN_TITLE,
    SCREEN_PACKS,
    SCREEN_ROOMS,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_STILL,
    SCREEN_RESULT,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_ENDING,
    SCREEN_EDITOR, ///< This and those after it are in editor/, and need App.editor.
    SCREEN_PLAYTEST,
    SCREEN_QUESTION,
    SCREEN_COUNT,
} ScreenId;

/// Any function may be NULL.
typedef struct Screen {
    /// Is called each time that it comes to the top.
    void (*enter)(App *app);

    /// Sees each event that no screen over it has taken. Taking one, by returning true, keeps it
    /// from becoming an action or ending the program.
    bool (*handle)(App *app, const SDL_Event *event);

    /// Adds the items of its menu, which the main loop works and draws.
    void (*list)(const App *app, Menu *menu);
    void (*pick)(App *app, Choice choice);
    void (*erase)(App *app, int id);

    /// Takes each action that its menu makes nothing of.
    void (*act)(App *app, Action action);
    void (*update)(App *app, double seconds);

    /// Adds to the frame before the stage is drawn, even from under another screen.
    void (*dress)(const App *app, Frame *frame);

    /// Draws in place of the stage, while it is on top.
    bool (*draw_stage)(const App *app, Report *report);

    /// Draws under the menu.
    void (*draw)(const App *app, Ui *ui);
} Screen;

extern const Screen *const SCREENS[SCREEN_COUNT];

extern const Screen TITLE_SCREEN, PACKS_SCREEN, ROOMS_SCREEN, PLAY_SCREEN, PAUSE_SCREEN,
    STILL_SCREEN, RESULT_SCREEN, OPTIONS_SCREEN, CONTROLS_SCREEN, ENDING_SCREEN, EDITOR_SCREEN,
    PLAYTEST_SCREEN, QUESTION_SCREEN;
