// Which keys and pad buttons press each of the game's buttons, and their names in files.
#pragma once

#include "game/input.h"

typedef enum DeviceKind {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_KIND_COUNT,
} DeviceKind;

enum {
    BINDING_SLOTS = 3, ///< The most keys that one button has, and the most pad buttons.
    CONTROL_NONE = 0,
};

/// A key, as the USB usage number of its position, which is also SDL's scancode; or a PadControl.
typedef int Control;

/// By position on a pad laid out like an Xbox's. The sticks always move and aim.
typedef enum PadControl {
    PAD_A = 1,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_CONTROL_END,
} PadControl;

/// On each device, every button has a control, no control has two buttons, and empty slots come
/// last. A `button` here is an index into BUTTON_NAMES.
typedef struct Bindings {
    Control controls[DEVICE_KIND_COUNT][BUTTON_COUNT][BINDING_SLOTS];
} Bindings;

Bindings bindings_default(void);

/// Returns the button that `control` presses, or -1.
int bindings_find(const Bindings *bindings, DeviceKind device, Control control);

/// The same as a set, which is empty for a control that is not bound.
static inline Buttons bindings_buttons(const Bindings *bindings, DeviceKind device, Control control)
{
    const int button = bindings_find(bindings, device, control);
    return button >= 0 ? 1U << button : 0;
}

/// Puts `control` in a slot, taking it from any other button. If that leaves the other with
/// nothing, the two swap. Returns false, changing nothing, if the control cannot be bound or there
/// is nothing to swap.
bool bindings_assign(Bindings *bindings, DeviceKind device, int button, int slot, Control control);

/// Empties a slot. Returns false, changing nothing, if it holds the button's only control.
bool bindings_clear(Bindings *bindings, DeviceKind device, int button, int slot);

/// Returns `theirs` with the changes that lead from `base` to `ours`, control by control. Ours win
/// where both moved one control or a button has too many. A button that would be left with none
/// gets those of `ours`.
Bindings bindings_merge(const Bindings *base, const Bindings *ours, const Bindings *theirs);

/// The name in files, or NULL for a control that cannot be bound, such as Escape.
const char *bindings_control_name(DeviceKind device, Control control);

/// Returns the control with this name, in any letter case, or CONTROL_NONE.
Control bindings_control_named(DeviceKind device, const char *name);
