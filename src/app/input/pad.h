// Gamepads. All that are plugged in are open, and the one that was touched last is in use.
#pragma once

#include <SDL_events.h>

#include "base/vec2.h"
#include "formats/bindings.h"

/// Only one that pad_open has started is of use.
typedef struct Pad {
    bool started;
    int open_count;
    SDL_JoystickID id; ///< Of the pad in use, or -1.
    bool down[PAD_CONTROL_END];
    Vec2 left_stick, right_stick; ///< Each axis from -1 to 1.
    Buttons directions;           ///< Those that the left stick holds.
} Pad;

typedef enum PadNewsKind {
    PAD_NEWS_NONE,
    PAD_NEWS_PRESSED, ///< A control has gone down.
    PAD_NEWS_START,
    PAD_NEWS_PUSHED, ///< A stick has moved, well away from its centre.
    PAD_NEWS_LOST,   ///< The pad in use is gone.
} PadNewsKind;

typedef struct PadNews {
    PadNewsKind kind;
    Control control; ///< The one that was pressed.
} PadNews;

/// Pads that are already plugged in then arrive as events, like those that come later.
Pad pad_open(void);
void pad_close(Pad *pad);

/// Follows any event, and returns what is worth acting on.
PadNews pad_handle(Pad *pad, const SDL_Event *event);

/// Treats everything as let go until it next moves.
void pad_release(Pad *pad);

/// Whether a stick is far enough out for its angle to be meant.
bool pad_stick_aims(Vec2 stick);

/// The one direction button that the left stick gives a menu, or 0. `last` is the last answer.
Buttons pad_menu_direction(const Pad *pad, Buttons last);
