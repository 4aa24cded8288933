#include "cli/geometry_json.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "game/tile.h"
#include "terrain/edges.h"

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

void geometry_json_print(const Terrain *terrain, const Fan *fans, int fan_count)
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
