// Works a text field by the keyboard and the mouse, and draws it. Each `box` is the field's on the
// page.
#pragma once

#include "app/app.h"
#include "editor/model/text_field.h"

/// Whether the key comes with Ctrl or Command, and so types nothing.
bool typing_is_command(SDL_Keysym key);

/// Takes the keys that move the caret, select, delete, copy and paste. Returns false for the rest.
bool typing_key(App *app, TextField *field, SDL_Keysym key);

/// Tells the user if the text cannot go in.
void typing_insert(App *app, TextField *field, const char *text);

/// Puts the caret at the place nearest to `point`.
void typing_click(const Ui *ui, TextField *field, Box box, Vec2 point);

/// Scrolls to keep the caret in sight. Call it once a frame.
void typing_scroll(const Ui *ui, TextField *field, Box box);

void typing_draw_well(Ui *ui, Box box, bool has_focus);
void typing_draw(Ui *ui, const TextField *field, Box box);
