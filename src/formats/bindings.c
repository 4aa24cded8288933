#include "formats/bindings.h"

#include <assert.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

// Each position is named after what a US keyboard has there. SDL's own names differ from system to
// system, so files cannot use them. The gaps are the keys that the program keeps for itself.
// clang-format off
static const char *const KEY_NAMES[] = {
    [4] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r",
    "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter",
    [42] = "backspace", "tab", "space", "minus", "equals", "left_bracket", "right_bracket",
    "backslash", "iso_hash", "semicolon", "apostrophe", "grave", "comma", "period", "slash",
    "caps_lock",
    [60] = "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
    [69] = "f12", "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete",
    "end", "page_down", "right", "left", "down", "up", "num_lock", "keypad_divide",
    "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2",
    "keypad_3", "keypad_4", "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0",
    "keypad_period", "iso_backslash", "menu",
    [135] = "ro", "kana", "yen", "henkan", "muhenkan",
    [224] = "left_ctrl", "left_shift", "left_alt", "left_meta", "right_ctrl", "right_shift",
    "right_alt", "right_meta",
};

static const char *const PAD_NAMES[PAD_CONTROL_END] = {
    [PAD_A] = "a", "b", "x", "y", "back", "left_stick", "right_stick", "left_shoulder",
    "right_shoulder", "left_trigger", "right_trigger", "up", "down", "left", "right",
};
// clang-format on

static const struct {
    const char *const *items;
    int count;
} NAMES[DEVICE_KIND_COUNT] = {
    [DEVICE_KEYBOARD] = {KEY_NAMES, COUNT_OF(KEY_NAMES)},
    [DEVICE_PAD] = {PAD_NAMES, COUNT_OF(PAD_NAMES)},
};

/// Each button's keys and pad controls, in the order of BUTTON_NAMES.
static const char *const DEFAULTS[BUTTON_COUNT][DEVICE_KIND_COUNT][BINDING_SLOTS] = {
    {{"left", "a"}, {"left"}},
    {{"right", "d"}, {"right"}},
    {{"up", "w"}, {"up"}},
    {{"down", "s"}, {"down"}},
    {{"space", "z"}, {"a"}},
    {{"x", "left_shift", "right_shift"}, {"b", "left_trigger"}},
    {{"c", "j"}, {"x", "right_trigger"}},
    {{"q"}, {"left_shoulder"}},
    {{"e"}, {"right_shoulder"}},
    {{"r"}, {"back"}},
};

const char *bindings_control_name(DeviceKind device, Control control)
{
    return control >= 0 && control < NAMES[device].count ? NAMES[device].items[control] : NULL;
}

Control bindings_control_named(DeviceKind device, const char *name)
{
    const Control control = text_find_word(name, NAMES[device].items, NAMES[device].count);
    return control >= 0 ? control : CONTROL_NONE;
}

Bindings bindings_default(void)
{
    Bindings bindings = {0};
    for (DeviceKind device = 0; device < DEVICE_KIND_COUNT; device++) {
        for (int button = 0; button < BUTTON_COUNT; button++) {
            const char *const *names = DEFAULTS[button][device];
            for (int slot = 0; slot < BINDING_SLOTS && names[slot] != NULL; slot++) {
                bindings.controls[device][button][slot] =
                    bindings_control_named(device, names[slot]);
            }
        }
    }
    return bindings;
}

static int slot_of(const Control *slots, Control control)
{
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (slots[slot] == control) {
            return slot;
        }
    }
    return -1;
}

int bindings_find(const Bindings *bindings, DeviceKind device, Control control)
{
    for (int button = 0; button < BUTTON_COUNT && control != CONTROL_NONE; button++) {
        if (slot_of(bindings->controls[device][button], control) >= 0) {
            return button;
        }
    }
    return -1;
}

