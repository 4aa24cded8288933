// Draws the bars round the map: the menus, the commands, the palette, the panel, the keys, and the
// state of the file, the map and the search. Each `pointer` is on the page.
#pragma once

#include "app/app.h"

void chrome_draw(const App *app, Ui *ui, Vec2 pointer);

typedef struct RowLabel {
    const char *name;
    const char *aside; ///< Quietly at the right, such as its key.
} RowLabel;

/// A row of a list, which lights up under the pointer.
void chrome_draw_button(Ui *ui, Box row, RowLabel label, bool is_chosen, Vec2 pointer);

/// Beside a list that begins with the row `first`, if only `shown` of its `count` rows fit.
void chrome_draw_scroll_bar(Ui *ui, Box first, int first_shown, int shown, int count);
