#include "cli/output.h"

#include "base/system.h"

bool output_is_safe(const char *output, const char *map, const char *replay, Report *report)
{
    const bool is_map = system_is_same_file(output, map);
    if (is_map || (replay && system_is_same_file(output, replay))) {
        report_error(report, output, "this would overwrite the %s being read; choose another name",
                     is_map ? "map" : "replay");
        return false;
    }
    return system_can_write_file(output, report);
}
