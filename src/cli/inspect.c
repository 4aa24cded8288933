#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/geometry_json.h"
#include "cli/values.h"
#include "formats/map.h"

enum {
    OPTION_SET,
    OPTION_FAN,
};

enum {
    MAX_COORDINATE = 1000000, ///< For a fan's origin, and in degrees for its aim.
};

static Status parse_fan(const char *text, FanQuery *query)
{
    double numbers[5] = {0};
    if (!values_numbers(text, ',', numbers, 5)) {
        return command_misused(&INSPECT_COMMAND,
                               "--fan %s: expected five numbers, such as 2.5,3,0,90,8", text);
    }
    *query = (FanQuery){vec2(numbers[0], numbers[1]), numbers[2], numbers[3], numbers[4],
                        LIGHT_MAX_BOUNCES};
    if (fmax(fmax(fabs(query->origin.x), fabs(query->origin.y)), fabs(query->aim)) >
        MAX_COORDINATE) {
        return command_misused(&INSPECT_COMMAND, "--fan %s: X, Y and AIM must be from -%d to %d",
                               text, MAX_COORDINATE, MAX_COORDINATE);
    }
    if (query->spread < 0 || query->spread > 360 || query->range < 0) {
        return command_misused(
            &INSPECT_COMMAND, "--fan %s: SPREAD must be from 0 to 360, and RANGE at least 0", text);
    }
    return STATUS_DONE;
}

static bool parse_change(const char *text, Cell *cell, Tile *tile)
{
    ShortText place = {0};
    const size_t size = strlen(text);
    if (size < 2 || size > sizeof place.chars || text[size - 2] != ',') {
        return false;
    }
    memcpy(place.chars, text, size - 2);
    int numbers[2] = {0};
    const bool has_place = values_ints(place.chars, ',', numbers, 2);
    *cell = (Cell){numbers[0], numbers[1]};
    return has_place && tile_from_glyph(text[size - 1], tile);
}

static Status apply_change(Terrain *terrain, const char *text)
{
    Cell cell = {0};
    Tile tile = TILE_OPEN;
    if (!parse_change(text, &cell, &tile)) {
        return command_misused(&INSPECT_COMMAND,
                               "--set %s: expected two whole numbers and a glyph, such as 4,2,#",
                               text);
    }
    if (!terrain_contains(terrain, cell)) {
        return command_misused(&INSPECT_COMMAND,
                               "--set %s: outside the map, where X is 0 to %d and Y is 0 to %d",
                               text, terrain->width - 1, terrain->height - 1);
    }
    terrain_set(terrain, cell, tile);
    return STATUS_DONE;
}

/// Prints nothing unless every fan can be given whole.
static Status print_answers(const Terrain *terrain, const Words *texts, const FanQuery *queries,
                            Report *report)
{
    Fan *fans = memory_alloc((size_t)texts->count + 1, sizeof *fans);
    Status status = STATUS_DONE;
    for (int i = 0; i < texts->count && status == STATUS_DONE; i++) {
        fan_clip(&fans[i], &(Occluders){.terrain = terrain}, queries[i]);
        if (fans[i].is_truncated) {
            report_error(report, NULL,
                         "--fan %s: the mirrors split it into more than %d beams; try a smaller "
                         "SPREAD or RANGE",
                         texts->items[i], FAN_MAX_BEAMS);
            status = STATUS_FAILED;
        }
    }
    if (status == STATUS_DONE) {
        geometry_json_print(terrain, fans, texts->count);
    }
    for (int i = 0; i < texts->count; i++) {
        fan_destroy(&fans[i]);
    }
    free(fans);
    return status;
}

static Status inspect(const Arguments *arguments, const FanQuery *queries, Report *report)
{
    Level level;
    if (!map_open(&level, arguments->operands.items[0], command_map_options(arguments), NULL,
                  report)) {
        return STATUS_FAILED;
    }
    Terrain terrain = tile_terrain(level.tiles, level.width, level.height);
    level_destroy(&level);
    const Words *changes = &arguments->values[OPTION_SET];
    Status status = STATUS_DONE;
    for (int i = 0; i < changes->count && status == STATUS_DONE; i++) {
        status = apply_change(&terrain, changes->items[i]);
    }
    if (status == STATUS_DONE) {
        status = print_answers(&terrain, &arguments->values[OPTION_FAN], queries, report);
    }
    terrain_destroy(&terrain);
    return status;
}

static Status run(const Arguments *arguments, Report *report)
{
    const Words *fans = &arguments->values[OPTION_FAN];
    FanQuery *queries = memory_alloc((size_t)fans->count + 1, sizeof *queries);
    Status status = STATUS_DONE;
    for (int i = 0; i < fans->count && status == STATUS_DONE; i++) {
        status = parse_fan(fans->items[i], &queries[i]);
    }
    if (status == STATUS_DONE) {
        status = inspect(arguments, queries, report);
    }
    free(queries);
    return status;
}

const Command INSPECT_COMMAND = {
    .name = "inspect",
    .operands = "MAP",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print a map's block areas, merged edges and clipped fans as JSON",
    .options =
        {
            [OPTION_SET] = {.name = "--set",
                            .value = "X,Y,GLYPH",
                            .help = "first change this tile, counted from 0",
                            .repeats = true},
            [OPTION_FAN] = {.name = "--fan",
                            .value = "X,Y,AIM,SPREAD,RANGE",
                            .help = "clip this fan, given in tiles and degrees",
                            .repeats = true},
        },
    .takes_map = true,
    .run = run,
};
