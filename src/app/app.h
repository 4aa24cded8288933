// The running game: its window, devices and files, one stage, and a stack of screens over it.
//
// The App knows no screen by name. The editor and the screens use it, and the main loop drives all
// three, so includes run one way:  host -> screens -> editor -> app.
#pragma once

#include "app/campaign.h"
#include "app/pacing.h"
#include "app/packs.h"
#include "app/screen.h"
#include "app/window.h"

enum {
    APP_MAX_SCREENS = 10,
};

typedef struct Editor Editor;
typedef struct Tour Tour;

typedef struct OpenScreen {
    const Screen *screen;
    int focus;      ///< Its menu's focus, kept while another screen covers it.
    int page;       ///< The page shown, if its list needs several.
    double seconds; ///< How long it has been on top.
} OpenScreen;

/// A message at the foot of the window.
typedef struct AppNotice {
    char text[600];
    double seconds_left;
} AppNotice;

/// The App points into itself, so it must stay where app_open filled it.
struct App {
    Display display;
    Ui *ui;
    Audio *audio; ///< NULL in silence.
    Devices *devices;
    Storage storage;

    Campaign campaign;
    PackList packs;     ///< As the screen of packs last listed them.
    bool picks_to_edit; ///< The lists of packs and rooms lead to the editor.
    Replay *recording;  ///< Where each run of a room is recorded, or NULL.
    Level cave;         ///< The map behind the title.
    Stage stage;

    Editor *editor;  ///< The state of the editor's screen, or NULL unless that is open.
    Level clipboard; ///< What the editor has copied, which outlasts it.

    Tour *tour; ///< NULL unless its screen is open.

    OpenScreen screens[APP_MAX_SCREENS];
    int screen_count;
    Menu menu; ///< The top screen's.

    AppNotice notice;

    bool debug;
    Timings timings;
    Governor governor;
    double frame_began_at; ///< In seconds, or 0 before the first frame.
    bool quits;
};

/// Opens the window, the sound and the player's files. On failure there is nothing to close.
/// Push a screen before the first frame.
bool app_open(App *app, WindowKind kind, Report *report);

/// Saves what is unsaved.
void app_close(App *app);

/// Replaces the campaign with one that campaign_open has filled. No room may be in play.
void app_take_campaign(App *app, Campaign campaign);

/// The same for the pack in `folder`. If that cannot be opened, it tells the player why.
bool app_load_pack(App *app, const char *folder);

/// Draws text with the help of this font, which may be NULL, until another screen comes to the top.
void app_use_font(App *app, const char *path);

/// Ends the run, closes all the screens, and saves what is unsaved.
void app_clear_stage(App *app);

/// Does app_clear_stage, and then begins a new stage under the one screen given.
void app_set_stage(App *app, StageSetup setup, const Screen *screen);

/// Starts the picture and the sound afresh, on a stage that is new to them.
void app_present_stage(App *app);

/// Plays as many ticks as `seconds` bring, with the devices' input, and tells the picture, the
/// sound and the campaign of each.
void app_advance(App *app, double seconds);

void app_push(App *app, const Screen *screen);

/// Goes back to the screen below, if there is one.
void app_pop(App *app);

static inline const Screen *app_top(const App *app)
{
    return app->screens[app->screen_count - 1].screen;
}

static inline int app_page(const App *app)
{
    return app->screens[app->screen_count - 1].page;
}

static inline double app_seconds_on_top(const App *app)
{
    return app->screens[app->screen_count - 1].seconds;
}

/// The whole window, in the units of the page.
Box app_bounds(const App *app);

/// The mouse, on the page.
Pointer app_pointer(const App *app);

/// Brings the menu's items up to date.
void app_list_menu(App *app);

/// Call it after a change to the settings. They are saved when the screen is left.
void app_apply_settings(App *app);

/// Replaces the notice, for as long as the new one takes to read.
PRINTF_LIKE(2, 3) void app_notify(App *app, const char *format, ...);

/// Shows the report's first error, if it has one, after the formatted words and a colon. Then it
/// prints the whole report and empties it.
PRINTF_LIKE(3, 4) void app_notify_of_error(App *app, Report *report, const char *format, ...);
