// Resizing. What is cut off first turns to rock by ordinary changes, so undo brings it back.
#include "editor/record.h"
#include "terrain/terrain.h"

static bool is_allowed(int size, int before, int after)
{
    const int64_t kept = (int64_t)size + int_min(before, 0) + int_min(after, 0);
    return kept > 0 && (int64_t)size + before + after <= TERRAIN_MAX_SIDE;
}

static Cell nearest_in(CellRange range, Cell cell)
{
    return (Cell){int_clamp(cell.x, range.min.x, range.max.x),
                  int_clamp(cell.y, range.min.y, range.max.y)};
}

/// The cells that margins leave, or with the opposite `sign` the cells that were there before them.
static CellRange inner_cells(const Level *level, Margins margins, int sign)
{
    return (CellRange){{int_max(sign * margins.left, 0), int_max(sign * margins.top, 0)},
                       {level->width - 1 - int_max(sign * margins.right, 0),
                        level->height - 1 - int_max(sign * margins.bottom, 0)}};
}

static void clear_outside(Document *document, CellRange kept)
{
    const Level *level = &document->level;
    for (int i = level->entities.count - 1; i >= 0; i--) {
        const Cell cell = level->entities.items[i].cell;
        if (!cell_equals(nearest_in(kept, cell), cell)) {
            record_delete_entity(document, i);
        }
    }
    record_brush(document, nearest_in(kept, document->start), TILE_START);
    for (Cell cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            if (!cell_equals(nearest_in(kept, cell), cell)) {
                record_tile(document, cell, TILE_ROCK);
            }
        }
    }
}

static void extend_border(Document *document, CellRange old)
{
    const Level *level = &document->level;
    for (Cell cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            const Cell border = nearest_in(old, cell);
            if (!cell_equals(border, cell) && !tile_blocks(*level_tile(level, border))) {
                record_tile(document, cell, TILE_OPEN);
            }
        }
    }
}

bool edit_resize(Document *document, Margins margins)
{
    const Level *level = &document->level;
    if (!is_allowed(level->width, margins.left, margins.right) ||
        !is_allowed(level->height, margins.top, margins.bottom)) {
        return false;
    }
    if (margins.left != 0 || margins.top != 0 || margins.right != 0 || margins.bottom != 0) {
        clear_outside(document, inner_cells(level, margins, -1));
        record_change(document, (Change){CHANGE_SIZE, .margins = margins});
        extend_border(document, inner_cells(level, margins, 1));
        record_end_command(document);
    }
    return true;
}
