// The list of properties at the right, and typing into it.
#pragma once

#include "app/app.h"

enum {
    PANEL_ROWS = 13, ///< That show at once.
};

typedef struct Panel {
    int row, first_shown;
    bool has_focus; ///< The keys work the panel rather than the map.
    bool is_typing;
    bool was_clicked; ///< The typing began with a click, so the keys go back to the map after it.
    char typed[ENTITY_MAX_TEXT + 1];
} Panel;

void panel_enter(App *app);

/// Gives the keys back to the map, keeping what has been typed if it is valid.
void panel_leave(App *app);

/// Both are for a panel that has the focus. The first returns false for a key that is not its own.
bool panel_key(App *app, SDL_Keysym key);
void panel_type(App *app, const char *text);

/// `point` is on the page.
void panel_click(App *app, Vec2 point);
void panel_scroll(Editor *editor, int rows);

void panel_draw(const Editor *editor, Ui *ui, Vec2 pointer);
