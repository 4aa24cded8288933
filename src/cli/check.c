#include <limits.h>

#include "cli/command.h"
#include "formats/map.h"
#include "formats/map_lint.h"

static Status run(const Arguments *arguments, Report *report)
{
    Status status = STATUS_DONE;
    for (int i = 0; i < arguments->operands.count; i++) {
        Level level;
        if (map_open(&level, arguments->operands.items[i], command_map_options(arguments), NULL,
                     report)) {
            map_lint(&level, arguments->operands.items[i], report);
            level_destroy(&level);
        } else {
            status = STATUS_FAILED;
        }
        // One map's many problems must not crowd out the next one's.
        report_flush(report);
    }
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "MAP...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Report every problem in each map",
    .takes_map = true,
    .run = run,
};
