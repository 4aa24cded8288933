// A pack.json, with two maps beside it. No room that it gives may lie outside the folder.
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/pack.h"
#include "fuzz/fuzz.h"

static const char *const NAMES[] = {"pack.json", "a.json", "more/b.json"};

static void require_inside(const char *path)
{
    const Path folder = folder_path("");
    REQUIRE(strncmp(path, folder.chars, strlen(folder.chars)) == 0 && strstr(path, "/../") == NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    folder_fill(NAMES, COUNT_OF(NAMES), data, size);
    Report report = {0};
    Pack pack;
    const bool is_open = pack_open(&pack, folder_path("").chars, &report);
    if (is_open) {
        pack_advise(&pack, &report);
    }
    play_check_report(&report, is_open);
    REQUIRE(pack.name != NULL && pack.rooms.count <= PACK_MAX_ROOMS);
    if (pack.font != NULL) {
        require_inside(pack.font);
    }
    for (int i = 0; i < pack.rooms.count; i++) {
        const PackRoom *room = &pack.rooms.items[i];
        require_inside(room->path);
        if (is_open && system_is_plain_file(room->path)) {
            play_file(room->file, pack_room_options(&pack, room));
        }
    }
    pack_destroy(&pack);
    folder_remove();
    return 0;
}
