// Keyboard, pad and mouse. Their events become one Input for each tick, and actions for menus.
//
//     while (SDL_PollEvent(&event)) {
//         act(devices_handle(devices, &event));
//     }
//     act(devices_repeat(devices, seconds_since_last_frame));
//     while (a tick is due) {
//         game_step(game, devices_take_input(devices, game, renderer_view(renderer)));
//     }
#pragma once

#include <SDL_events.h>

#include "formats/bindings.h"
#include "formats/settings.h"
#include "game/game.h"
#include "render/scene.h"
#include "render/view.h"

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
    ACTION_TOUR,       ///< F3 and the pad's Y, unless they are bound to something.
    ACTION_FULLSCREEN, ///< F11.
} Action;

typedef struct Devices Devices;

/// What was pressed to end a capture.
typedef struct Captured {
    Control control; ///< CONTROL_NONE if the capture was called off.
    int owner;       ///< The button that had the control until then, or -1.
} Captured;

/// Call it once the window is open. `settings` must outlive the devices, which follow its changes
/// and write captured bindings to it. If pads cannot be used, the rest still works.
Devices *devices_create(Settings *settings);

/// Call it before the window closes.
void devices_destroy(Devices *devices);

/// Give it every event.
Action devices_handle(Devices *devices, const SDL_Event *event);

/// Lets a frame's time pass, and returns a held direction when it is due again. It also calls off
/// a capture that has waited some seconds.
Action devices_repeat(Devices *devices, double seconds);

/// Call it whenever play starts or resumes. It forgets what was pressed in menus, so that the key
/// that confirmed does not also jump. Held directions stay held.
void devices_begin_play(Devices *devices);

/// Whether the skill is being held for the player. The game fires when it is let go, so an aim
/// that a pause or a loss of focus broke into lasts until the skill is next pressed and released.
bool devices_keeps_aim(const Devices *devices);

/// Returns the input for the next tick of `game`, which `view` shows.
Input devices_take_input(Devices *devices, const Game *game, View view);

/// What devices_take_input would return now, were the lantern at `origin`. It uses up no press.
Input devices_peek_input(const Devices *devices, const Game *game, View view, Vec2 origin);

/// The buttons that are down now, which tells what the control behind an action is bound to.
Buttons devices_held(const Devices *devices);

/// Where the pointer is, in the pixels of a frame that fills the window.
Vec2 devices_pointer(const Devices *devices, Size frame);

/// Whether the left mouse button is down, for dragging.
bool devices_pointer_is_down(const Devices *devices);

/// Whether the mouse gives the aim, so that play should show the pointer.
bool devices_mouse_aims(const Devices *devices);

/// The mouse counts as the keyboard.
DeviceKind devices_used_last(const Devices *devices);
bool devices_has_pad(const Devices *devices);

/// Binds the next control pressed on `device` to a slot of `button`, an index into BUTTON_NAMES.
/// No menu action comes until ACTION_BOUND or ACTION_NOT_BOUND. Escape, Start or a click calls it
/// off, as does ACTION_INTERRUPT.
void devices_capture(Devices *devices, DeviceKind device, int button, int slot);
bool devices_is_capturing(const Devices *devices);

/// Ask after ACTION_BOUND or ACTION_NOT_BOUND.
Captured devices_captured(const Devices *devices);

/// A control as the player's keyboard layout or pad has it. Empty for CONTROL_NONE.
ShortText devices_control_name(const Devices *devices, DeviceKind device, Control control);

/// The first control of each button, on the device that was used last.
KeyNames devices_hint_names(const Devices *devices);

/// What to press for ACTION_CONFIRM, _BACK, _ERASE, _RETRY or _PAUSE, on the device that was used
/// last.
ShortText devices_action_name(const Devices *devices, Action action);
