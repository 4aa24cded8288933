// fanlight import: converts a Tiled or LDtk file to a map.
#include "cli/cli.h"
#include "formats/map.h"
#include "formats/map_writer.h"

enum {
    OPTION_OUTPUT,
};

static Status run(const Arguments *arguments, Report *report)
{
    const char *input = arguments->operands.items[0];
    const char *output = command_option(arguments, OPTION_OUTPUT);
    Level level = {0};
    MapOrigin origin = {0};
    const bool is_read = map_open(&level, input, command_map_options(arguments), &origin, report);
    if (is_read && !origin.is_foreign) {
        report_error(report, input, "this is already a Fanlight map, not a Tiled or LDtk file");
    } else if (is_read && output_is_safe(output, ".json", &origin, NULL, report)) {
        level_leave_pack(&level);
        map_writer_save(&level, output, report);
    }
    map_origin_destroy(&origin);
    level_destroy(&level);
    return command_status(report);
}

const Command IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Convert a Tiled or LDtk file to a map",
    .options = {[OPTION_OUTPUT] = {"-o", "MAP", .help = "the file to write", .required = true}},
    .run = run,
};
