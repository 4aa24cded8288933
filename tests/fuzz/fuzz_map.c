// One of our own maps, read as the game reads it and as the editor does.
#include "base/scalar.h"
#include "formats/map_writer.h"
#include "fuzz/fuzz.h"

static void rewrite_as_the_editor_does(const char *text, size_t size)
{
    Level level = {0};
    Report report = {0};
    MapOrigin origin = {0};
    const MapOptions options = {.skips_entity_checks = true};
    if (map_open(&level, folder_path("map.json").chars, options, &origin, &report) &&
        !origin.is_foreign) {
        MapLayout layout = map_layout_parse(text, size);
        int origins[LEVEL_MAX_ENTITIES];
        for (int i = 0; i < level.entities.count; i++) {
            origins[i] = i;
        }
        free(map_writer_text_as(&level, &layout, origins).items);
        map_layout_destroy(&layout);
    }
    level_destroy(&level);
    map_origin_destroy(&origin);
    report_destroy(&report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"map.json"};
    folder_fill(NAMES, COUNT_OF(NAMES), data, size);
    play_file(NAMES[0], (MapOptions){0});
    rewrite_as_the_editor_does((const char *)data, size);
    folder_remove();
    return 0;
}
