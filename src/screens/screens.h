// The game's screens, one a file, and what they ask of each other. The editor's own are in
// editor/editor.h.
#pragma once

#include "app/app.h"
#include "app/widgets.h"

extern const Screen TITLE_SCREEN, PACKS_SCREEN, ROOMS_SCREEN, PLAY_SCREEN, PAUSE_SCREEN,
    STILL_SCREEN, RESULT_SCREEN, OPTIONS_SCREEN, CONTROLS_SCREEN, ENDING_SCREEN, TOUR_SCREEN;

// These replace the stage and all the screens, and save what is unsaved.

/// Loads the game's own rooms, and shows the title.
bool title_open(App *app, Report *report);
void title_show(App *app);

void play_begin(App *app, StageSetup setup);
void play_room(App *app, const Room *room);
void play_restart(App *app);

/// Takes over a campaign that campaign_open has filled, and plays it from where it was left.
void play_campaign(App *app, Campaign campaign);

/// Plays a map or a pack that was dropped on the window, or tells why it cannot.
void play_dropped(App *app, const char *path);

/// Plays the playground, and opens the tour over it.
void tour_open_playground(App *app);

// These leave the stage as it is.

/// Freezes the game that is being played, and explains it step by step, or lets it go on.
void tour_toggle(App *app);

/// Opens the room select on the room that is being played, or that would be.
void rooms_open(App *app);

/// The height of the band of figures under the picture of a won run.
#define RESULT_BAND_HEIGHT 2.6

/// Notes a press of ACTION_CONFIRM. Returns true if the player has been mashing the jump key ever
/// since the run, so that the press is not meant for the screen that has come up meanwhile.
bool play_takes_jump(App *app);

// ---- Live reload ----

/// Call it once a frame. It allocates only when a file has changed.
void reload_update(App *app, double seconds);

/// Draws the errors of a broken save.
void reload_draw(const App *app, Ui *ui);

// ---- Lists that have pages ----

// The ids of the buttons at the foot of a page. Those of a list's entries are their indices.
enum {
    PICK_BACK = -1,
    PICK_NEW = -2,
    PICK_PREVIOUS_PAGE = -3,
    PICK_NEXT_PAGE = -4,
};

/// Adds them, with one for PICK_NEW if it has a label.
void pages_list_foot(const App *app, Menu *menu, int page_count, const char *new_label);

/// Does what those for turning a page and for going back do. Returns false for any other.
bool pages_pick(App *app, int id);

/// A screen's `handle`, by which Page Up, Page Down and the wheel turn its pages.
bool pages_handle(App *app, const SDL_Event *event);

void pages_draw_number(const App *app, Ui *ui, int page_count);

/// Shows a page, with the focus on `id`.
void pages_turn_to(App *app, int page, int id);
