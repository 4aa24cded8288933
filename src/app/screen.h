// A screen is a table of functions that the main loop calls. Screens stack: the top one takes the
// input and is drawn over the stage, and all of them are told of passing time. Nothing keeps a list
// of them, so a new one needs only a `const Screen` and a call of app_push.
#pragma once

#include "app/input/devices.h"
#include "app/menu.h"
#include "audio/audio.h"
#include "render/renderer.h"
#include "render/ui/ui.h"

typedef struct App App;

/// Any function may be NULL.
typedef struct Screen {
    /// Is called each time that the screen comes to the top.
    void (*enter)(App *app);

    /// Is called when the screen is taken off the stack, also at the end of the program.
    void (*leave)(App *app);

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

    /// Changes the frame before the stage is drawn, even from under another screen.
    void (*adjust_frame)(const App *app, Frame *frame);

    /// Draws in place of the stage, while the screen is on top.
    bool (*draw_stage)(const App *app, Report *report);

    /// Draws over the stage and under the menu.
    void (*draw)(const App *app, Ui *ui);

    bool is_play;      ///< While it is on top, the keys move the player.
    bool shows_win;    ///< While it is on top, the effects and sounds of a won run go on.
    bool has_own_font; ///< While it is open, the stack does not switch to the campaign's font.

    /// The highest screen that has music decides what is heard. With none, the room does.
    bool has_music;
    AudioScene music;
} Screen;
