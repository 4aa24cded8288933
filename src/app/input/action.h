// What the devices ask of the program's menus and screens.
#pragma once

#include "formats/bindings.h"

/// What an event asks of the program rather than of the player's character. Replays hold none.
/// The controls named here work whatever the bindings. Actions also come during play, where all
/// before ACTION_PAUSE are to be ignored.
typedef enum Action {
    ACTION_NONE,
    ACTION_UP, ///< Arrows, d-pad, left stick, and keys bound to the direction. These repeat.
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,    ///< Enter, Space, the pad's A, and keys bound to jump.
    ACTION_BACK,       ///< Backspace, the pad's B, the right mouse button. See also ACTION_PAUSE.
    ACTION_ERASE,      ///< Delete, the pad's X.
    ACTION_RETRY,      ///< Keys and buttons bound to retry.
    ACTION_POINT,      ///< The pointer has moved.
    ACTION_CLICK,      ///< The left mouse button has gone down at the pointer.
    ACTION_BOUND,      ///< A capture has changed the bindings.
    ACTION_NOT_BOUND,  ///< A capture was called off, or bindings_assign refused its control.
    ACTION_PAUSE,      ///< Escape, the pad's Start. In a menu it goes back.
    ACTION_INTERRUPT,  ///< The focus or the pad is lost, and all is released. Pause if playing.
    ACTION_DEBUG,      ///< F1.
    ACTION_EDIT,       ///< F2.
    ACTION_FULLSCREEN, ///< F11.
} Action;

/// What pressing a key or a pad's control asks for.
Action action_of_control(const Bindings *bindings, DeviceKind device, Control control);

/// The action of one direction button, or ACTION_NONE for any other set of buttons.
Action action_of_direction(Buttons button);

/// The control that always asks for `action`, or CONTROL_NONE.
Control action_control(DeviceKind device, Action action);
