#include "formats/pack.h"

#include <stdlib.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/course_keys.h"
#include "formats/json_keys.h"

enum {
    PACK_VERSION = 1,
};

static const char *const PACK_KEYS[] = {"version", "name", "author", "rules", "font", "rooms"};

bool pack_read_rules(const char *map_path, int *rules, MapOrigin *origin, Report *report)
{
    TextBuffer path = {0};
    text_append(&path, "%.*spack.json", (int)(system_file_name(map_path) - map_path), map_path);
    bool is_sound = true;
    *rules = 0;
    if (system_is_plain_file(path.items)) {
        Json json = json_load(map_origin_add(origin, NULL, path.items), report);
        const JsonValue *root = json_versioned_root(&json, "a pack", PACK_VERSION);
        json_keys_check(&json, root, PACK_KEYS, COUNT_OF(PACK_KEYS));
        *rules = course_keys_read_rules(&json, root);
        is_sound = json_close(&json);
    }
    free(path.items);
    return is_sound;
}