static void close_gaps(Control *slots)
{
    Control packed[BINDING_SLOTS] = {0};
    for (int slot = 0, count = 0; slot < BINDING_SLOTS; slot++) {
        packed[count] = slots[slot];
        count += slots[slot] != CONTROL_NONE;
    }
    memcpy(slots, packed, sizeof packed);
}

bool bindings_assign(Bindings *bindings, DeviceKind device, int button, int slot, Control control)
{
    if (bindings_control_name(device, control) == NULL) {
        return false;
    }
    Control *slots = bindings->controls[device][button];
    const int owner = bindings_find(bindings, device, control);
    if (owner == button) {
        slots[slot_of(slots, control)] = slots[slot];
    } else if (owner >= 0) {
        Control *others = bindings->controls[device][owner];
        if (!bindings_clear(bindings, device, owner, slot_of(others, control))) {
            if (slots[slot] == CONTROL_NONE) {
                return false;
            }
            others[0] = slots[slot];
        }
    }
    slots[slot] = control;
    close_gaps(slots);
    return true;
}

bool bindings_clear(Bindings *bindings, DeviceKind device, int button, int slot)
{
    Control *slots = bindings->controls[device][button];
    if (slot == 0 && slots[1] == CONTROL_NONE) {
        return false;
    }
    slots[slot] = CONTROL_NONE;
    close_gaps(slots);
    return true;
}

typedef struct Merge {
    const Bindings *base, *ours, *theirs;
    DeviceKind device;
} Merge;

/// The button that `control` presses after the merge, or -1.
static int merged_owner(Merge merge, Control control)
{
    const int ours = bindings_find(merge.ours, merge.device, control);
    const bool is_moved = ours != bindings_find(merge.base, merge.device, control);
    return is_moved ? ours : bindings_find(merge.theirs, merge.device, control);
}

/// Fills a button's empty `slots`. The order is ours if we changed the button, and else theirs.
static void merge_button(Merge merge, int button, Control *slots)
{
    const Control *base = merge.base->controls[merge.device][button];
    const Control *ours = merge.ours->controls[merge.device][button];
    const Control *theirs = merge.theirs->controls[merge.device][button];
    const bool is_changed = memcmp(base, ours, BINDING_SLOTS * sizeof *ours) != 0;
    const Control *const lists[] = {is_changed ? ours : theirs, theirs};
    int count = 0;
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int slot = 0; slot < BINDING_SLOTS && count < BINDING_SLOTS; slot++) {
            const Control control = lists[list][slot];
            if (merged_owner(merge, control) == button && slot_of(slots, control) < 0) {
                slots[count++] = control;
            }
        }
    }
}

/// Gives an empty button the controls that it has in `ours`. Taking them may empty other buttons,
/// which get theirs in turn. That ends, since no two buttons of `ours` share a control.
static void refill(Bindings *merged, const Bindings *ours, DeviceKind device, int button)
{
    Control *slots = merged->controls[device][button];
    if (slots[0] != CONTROL_NONE) {
        return;
    }
    int losers[BINDING_SLOTS];
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        const Control control = ours->controls[device][button][slot];
        losers[slot] = bindings_find(merged, device, control);
        if (losers[slot] >= 0) {
            Control *others = merged->controls[device][losers[slot]];
            others[slot_of(others, control)] = CONTROL_NONE;
            close_gaps(others);
        }
        slots[slot] = control;
    }
    assert(slots[0] != CONTROL_NONE);
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (losers[slot] >= 0) {
            refill(merged, ours, device, losers[slot]);
        }
    }
}

Bindings bindings_merge(const Bindings *base, const Bindings *ours, const Bindings *theirs)
{
    Bindings merged = {0};
    for (DeviceKind device = 0; device < DEVICE_KIND_COUNT; device++) {
        for (int button = 0; button < BUTTON_COUNT; button++) {
            merge_button((Merge){base, ours, theirs, device}, button,
                         merged.controls[device][button]);
        }
        for (int button = 0; button < BUTTON_COUNT; button++) {
            refill(&merged, ours, device, button);
        }
    }
    return merged;
}
