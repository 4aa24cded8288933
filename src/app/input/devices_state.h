// What devices.c, which follows events, shares with the files that read the result.
#pragma once

#include "app/input/devices.h"
#include "app/input/latch.h"
#include "app/input/mouse.h"
#include "app/input/pad.h"

/// The direction that a menu is given again and again while it is held.
typedef struct Repeat {
    Action action; ///< ACTION_NONE if there is none.
    DeviceKind device;
    Control control; ///< CONTROL_NONE for the left stick.
    double seconds_left;
} Repeat;

typedef struct Capture {
    double seconds_left; ///< Positive while it waits for a control.
    DeviceKind device;
    int button, slot;
} Capture;

struct Devices {
    Settings *settings;
    /// The controls that count as held: those that are down, less any whose press was spent.
    bool held[DEVICE_KIND_COUNT][SDL_NUM_SCANCODES];
    Pad pad;
    Mouse mouse;
    DeviceKind used_last;

    Latch latch;
    bool is_shooting;      ///< The skill is in use, so the mouse may not take the aim by moving.
    bool keeps_aim;        ///< See devices_keeps_aim.
    bool mouse_aimed_last; ///< In the last tick.

    Buttons stick_direction; ///< What the left stick last gave menus.
    Repeat repeat;
    Capture capture;
    Captured captured;
};

/// Tells the latch what is held now.
void devices_update_latch(Devices *devices);
