// Rebinding: a row for each button, with the keyboard's slots and then the pad's.
#include "screens/screens.h"

enum {
    COLUMNS = DEVICE_KIND_COUNT * BINDING_SLOTS,
    PICK_DEFAULTS = BUTTON_COUNT * COLUMNS,
};

typedef struct Slot {
    DeviceKind device;
    int button, index;
} Slot;

/// In the order of BUTTON_NAMES.
static const char *const LABELS[BUTTON_COUNT] = {
    "Left", "Right", "Up", "Down", "Jump", "Dash", "Fire, aim", "Narrow", "Widen", "Retry",
};

static const double FIRST_ROW = -5.1;

static Slot slot_of(int id)
{
    return (Slot){(DeviceKind)(id % COLUMNS / BINDING_SLOTS), id / COLUMNS, id % BINDING_SLOTS};
}

static Box box_of(Slot slot)
{
    const double x = -6.75 + 3.15 * slot.index + (slot.device == DEVICE_PAD ? 9.9 : 0);
    return box_around(vec2(x, FIRST_ROW + 1.08 * slot.button), vec2(1.48, 0.44));
}

static void list(const App *app, Menu *menu)
{
    (void)app;
    for (int id = 0; id < PICK_DEFAULTS; id++) {
        menu_add(menu, (MenuItem){.id = id, .kind = ITEM_CELL, .box = box_of(slot_of(id))});
    }
    menu_add_to_foot(menu, -3.2, PICK_DEFAULTS, "Use defaults");
    menu_add_to_foot(menu, 3.2, PICK_BACK, "Back");
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_BACK) {
        app_pop(app);
    } else if (choice.id == PICK_DEFAULTS) {
        app->storage.settings.bindings = bindings_default();
        app_apply_settings(app);
    } else if (slot_of(choice.id).device == DEVICE_PAD && !devices_has_pad(app->devices)) {
        app_notify(app, "Connect a gamepad to change its buttons.");
    } else {
        const Slot slot = slot_of(choice.id);
        devices_capture(app->devices, slot.device, slot.button, slot.index);
    }
}

static Control control_in(const App *app, Slot slot)
{
    return app->storage.settings.bindings.controls[slot.device][slot.button][slot.index];
}

static void erase(App *app, int id)
{
    const Slot slot = slot_of(id);
    if (id == PICK_DEFAULTS || id == PICK_BACK || control_in(app, slot) == CONTROL_NONE) {
        return;
    }
    if (bindings_clear(&app->storage.settings.bindings, slot.device, slot.button, slot.index)) {
        app_apply_settings(app);
        audio_play_menu(app->audio, MENU_SOUND_BACK);
    } else {
        app_notify(app, "Every action keeps at least one key and one gamepad button.");
    }
}

/// A refusal, or a change to another row than the one being looked at, would go unnoticed.
static void explain_capture(App *app, bool is_bound)
{
    const Slot slot = slot_of(app->menu.focus);
    const Captured captured = devices_captured(app->devices);
    const ShortText name = devices_control_name(app->devices, slot.device, captured.control);
    if (captured.owner < 0) {
        if (!is_bound && captured.control != CONTROL_NONE) {
            app_notify(app, "That key cannot be bound.");
        }
    } else if (!is_bound) {
        app_notify(app, "“%s” has only %s. Give it another first.", LABELS[captured.owner],
                   name.chars);
    } else if (captured.owner != slot.button) {
        const Control left = control_in(app, (Slot){slot.device, captured.owner, 0});
        app_notify(app, "%s was taken from “%s”, which is now on %s.", name.chars,
                   LABELS[captured.owner],
                   devices_control_name(app->devices, slot.device, left).chars);
    }
}

static void act(App *app, Action action)
{
    if (action == ACTION_BOUND) {
        app_apply_settings(app);
        audio_play_menu(app->audio, MENU_SOUND_CONFIRM);
        explain_capture(app, true);
    } else if (action == ACTION_NOT_BOUND) {
        audio_play_menu(app->audio, MENU_SOUND_BACK);
        explain_capture(app, false);
    }
}

static void draw_slot(const App *app, Ui *ui, Slot slot, bool has_focus)
{
    const Box box = box_of(slot);
    const ShortText name = devices_control_name(app->devices, slot.device, control_in(app, slot));
    const bool waits = has_focus && devices_is_capturing(app->devices);
    widget_plate(ui, box, has_focus);
    widget_label_within(ui, box_centre(box), box.max.x - box.min.x - 0.1,
                        has_focus ? INK_GOLD : INK_PLAIN, ALIGN_CENTRE,
                        waits ? "Press…" : name.chars);
}

static void draw_capture_help(const App *app, Ui *ui)
{
    const Slot slot = slot_of(app->menu.focus);
    const char *control = slot.device == DEVICE_PAD ? "gamepad button" : "key";
    ui_text(ui, vec2(0, PAGE_HELP_Y), widget_style(TEXT_BODY, INK_GOLD, ALIGN_CENTRE, 1),
            widget_format("Press a %s for “%s”", control, LABELS[slot.button]).chars);
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_PAUSE, "Cancel"}, {0}});
}

static void draw(const App *app, Ui *ui)
{
    widget_page(ui, "Controls", PAGE_HEADING_Y);
    for (int device = 0; device < DEVICE_KIND_COUNT; device++) {
        const double x = box_centre(box_of((Slot){(DeviceKind)device, 0, BINDING_SLOTS / 2})).x;
        widget_label(ui, vec2(x, FIRST_ROW - 0.95), INK_QUIET, ALIGN_CENTRE,
                     device == DEVICE_PAD ? "Gamepad" : "Keyboard");
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Box first = box_of((Slot){.button = button});
        const bool has_focus = slot_of(app->menu.focus).button == button;
        ui_text(ui, vec2(first.min.x - 0.4, box_centre(first).y),
                widget_style(TEXT_BODY, has_focus ? INK_GOLD : INK_PLAIN, ALIGN_RIGHT, 1),
                LABELS[button]);
    }
    for (int id = 0; id < PICK_DEFAULTS; id++) {
        draw_slot(app, ui, slot_of(id), id == app->menu.focus);
    }
    if (devices_is_capturing(app->devices)) {
        draw_capture_help(app, ui);
        return;
    }
    widget_label(
        ui, vec2(0, PAGE_HELP_Y), INK_QUIET, ALIGN_CENTRE,
        "The mouse aims, its left button fires and its wheel sets the spread. The sticks move "
        "and aim.");
    if (app->menu.focus >= PICK_DEFAULTS) {
        widget_usual_prompts(ui, app->devices);
        return;
    }
    widget_prompts(
        ui, app->devices,
        (const Prompt[]){
            {ACTION_CONFIRM, "Change"}, {ACTION_ERASE, "Clear"}, {ACTION_BACK, "Back"}, {0}});
}

const Screen CONTROLS_SCREEN = {
    .list = list, .pick = pick, .erase = erase, .act = act, .draw = draw};
