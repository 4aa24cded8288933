// What several screens share.
#pragma once

#include "app/app.h"
#include "app/ui/widgets.h"

/// Steps the stage with the devices' input, for as many ticks as `seconds` bring.
void play_advance(App *app, double seconds);

/// Opens the room select on the room that is being played, or that would be.
void rooms_open(App *app);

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

/// Of the figures under the picture of a run.
#define RESULT_BAND_HEIGHT 2.6

/// Notes a press of ACTION_CONFIRM. Returns true if it is of a jump key that has been beaten with
/// no pause since the run, and so is not meant for the screen that has come up meanwhile.
bool play_takes_jump(App *app);
