// Gamepads. All that are plugged in are open, and the one that was touched last is in use.
#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include "base/vec2.h"
#include "formats/bindings.h"

/// All the pads together, with the state of the one in use. Make it with pad_open.
typedef struct Pad {
    bool started;
    int open_count;
    SDL_JoystickID id; ///< Of the pad in use, or -1.
    bool down[PAD_CONTROL_END];
    Vec2 left_stick, right_stick; ///< Each axis from -1 to 1.
    Buttons directions;           ///< Those that the left stick holds.
} Pad;

typedef enum PadEventKind {
    PAD_EVENT_NONE,
    PAD_EVENT_PRESSED, ///< A control has gone down.
    PAD_EVENT_START,
    PAD_EVENT_PUSHED, ///< A stick has moved, well away from its centre.
    PAD_EVENT_LOST,   ///< The pad in use is gone.
} PadEventKind;

typedef struct PadEvent {
    PadEventKind kind;
    Control control; ///< The one that was pressed.
} PadEvent;

/// Pads that are already plugged in then arrive as events, like those that come later.
Pad pad_open(void);
void pad_close(const Pad *pad);

/// Follows any event, and returns what is worth acting on.
PadEvent pad_handle(Pad *pad, const SDL_Event *event);

/// Treats everything as let go until it next moves.
void pad_release(Pad *pad);

/// Whether a stick is far enough out for its angle to be meant.
bool pad_stick_aims(Vec2 stick);

/// The one direction button that the left stick gives a menu, or 0. `last` is the last answer.
Buttons pad_menu_direction(const Pad *pad, Buttons last);

// ---- Labels ----
//
// What is printed on each make of pad.

/// What SDL can tell of a pad.
typedef struct PadModel {
    const char *name;
    SDL_GameControllerType type;
    Uint16 vendor, product; ///< USB's numbers, or 0.
    bool has_right_stick;
} PadModel;

/// `controller` may be NULL. The name lasts while it is open.
PadModel pad_model(SDL_GameController *controller);

/// For CONTROL_NONE, it is the name of Start.
const char *pad_label(const PadModel *model, Control control);
