// The commands that paint one kind of tile.
#include <stdlib.h>

#include "editor/line.h"
#include "editor/record.h"

typedef ARRAY(Cell) Cells;

void record_brush(Document *document, Cell cell, Tile tile)
{
    if (!document_contains(document, cell) || cell_equals(cell, document->start)) {
        return;
    }
    if (tile == TILE_START) {
        record_tile(document, document->start, TILE_OPEN);
    }
    record_tile(document, cell, tile);
}

void edit_paint(Document *document, Cell from, Cell to, Tile tile)
{
    const int steps = line_steps(from, to);
    for (int step = tile == TILE_START ? steps : 0; step <= steps; step++) {
        record_brush(document, line_cell(from, to, step), tile);
    }
    record_end_command(document);
}

void edit_rectangle(Document *document, Cell corner, Cell opposite, Tile tile)
{
    if (tile == TILE_START) {
        corner = opposite;
    }
    const Cell min = {int_max(int_min(corner.x, opposite.x), 0),
                      int_max(int_min(corner.y, opposite.y), 0)};
    const Cell max = {int_min(int_max(corner.x, opposite.x), document->level.width - 1),
                      int_min(int_max(corner.y, opposite.y), document->level.height - 1)};
    for (int y = min.y; y <= max.y; y++) {
        for (int x = min.x; x <= max.x; x++) {
            record_brush(document, (Cell){x, y}, tile);
        }
    }
    record_end_command(document);
}

static bool holds(const Document *document, Cell cell, Tile tile)
{
    return document_contains(document, cell) && *level_tile(&document->level, cell) == tile;
}

/// Fills the stretch of `old` in the seed's row, and adds a seed for each stretch next to it.
static void fill_stretch(Document *document, Cell seed, Tile old, Tile tile, Cells *seeds)
{
    while (holds(document, (Cell){seed.x - 1, seed.y}, old)) {
        seed.x--;
    }
    for (Cell cell = seed; holds(document, cell, old); cell.x++) {
        record_tile(document, cell, tile);
        for (int y = cell.y - 1; y <= cell.y + 1; y += 2) {
            if (holds(document, (Cell){cell.x, y}, old) &&
                (cell.x == seed.x || !holds(document, (Cell){cell.x - 1, y}, old))) {
                ARRAY_PUSH(*seeds, (Cell){cell.x, y});
            }
        }
    }
}

static void flood(Document *document, Cell cell, Tile tile)
{
    const Tile old = *level_tile(&document->level, cell);
    Cells seeds = {0};
    ARRAY_PUSH(seeds, cell);
    while (seeds.count > 0) {
        const Cell seed = seeds.items[--seeds.count];
        if (holds(document, seed, old)) {
            fill_stretch(document, seed, old, tile, &seeds);
        }
    }
    free(seeds.items);
}

void edit_fill(Document *document, Cell cell, Tile tile)
{
    if (tile == TILE_START) {
        record_brush(document, cell, tile);
    } else if (document_contains(document, cell) && !holds(document, cell, tile) &&
               !holds(document, cell, TILE_START)) {
        flood(document, cell, tile);
    }
    record_end_command(document);
}
