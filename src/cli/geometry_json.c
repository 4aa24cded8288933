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
    const AreaId id = edges_area(printer->terrain, edge);
    if (id == AREA_NONE) {
        fputs("\"area\": null}", stdout);
    } else {
        printf("\"area\": %d}", printer->area_numbers[id] - 1);
    }
}

static void print_slice(const Terrain *terrain, const Fan *fan, const Slice *slice)
{
    const Vec2 from = vec2_add(fan->query.origin, slice->from);
    const Vec2 to = vec2_add(fan->query.origin, slice->to);
    printf("{\"from\": [%s, %s], \"to\": [%s, %s], \"edge\": ", text_of_number(from.x).chars,
           text_of_number(from.y).chars, text_of_number(to.x).chars, text_of_number(to.y).chars);
    if (slice->end == SLICE_EDGE) {
        const Edge edge = fan_slice_edge(fan, terrain, slice);
        printf("[" POINT_FORMAT ", " POINT_FORMAT "]}", POINT(edge.from), POINT(edge.to));
    } else {
        fputs("null}", stdout);
    }
}

static void print_fans(const Terrain *terrain, const FanQuery *queries, int count)
{
    Fan fan = {0};
    for (int i = 0; i < count; i++) {
        fan_clip(&fan, terrain, queries[i]);
        begin_item(i, 2);
        printf("{\"area\": %s, \"slices\": [", text_of_number(fan_area(&fan)).chars);
        for (int j = 0; j < fan.slices.count; j++) {
            begin_item(j, 3);
            print_slice(terrain, &fan, &fan.slices.items[j]);
        }
        fputs("]}", stdout);
    }
    fan_destroy(&fan);
}

void geometry_json_print(const Terrain *terrain, const FanQuery *queries, int query_count)
{
    printf("{\"width\": %d, \"height\": %d,\n \"tiles\": [", terrain->width, terrain->height);
    print_tiles(terrain);
    fputs("],\n \"areas\": [", stdout);
    int *area_numbers = print_areas(terrain);
    fputs("],\n \"edges\": [", stdout);
    const CellRange cells = {{0, 0}, {terrain->width - 1, terrain->height - 1}};
    edges_visit(terrain, cells, SIDES_ALL, print_edge, &(EdgePrinter){terrain, area_numbers, 0});
    fputs("],\n \"fans\": [", stdout);
    print_fans(terrain, queries, query_count);
    puts("]}");
    free(area_numbers);
}
