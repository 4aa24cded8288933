// The running game: its window, devices and files, one stage, and a stack of screens over it.
#pragma once

#include "app/campaign.h"
#include "app/display.h"
#include "app/packs.h"
#include "app/screen.h"
#include "app/stage/governor.h"
#include "audio/audio.h"

enum {
    APP_MAX_SCREENS = 10,
};

typedef struct OpenScreen {
    ScreenId id;
    int focus;      ///< Of its menu, while another screen covers it.
    int page;       ///< Of a list that is too long for one.
    double seconds; ///< That it has been on top.
} OpenScreen;

/// A message at the foot of the window.
typedef struct AppNotice {
    char text[600];
    double seconds_left;
} AppNotice;

/// It points into itself, so it must stay where app_open filled it.
struct App {
    Display display;
    Ui *ui;
    Audio *audio; ///< NULL in silence.
    Devices *devices;
    Storage storage;

    Campaign campaign;
    PackList packs;     ///< As their screen last found them.
    bool picks_to_edit; ///< The lists of packs and rooms lead to the editor.
    Replay *recording;  ///< Where each run of a room is recorded, or NULL.
    Level cave;         ///< Behind the title.
    Stage stage;

    Editor *editor;  ///< NULL unless it is open. Meanwhile, saves of the stage's map wait.
    Level clipboard; ///< What the editor has copied, which outlasts it.

    OpenScreen screens[APP_MAX_SCREENS];
    int screen_count;
    Menu menu; ///< The top one's.

    AppNotice notice;

    bool debug;
    Timings timings;
    Governor governor;
    double frame_began_at; ///< In seconds, or 0 before the first frame.
    bool quits;
};

/// Opens the window, the sound and the player's files. On failure there is nothing to close.
/// Follow it with app_start_title, app_start_campaign, app_play or editor_open.
bool app_open(App *app, WindowKind kind, Report *report);

/// Saves what is unsaved.
void app_close(App *app);

/// Loads the game's own rooms, and shows the title.
bool app_start_title(App *app, Report *report);

/// Takes over a campaign that campaign_open has filled, and plays it from where it was left.
void app_start_campaign(App *app, Campaign campaign);

/// Replaces the campaign with the pack in `folder`, or tells why it cannot. No room may be in play.
bool app_load_pack(App *app, const char *folder);

/// Plays a map or a pack that was dropped on the window, or tells why it cannot.
void app_play_dropped(App *app, const char *path);

/// Draws text with the help of this font, which may be NULL, until another screen comes to the top.
void app_use_font(App *app, const char *path);

/// Each of these replaces the stage and all the screens, and saves what is unsaved.
void app_play(App *app, Programme programme);
void app_play_room(App *app, const Room *room);
void app_restart(App *app);
void app_show_title(App *app);

/// Starts the picture and the sound afresh, on a stage that is new to them.
void app_present_stage(App *app);

void app_push(App *app, ScreenId id);

/// Goes back to the screen below, if there is one.
void app_pop(App *app);

static inline ScreenId app_top(const App *app)
{
    return app->screens[app->screen_count - 1].id;
}

static inline int app_page(const App *app)
{
    return app->screens[app->screen_count - 1].page;
}

static inline double app_seconds_on_top(const App *app)
{
    return app->screens[app->screen_count - 1].seconds;
}

/// Whether the top screen shows off a run that was won, so that its effects and sounds go on.
static inline bool app_shows_win(const App *app)
{
    return app_top(app) == SCREEN_RESULT || app_top(app) == SCREEN_ENDING;
}

/// The whole window, in the units of the page.
Box app_bounds(const App *app);

/// The mouse, on the page.
Pointer app_pointer(const App *app);

/// Whether the keys move the player.
static inline bool app_is_playing(const App *app)
{
    return app_top(app) == SCREEN_PLAY || app_top(app) == SCREEN_PLAYTEST;
}

/// Brings the menu's items up to date.
void app_list_menu(App *app);

/// Call it after a change to the settings. They are saved when the screen is left.
void app_apply_settings(App *app);

/// Steps the stage, and tells the picture. Returns false if the game stood still.
bool app_step(App *app, Input input);

/// Replaces the notice, for as long as the new one takes to read.
PRINTF_LIKE(2, 3) void app_notify(App *app, const char *format, ...);
