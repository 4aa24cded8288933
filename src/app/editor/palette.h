// All that can be painted or placed: every kind of tile, and then every type of entity.
#pragma once

#include "app/app.h"

/// As many as it takes to hold every item.
int palette_columns(void);

void palette_create_samples(Editor *editor);

/// Chooses the item `steps` further on, going round at the ends.
void palette_step(Editor *editor, int steps);

/// Chooses the item at `point` on the page, if there is one.
void palette_click(Editor *editor, Vec2 point);

void palette_draw(const App *app, Ui *ui, Vec2 pointer);
