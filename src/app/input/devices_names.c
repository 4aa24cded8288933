// What the player's own keyboard and pad call their controls.
#include "app/input/devices_state.h"

#include "app/input/keymap.h"
#include "app/input/pad_labels.h"

static ShortText short_text(const char *name)
{
    ShortText text;
    SDL_utf8strlcpy(text.chars, name, sizeof text.chars);
    return text;
}

static const char *label_on_pad(const Devices *devices, Control control)
{
    const PadModel model = pad_model(SDL_GameControllerFromInstanceID(devices->pad.id));
    return pad_label(&model, control);
}

ShortText devices_control_name(const Devices *devices, DeviceKind device, Control control)
{
    if (control == CONTROL_NONE) {
        return short_text("");
    }
    const char *name = device == DEVICE_PAD
                           ? label_on_pad(devices, control)
                           : keymap_key_name(SDL_GetKeyFromScancode, (SDL_Scancode)control);
    return short_text(name != NULL ? name : "");
}

KeyNames devices_hint_names(const Devices *devices)
{
    const DeviceKind device = devices->used_last;
    KeyNames names = {0};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Control first = devices->settings->bindings.controls[device][button][0];
        const ShortText name = devices_control_name(devices, device, first);
        SDL_utf8strlcpy(names.items[button], name.chars, sizeof names.items[button]);
    }
    return names;
}

ShortText devices_action_name(const Devices *devices, Action action)
{
    const DeviceKind device = devices->used_last;
    if (device == DEVICE_PAD && action == ACTION_PAUSE) {
        return short_text(label_on_pad(devices, CONTROL_NONE));
    }
    for (int button = 0; button < BUTTON_COUNT && action == ACTION_RETRY; button++) {
        if (1U << button == BUTTON_RETRY) {
            const Control first = devices->settings->bindings.controls[device][button][0];
            return devices_control_name(devices, device, first);
        }
    }
    return devices_control_name(devices, device, action_control(device, action));
}
