// fanlight inspect: prints the terrain's geometry, and fans clipped by it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"
#include "fan/fan.h"
#include "formats/map.h"
#include "game/tile.h"
#include "terrain/edges.h"

enum {
    OPTION_SET,
    OPTION_FAN,
};

enum {
    MAX_COORDINATE = 1000000, ///< For a fan's origin, and in degrees for its aim.
};

// ---- The JSON that it prints ----

/// Starts item `index` of a list, on a line of its own.
static void begin_item(int index, int indent)
{
    printf("%s\n%*s", index > 0 ? "," : "", indent, "");
}

static void print_tiles(const Terrain *terrain)
{
    char *glyphs = memory_alloc((size_t)terrain->width + 1, 1);
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            glyphs[x] = TILES[terrain_tile(terrain, (Cell){x, y})].glyph;
        }
        begin_item(y, 2);
        printf("\"%s\"", glyphs);
    }
    free(glyphs);
}

/// Prints the areas in reading order of their first tiles, since ids depend on past changes.
/// Returns the number of each id, counted from 1.
static int *print_areas(const Terrain *terrain)
{
    int *numbers = memory_alloc((size_t)terrain->areas.count, sizeof *numbers);
    int count = 0;
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            const AreaId id = terrain_area(terrain, (Cell){x, y});
            if (id != AREA_NONE && numbers[id] == 0) {
                begin_item(count, 2);
                printf("{\"tiles\": %d}", terrain->areas.items[id].tile_count);
                numbers[id] = ++count;
            }
        }
    }
    return numbers;
}

typedef struct EdgePrinter {
    const Terrain *terrain;
    const int *area_numbers;
    int count;
} EdgePrinter;

/// Spells a count of half tiles. A large map has millions, and this is faster than "%g".
#define HALVES_FORMAT "%d%s"
#define HALVES(count) (count) / 2, (count) % 2 != 0 ? ".5" : ""
#define POINT_FORMAT HALVES_FORMAT ", " HALVES_FORMAT
#define POINT(point) HALVES((point).x), HALVES((point).y)

static void print_edge(void *context, Edge edge)
{
    EdgePrinter *printer = context;
    begin_item(printer->count++, 2);
    printf("{\"from\": [" POINT_FORMAT "], \"to\": [" POINT_FORMAT "], \"side\": \"%s\", ",
           POINT(edge.from), POINT(edge.to), SIDES[edge.side].name);
    const AreaId id = terrain_edge_area(printer->terrain, edge);
    if (id == AREA_NONE) {
        fputs("\"area\": null}", stdout);
    } else {
        printf("\"area\": %d}", printer->area_numbers[id] - 1);
    }
}

/// Prints the two numbers of a point that is relative to the beam's origin.
static void print_point(const Beam *beam, Vec2 offset)
{
    const Vec2 point = vec2_add(beam->origin, offset);
    printf("%s, %s", text_of_number(point.x).chars, text_of_number(point.y).chars);
}

static void print_slice(const Beam *beam, const Slice *slice)
{
    fputs("{\"from\": [", stdout);
    print_point(beam, slice->from);
    fputs("], \"to\": [", stdout);
    print_point(beam, slice->to);
    if (slice->end == SLICE_EDGE) {
        printf("], \"edge\": [" POINT_FORMAT ", " POINT_FORMAT "]}", POINT(slice->edge.from),
               POINT(slice->edge.to));
    } else {
        fputs("], \"edge\": null}", stdout);
    }
}

static void print_light(const Fan *fan, const Beam *beam, int indent)
{
    printf("\"area\": %s, \"slices\": [", text_of_number(beam_area(fan, beam)).chars);
    for (int i = 0; i < beam->slice_count; i++) {
        begin_item(i, indent);
        print_slice(beam, &beam_slices(fan, beam)[i]);
    }
    putchar(']');
}

static void print_fan(const Fan *fan)
{
    putchar('{');
    print_light(fan, fan->beams.count > 0 ? &fan->beams.items[0] : &(Beam){0}, 3);
    fputs(", \"beams\": [", stdout);
    for (int i = 1; i < fan->beams.count; i++) {
        const Beam *beam = &fan->beams.items[i];
        begin_item(i - 1, 3);
        printf("{\"bounces\": %d, \"origin\": [", beam->bounces);
        print_point(beam, vec2(0, 0));
        fputs("], \"mirror\": [", stdout);
        print_point(beam, beam->start.from);
        fputs(", ", stdout);
        print_point(beam, beam->start.to);
        fputs("], ", stdout);
        print_light(fan, beam, 4);
        putchar('}');
    }
    fputs("]}", stdout);
}

static void print_geometry(const Terrain *terrain, const Fan *fans, int fan_count)
{
    printf("{\"width\": %d, \"height\": %d,\n \"tiles\": [", terrain->width, terrain->height);
    print_tiles(terrain);
    fputs("],\n \"areas\": [", stdout);
    int *area_numbers = print_areas(terrain);
    fputs("],\n \"edges\": [", stdout);
    const CellRange cells = {{0, 0}, {terrain->width - 1, terrain->height - 1}};
    edges_visit(&terrain->solid_edges, cells, SIDES_ALL, print_edge,
                &(EdgePrinter){terrain, area_numbers, 0});
    fputs("],\n \"fans\": [", stdout);
    for (int i = 0; i < fan_count; i++) {
        begin_item(i, 2);
        print_fan(&fans[i]);
    }
    puts("]}");
    free(area_numbers);
}

// ---- The command ----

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
        print_geometry(terrain, fans, texts->count);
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
    .run = run,
};
