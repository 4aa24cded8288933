// Turns the keyboard's and the mouse's events into the editor's doings.
#pragma once

#include "app/app.h"

/// The editor's Screen.handle. From under another screen it only watches for the window to close
/// and for a dropped file.
bool events_handle(App *app, const SDL_Event *event);
