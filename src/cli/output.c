#include "cli/output.h"

#include "base/system.h"
#include "formats/map.h"

/// Returns what writing `output` would destroy, or NULL.
static const char *find_loss(const char *output, const MapOrigin *map, const char *replay)
{
    for (int i = 0; i < map->files.count; i++) {
        if (system_is_same_file(output, map->files.items[i])) {
            return "the map being read";
        }
    }
    if (replay != NULL && system_is_same_file(output, replay)) {
        return "the replay being read";
    }
    return map_file_is_foreign(output) ? "a Tiled or LDtk file" : NULL;
}

bool output_is_safe(const char *output, const MapOrigin *map, const char *replay, Report *report)
{
    const char *loss = find_loss(output, map, replay);
    if (loss != NULL) {
        report_error(report, output, "this would overwrite %s; choose another name", loss);
        return false;
    }
    return system_can_write_file(output, report);
}
