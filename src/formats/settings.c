#include "formats/settings.h"

#include <string.h>

#include "base/scalar.h"
#include "formats/json.h"

typedef struct Option {
    const char *key;
    size_t offset;
    bool is_percent; ///< An int from `least` to 100. Otherwise it is a bool.
    int least;
} Option;

#define OPTION(member) .key = #member, .offset = offsetof(Settings, member)

static const Option OPTIONS[] = {
    {OPTION(music_volume), .is_percent = true},
    {OPTION(effects_volume), .is_percent = true},
    {OPTION(shake)},
    {OPTION(flashes)},
    {OPTION(aim_toggle)},
    {OPTION(ghost)},
    {OPTION(timer)},
    {OPTION(fullscreen)},
    {OPTION(resolution), .is_percent = true, .least = SETTINGS_MIN_RESOLUTION},
    {OPTION(auto_resolution)},
    {OPTION(game_speed), .is_percent = true, .least = SETTINGS_MIN_GAME_SPEED},
    {OPTION(invincible)},
};

static const char *const DEVICE_KEYS[DEVICE_KIND_COUNT] = {"keyboard", "pad"};

Settings settings_default(void)
{
    return (Settings){
        .music_volume = 70,
        .effects_volume = 80,
        .shake = true,
        .flashes = true,
        .ghost = true,
        .timer = true,
        .resolution = 100,
        .auto_resolution = true,
        .game_speed = 100,
        .bindings = bindings_default(),
    };
}

Settings settings_merge(const Settings *base, const Settings *ours, const Settings *theirs)
{
    Settings merged = *theirs;
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        const size_t size = option->is_percent ? sizeof(int) : sizeof(bool);
        const char *member = (const char *)ours + option->offset;
        if (memcmp(member, (const char *)base + option->offset, size) != 0) {
            memcpy((char *)&merged + option->offset, member, size);
        }
    }
    merged.bindings = bindings_merge(&base->bindings, &ours->bindings, &theirs->bindings);
    return merged;
}

static Control read_control(Json *json, const JsonValue *value, DeviceKind device,
                            const Bindings *bindings)
{
    const char *name = json_string(json, value, "a control");
    if (name == NULL) {
        return CONTROL_NONE;
    }
    const Control control = bindings_control_named(device, name);
    const int owner = bindings_find(bindings, device, control);
    if (control == CONTROL_NONE) {
        json_error(json, value, "the %s has no control called %s that can be bound",
                   DEVICE_KEYS[device], text_quoted(name).chars);
    } else if (owner >= 0) {
        json_error(json, value, "\"%s\" is already bound to %s", name, BUTTON_NAMES[owner]);
    }
    return control;
}

static void read_button(Json *json, const JsonValue *list, DeviceKind device, int button,
                        Bindings *bindings)
{
    const int count = cJSON_GetArraySize(list);
    if (count < 1 || count > BINDING_SLOTS) {
        json_error(json, list, "%s must have from 1 to %d controls, not %d", BUTTON_NAMES[button],
                   BINDING_SLOTS, count);
        return;
    }
    for (int slot = 0; slot < count; slot++) {
        bindings->controls[device][button][slot] =
            read_control(json, cJSON_GetArrayItem(list, slot), device, bindings);
    }
}

/// Gives a button those of its default controls that are free. Returns whether there was one.
static bool bind_free_defaults(Bindings *bindings, DeviceKind device, int button)
{
    const Bindings defaults = bindings_default();
    int count = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        const Control control = defaults.controls[device][button][slot];
        if (control != CONTROL_NONE && bindings_find(bindings, device, control) < 0) {
            bindings->controls[device][button][count++] = control;
        }
    }
    return count > 0;
}

static void read_device(Json *json, const JsonValue *object, DeviceKind device, Bindings *bindings)
{
    json_check_keys(json, object, BUTTON_NAMES, BUTTON_COUNT);
    memset(bindings->controls[device], 0, sizeof bindings->controls[device]);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const char *name = BUTTON_NAMES[button];
        const JsonValue *list = json_list(json, json_get(object, name), name);
        if (list != NULL) {
            read_button(json, list, device, button, bindings);
        }
    }
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const char *name = BUTTON_NAMES[button];
        if (json_get(object, name) == NULL && !bind_free_defaults(bindings, device, button)) {
            json_error(json, object, "%s is left with no control; give it one", name);
        }
    }
}

static void read_settings(Json *json, const JsonValue *root, void *result)
{
    Settings *settings = result;
    const char *keys[1 + COUNT_OF(OPTIONS) + DEVICE_KIND_COUNT] = {"version"};
    int key_count = 1;
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        const char *key = keys[key_count++] = option->key;
        void *member = (char *)settings + option->offset;
        if (option->is_percent) {
            json_int(json, json_get(root, key), key, option->least, 100, member);
        } else {
            json_flag(json, root, key, member);
        }
    }
    for (DeviceKind device = 0; device < DEVICE_KIND_COUNT; device++) {
        const char *key = keys[key_count++] = DEVICE_KEYS[device];
        const JsonValue *object = json_object(json, json_get(root, key), key);
        if (object != NULL) {
            read_device(json, object, device, &settings->bindings);
        }
    }
    json_check_keys(json, root, keys, key_count);
}

SaveStatus settings_load(Settings *settings, const char *path, Report *report)
{
    static const SaveReader READER = {"a file of settings", SETTINGS_VERSION, read_settings};
    Settings loaded = settings_default();
    const SaveStatus status = save_file_load(&READER, &loaded, path, report);
    if (status == SAVE_LOADED) {
        *settings = loaded;
    }
    return status;
}

static void write_device(TextBuffer *text, const Bindings *bindings, DeviceKind device)
{
    text_append(text, ",\n  \"%s\": {", DEVICE_KEYS[device]);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Control *slots = bindings->controls[device][button];
        text_append(text, "%s\n    \"%s\": [", button > 0 ? "," : "", BUTTON_NAMES[button]);
        for (int slot = 0; slot < BINDING_SLOTS && slots[slot] != CONTROL_NONE; slot++) {
            text_append(text, "%s\"%s\"", slot > 0 ? ", " : "",
                        bindings_control_name(device, slots[slot]));
        }
        text_append(text, "]");
    }
    text_append(text, "\n  }");
}

bool settings_save(const Settings *settings, const char *path, Report *report)
{
    TextBuffer text = {0};
    text_append(&text, "{\n  \"version\": %d", SETTINGS_VERSION);
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        const void *member = (const char *)settings + option->offset;
        text_append(&text, ",\n  \"%s\": ", option->key);
        if (option->is_percent) {
            text_append(&text, "%d", *(const int *)member);
        } else {
            text_append(&text, "%s", json_bool_text(*(const bool *)member));
        }
    }
    for (DeviceKind device = 0; device < DEVICE_KIND_COUNT; device++) {
        write_device(&text, &settings->bindings, device);
    }
    text_append(&text, "\n}\n");
    return json_save(text, path, report);
}
