// The list of properties at the right, and typing into it.
#pragma once

#include "app/app.h"
#include "editor/model/text_field.h"

enum {
    PANEL_ROWS = 13, ///< How many show at once.
};

typedef struct Panel {
    int row, first_shown;
    bool has_focus;   ///< The keys work the panel rather than the map.
    bool is_typing;   ///< The field holds something that is not yet in the map.
    bool was_clicked; ///< The typing began with a click, so the keys go back to the map after it.
    TextField field;  ///< The row's text, while the panel has the focus.
} Panel;

void panel_enter(App *app);

/// Begins to type in a row, as a click on it does.
void panel_type_in_row(App *app, int row);

/// Gives the keys back to the map, keeping what has been typed if it is valid.
void panel_leave(App *app);

/// Both are for a panel that has the focus. The first returns false for a key that is not its own.
bool panel_key(App *app, SDL_Keysym key);
void panel_type(App *app, const char *text);

/// Whether the keys work a text field in the row that has the focus, rather than step its number.
bool panel_has_caret(const Editor *editor);

/// `point` is on the page. One that misses the rows leaves the panel.
void panel_click(App *app, Vec2 point);
void panel_scroll(Editor *editor, int rows);

/// Call it once a frame.
void panel_update(App *app);

/// The box of a property's value, if its row is `row`.
Box panel_well(const Editor *editor, Box row, int index);

void panel_draw(const Editor *editor, Ui *ui, Vec2 pointer);
