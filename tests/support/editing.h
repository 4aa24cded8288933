// The editor in the driver's window, worked as a user would. It needs a scratch folder.
#pragma once

#include "editor/editor.h"
#include "support/driver.h"

/// Each presses and releases the keys in turn, and then shows a frame.
#define TAP(app, ...) TAP_WITH(app, KMOD_NONE, __VA_ARGS__)
#define TAP_WITH(app, mod, ...)                                                                    \
    editing_tap(app, mod, (const SDL_Keycode[]){__VA_ARGS__, SDLK_UNKNOWN})

/// Twelve tiles by five, with a floor, the start at (1, 3) and the goal at (10, 3).
extern const char EDITING_ROOM[];

void editing_open(App *app, const char *path);

/// Writes EDITING_ROOM to "room.json", and opens it. Release the result with driver_close.
App *editing_open_room(void);

/// Lets one frame pass, and draws it.
void editing_show(App *app);

void editing_push_key(SDL_Keycode key, Uint16 mod, Uint8 state);
void editing_tap(App *app, Uint16 mod, const SDL_Keycode *keys);

/// Each character comes as a key and then as text, as from a keyboard. The second adds Enter.
void editing_type(App *app, const char *text);
void editing_enter(App *app, const char *text);

/// `point` is in the world.
void editing_button(App *app, Vec2 point, Uint8 button, Uint8 state);
void editing_drag(App *app, Uint8 button, Cell from, Cell to);

Layout editing_layout(const App *app);

/// `point` is on the page.
void editing_click(App *app, Vec2 point);
void editing_click_palette(App *app, int item);

void editing_expect_in_file(const char *path, const char *part);

/// Also checks that the picture, which follows the edits tile by tile, equals one built afresh.
void editing_expect_row(const App *app, int y, const char *glyphs);
