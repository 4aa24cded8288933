// After any edits, the local update equals a rebuild.
#include <stdlib.h>

#include "support/random_map.h"
#include "support/test.h"
#include "terrain/edges.h"

typedef ARRAY(Edge) EdgeList;

static void collect(void *context, Edge edge)
{
    ARRAY_PUSH(*(EdgeList *)context, edge);
}

static EdgeList all_edges(const EdgeSet *set)
{
    EdgeList edges = {0};
    edges_visit(set, (CellRange){{0, 0}, {set->width - 1, set->height - 1}}, SIDES_ALL, collect,
                &edges);
    return edges;
}

static void assert_same_edges(const EdgeSet *updated, const EdgeSet *rebuilt)
{
    const EdgeList found = all_edges(updated);
    const EdgeList wanted = all_edges(rebuilt);
    assert_int_equal(found.count, wanted.count);
    assert_memory_equal(found.items, wanted.items, (size_t)found.count * sizeof(Edge));
    assert_int_equal(updated->edge_count, found.count);
    assert_int_equal(rebuilt->edge_count, found.count);
    assert_int_equal(updated->border_count, rebuilt->border_count);
    free(found.items);
    free(wanted.items);
}

static void assert_same_index(const EdgeIndex *updated, const EdgeIndex *rebuilt)
{
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const QuadrantIndex *wanted = &rebuilt->quadrants[quadrant];
        const size_t strips = (size_t)(wanted->columns - 1) / STRIP_WIDTH + 1;
        assert_memory_equal(updated->quadrants[quadrant].strips, wanted->strips,
                            strips * (size_t)wanted->rows * sizeof(IndexBits));
    }
}

/// The ids may differ, so long as they pair off.
static void assert_same_areas(const Terrain *updated, const Terrain *rebuilt)
{
    assert_int_equal(terrain_area_count(updated), terrain_area_count(rebuilt));
    AreaId *partners = memory_alloc((size_t)rebuilt->areas.count, sizeof *partners);
    for (int i = 0; i < rebuilt->width * rebuilt->height; i++) {
        const Cell cell = {i % rebuilt->width, i / rebuilt->width};
        const AreaId found = terrain_area(updated, cell);
        const AreaId wanted = terrain_area(rebuilt, cell);
        if (wanted != AREA_NONE && partners[wanted] == AREA_NONE) {
            partners[wanted] = found;
        }
        assert_int_equal(found, partners[wanted]);
        assert_memory_equal(&updated->areas.items[found], &rebuilt->areas.items[wanted],
                            sizeof(Area));
    }
    free(partners);
}

static void check_edits(Random *random, int width, int height, const char *glyphs, double fill)
{
    Level level = random_level(random, width, height, glyphs, fill);
    Terrain updated = tile_terrain(level.tiles, width, height);
    for (int edit = 0; edit < 400; edit++) {
        const Cell cell = random_cell(random, width, height);
        const Tile tile =
            random_between(random, 0, 1) < fill ? random_tile(random, glyphs) : TILE_OPEN;
        *level_tile(&level, cell) = tile;
        terrain_set(&updated, cell, tile);
        if (width * height < 100 || edit % 20 == 0) {
            Terrain rebuilt = tile_terrain(level.tiles, width, height);
            assert_same_edges(&updated.solid_edges, &rebuilt.solid_edges);
            assert_same_edges(&updated.light_edges, &rebuilt.light_edges);
            assert_same_index(&updated.light_index, &rebuilt.light_index);
            assert_same_areas(&updated, &rebuilt);
            terrain_destroy(&rebuilt);
        }
    }
    terrain_destroy(&updated);
    level_destroy(&level);
}

TEST(edits_equal_a_rebuild)
{
    const Cell sizes[] = {{1, 1}, {1, 40}, {33, 2}, {5, 5}, {9, 9}, {64, 31}, {32, 70}};
    const ShortText all = random_blocking_glyphs();
    const char *const glyphs[] = {"#%", GLYPHS_ALL_SHAPES, all.chars, "adxy", "ab", "J#", "m1J=#"};
    Random random = {.seed = 4};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (int kind = 0; kind < COUNT_OF(glyphs); kind++) {
            check_edits(&random, sizes[size].x, sizes[size].y, glyphs[kind], 0.42);
            check_edits(&random, sizes[size].x, sizes[size].y, glyphs[kind], 0.85);
        }
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(edits_equal_a_rebuild));
}
