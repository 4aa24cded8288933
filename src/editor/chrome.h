// What the editor draws over the picture of the map. Each `pointer` is on the page.
#pragma once

#include "app/app.h"

/// The bars round the map: the menus, the commands, the palette, the panel, the keys, and the state
/// of the file, the map and the search.
void chrome_draw(const App *app, Ui *ui, Vec2 pointer);

typedef struct RowLabel {
    const char *name;
    const char *aside; ///< Quietly at the right, such as its key.
} RowLabel;

/// A row of a list, which lights up under the pointer.
void chrome_draw_button(Ui *ui, Box row, RowLabel label, bool is_chosen, Vec2 pointer);

/// Beside a list that begins with the row `first`, if only `shown` of its `count` rows fit.
void chrome_draw_scroll_bar(Ui *ui, Box first, int first_shown, int shown, int count);

// ---- The palette ----
//
// All that can be painted or placed: every kind of tile, and then every type of entity.

/// As many as it takes to hold every item.
int palette_columns(void);

void palette_create_samples(Editor *editor);

/// Chooses the item `steps` further on, going round at the ends.
void palette_step(Editor *editor, int steps);

/// Chooses the item at `point` on the page, if there is one.
void palette_click(Editor *editor, Vec2 point);

// ---- The overlay ----
//
// The editor's marks on the map: the cursor, what a stroke would do, the selection and its
// handles, the entities that have problems, and the solver's route.

void overlay_draw(const Editor *editor, Ui *ui);
